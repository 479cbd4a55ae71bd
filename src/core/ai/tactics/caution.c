#include "core/ai/tactics/caution.h"

#include "core/ai/bots/agent.h"
#include "core/sim/tide.h"

#include <limits.h>

enum {
    LEAD_TICKS = 18,
    PLAIN_MARGIN = 2,
    REBUILD_TICKS = 12,
    PATIENCE_TICKS = 5 * TICKS_PER_SECOND,
};

/* Once the tide is in, a pocket that it cuts off from the island is no haven. */
static CellSet find_havens(const Agent *agent, const Forecast *forecast)
{
    const World *world = agent_world(agent);
    const Terrain *terrain = &agent->situation.terrain;
    CellSet land =
        cellset_minus(cellset_or(terrain->ground, terrain->wood), forecast_sea(forecast));
    return tide_has_started(world) ? cellset_flood(tide_island(world), land) : land;
}

void caution_foresee(const Agent *agent, const Forecast *forecast, Outlook outlook, Survival *table)
{
    Walker walker = agent->situation.walker;
    if (outlook == OUTLOOK_DESPERATE) {
        walker.open = cellset_or(walker.open, agent->situation.terrain.hazards);
        perils_from(&table->perils, forecast, &walker, 0);
    } else {
        perils_from(&table->perils, forecast, &walker, PLAIN_MARGIN);
        table->perils.havens = find_havens(agent, forecast);
    }
    if (outlook >= OUTLOOK_WARY) {
        int depth = outlook == OUTLOOK_GLOOMY ? agent->traits->caution_cells : 0;
        threats_imagine(agent, forecast, depth, &table->perils);
    }
    survival_build(table, &walker);
}

static const Survival *table_for(Agent *agent, Outlook outlook)
{
    const Situation *situation = &agent->situation;
    uint64_t threats = outlook >= OUTLOOK_WARY ? threats_digest(agent) : 0;
    if (threats == 0 && outlook >= OUTLOOK_WARY) {
        outlook = OUTLOOK_PLAIN;
    }
    /* Imagined fuses start from now, so a table with any in it soon goes stale. */
    int age = threats ? situation->now / REBUILD_TICKS : 0;
    uint64_t key = rng_next(&(Rng){threats}) ^ (uint64_t)situation->revision << 32 ^
                   (uint64_t)situation->walker.speed << 24 ^ (uint64_t)age;
    Survival *table = &agent->caution.tables[outlook];
    if (agent->caution.built_for[outlook] != key) {
        agent->caution.built_for[outlook] = key;
        caution_foresee(agent, &situation->map.forecast, outlook, table);
    }
    return table;
}

/* Of the steps that `table` allows, the one nearest to cells that are dry in `feared`. */
static Cell step_to_shelter(const Agent *agent, const Survival *table, const Perils *feared)
{
    const Situation *situation = &agent->situation;
    CellSet shelter = cellset_minus(feared->open, forecast_wet(&feared->water, 0, NEVER));
    Cell best = NO_CELL;
    int least = INT_MAX;
    for (int nth = -1; nth < 4; nth++) {
        Direction dir = nth < 0 ? DIR_NONE : walker_direction(&situation->walker, nth);
        Cell step = cell_step(situation->cell, dir);
        if (survival_allows(table, &situation->walker, step)) {
            int steps = steps_to_nearest(step, shelter, feared->open);
            if (steps < least) {
                least = steps;
                best = step;
            }
        }
    }
    return best;
}

Cell caution_pick_step(const Agent *agent, const Survival *table, Cell wish)
{
    const Situation *situation = &agent->situation;
    if (wish != NO_CELL && survival_allows(table, &situation->walker, wish)) {
        return wish;
    }
    if (!virtual_map_threatens(&situation->map, situation->cell) &&
        survival_allows(table, &situation->walker, situation->cell)) {
        return situation->cell;
    }
    return step_to_shelter(agent, table, &table->perils);
}

/* NO_CELL for no wish but shelter. */
static Cell temper_wish(Agent *agent, Cell wish)
{
    const Situation *situation = &agent->situation;
    Caution *caution = &agent->caution;
    if (situation->now >= caution->leads_until) {
        return wish;
    }
    if (cell_distance(caution->sidestep, situation->cell) == 1) {
        return caution->sidestep;
    }
    if (virtual_map_threatens(&situation->map, situation->cell)) {
        caution->leads_until = int_max(caution->leads_until, situation->now + 2);
        return NO_CELL;
    }
    bool turns_back =
        cell_direction(situation->cell, wish) == direction_opposite(agent_self(agent)->facing);
    return turns_back ? situation->cell : wish;
}

static Cell filter_step(Agent *agent, Cell wish, Outlook darkest)
{
    Caution *caution = &agent->caution;
    Cell here = agent->situation.cell;
    wish = temper_wish(agent, wish);
    for (int outlook = (int)darkest; outlook >= OUTLOOK_DESPERATE; outlook--) {
        const Survival *table = table_for(agent, (Outlook)outlook);
        /* Too late to be sure of getting out of a dead end, it is still worth running for it. */
        Cell step = outlook == OUTLOOK_PLAIN && darkest >= OUTLOOK_WARY
                        ? step_to_shelter(agent, table, &table_for(agent, OUTLOOK_WARY)->perils)
                        : caution_pick_step(agent, table, wish);
        if (step != NO_CELL) {
            if (step != wish && step != here) {
                caution->sidestep = step;
                caution->leads_until = agent->situation.now + LEAD_TICKS;
            }
            return step;
        }
    }
    return NO_CELL;
}

/* Too much pessimism makes draws, so it lifts while nothing comes of it. */
Outlook caution_outlook(const Agent *agent)
{
    int now = agent->situation.now;
    if (now - agent->restlessness.haunted_since > PATIENCE_TICKS) {
        return OUTLOOK_PLAIN;
    }
    int lifted = (now - agent->restlessness.dropped_at) / PATIENCE_TICKS;
    return (Outlook)int_max(OUTLOOK_GLOOMY - lifted, OUTLOOK_PLAIN);
}

bool caution_filter(Agent *agent, Intent *intent)
{
    if (intent->is_checked || agent->trap.kind != TRAP_NONE) {
        agent->caution.leads_until = 0;
    }
    if (intent->is_checked) {
        return true;
    }
    Cell step =
        filter_step(agent, intent->step, intent->is_bold ? OUTLOOK_PLAIN : caution_outlook(agent));
    if (step == NO_CELL) {
        return false;
    }
    if (step != intent->step) {
        agent->dash.length = 0;
        intent->use = false;
        if (agent->trap.kind != TRAP_NONE && step != agent->situation.cell) {
            trap_give_up(agent);
        }
    }
    intent->step = step;
    intent->drop = false; /* a last stand: there is a way out after all */
    return true;
}
