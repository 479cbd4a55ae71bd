#include "core/ai/tactics/caution.h"

#include "core/ai/tactics/race.h"
#include "core/ai/tactics/upsets.h"
#include "core/sim/modes/showdown.h"
#include "core/sim/modes/tiebreak.h"

#include <limits.h>

enum {
    LEAD_TICKS = 18,
    PLAIN_MARGIN = 2,
    REBUILD_TICKS = 12,
    PATIENCE_TICKS = 5 * TICKS_PER_SECOND,
    WARY_PATIENCE_TICKS = 7 * TICKS_PER_SECOND,
    LONGEST_QUIET_TICKS = 11 * TICKS_PER_SECOND,
};

/* Once the tide is in, a pocket that it cuts off from the island is no haven. */
static CellSet find_havens(const Situation *situation, const Forecast *forecast)
{
    const World *world = situation_world(situation);
    const Terrain *terrain = &situation->terrain;
    CellSet land =
        cellset_minus(cellset_or(terrain->ground, terrain->wood), forecast_sea(forecast));
    return tide_has_started(world) ? pipes_flood(&terrain->pipes, tide_island(world), land) : land;
}

void caution_foresee(const Threats *threats, const Situation *situation, const Forecast *forecast,
                     Outlook outlook, Survival *table)
{
    Walker walker = situation->walker;
    if (outlook == OUTLOOK_DESPERATE) {
        walker.open = cellset_or(walker.open, situation->terrain.hazards);
        perils_from(&table->perils, forecast, &walker, 0);
    } else {
        perils_from(&table->perils, forecast, &walker, PLAIN_MARGIN);
        table->perils.havens = find_havens(situation, forecast);
        upsets_add_rocks(situation, &table->perils);
    }
    if (outlook >= OUTLOOK_WARY) {
        int depth = outlook == OUTLOOK_GLOOMY ? situation->traits->caution_cells : 0;
        threats_imagine(threats, situation, forecast, depth, &table->perils);
        upsets_add_kicks(situation, forecast, &table->perils);
    }
    survival_build(table, &walker);
}

const Survival *caution_table(Caution *caution, const Threats *threats, const Situation *situation,
                              Outlook outlook)
{
    uint64_t digest = outlook >= OUTLOOK_WARY ? threats_digest(threats, situation) : 0;
    if (digest == 0 && outlook >= OUTLOOK_WARY) {
        outlook = OUTLOOK_PLAIN;
    }
    /* Imagined fuses start from now, so a table with any in it soon goes stale. */
    int age = digest ? situation->now / REBUILD_TICKS : 0;
    uint64_t key = rng_next(&(Rng){digest}) ^ (uint64_t)situation->revision << 32 ^
                   (uint64_t)situation->walker.speed << 24 ^ (uint64_t)age;
    Survival *table = &caution->tables[outlook];
    if (caution->built_for[outlook] != key) {
        caution->built_for[outlook] = key;
        caution_foresee(threats, situation, &situation->map.forecast, outlook, table);
    }
    return table;
}

/* Of the steps that `table` allows, the one nearest to cells that are dry in `feared`. */
static Cell step_to_shelter(const Situation *situation, const Survival *table, const Perils *feared)
{
    CellSet shelter = cellset_minus(feared->open, forecast_wet(&feared->water, 0, NEVER));
    Cell best = NO_CELL;
    int least = INT_MAX;
    for (int nth = -1; nth < 4; nth++) {
        Direction dir = nth < 0 ? DIR_NONE : walker_direction(&situation->walker, nth);
        Cell step = cell_step(situation->cell, dir);
        if (survival_allows(table, &situation->walker, step)) {
            int steps = steps_to_nearest(
                dir != DIR_NONE ? pipes_lead(&situation->walker.pipes, step) : step, shelter,
                feared->open);
            if (steps < least) {
                least = steps;
                best = step;
            }
        }
    }
    return best;
}

Cell caution_pick_step(const Situation *situation, const Survival *table, Cell wish)
{
    if (wish != NO_CELL && survival_allows(table, &situation->walker, wish)) {
        return wish;
    }
    if (!situation_in_danger(situation) &&
        survival_allows(table, &situation->walker, situation->cell)) {
        return situation->cell;
    }
    return step_to_shelter(situation, table, &table->perils);
}

/* NO_CELL for no wish but shelter. */
static Cell temper_wish(Caution *caution, const Situation *situation, Cell wish)
{
    if (situation->now >= caution->leads_until) {
        return wish;
    }
    if (cell_distance(caution->sidestep, situation->cell) == 1) {
        return caution->sidestep;
    }
    if (situation_in_danger(situation)) {
        caution->leads_until = int_max(caution->leads_until, situation->now + 2);
        return NO_CELL;
    }
    bool turns_back = cell_direction(situation->cell, wish) ==
                      direction_opposite(situation_self(situation)->facing);
    return turns_back ? situation->cell : wish;
}

/* In a race for floor or pearls, the time that wariness takes costs more than a catch. */
static Outlook outlook_when_bold(const Caution *caution, const Situation *situation)
{
    bool is_wary = situation->traits->stays_wary && !race_is_on(situation);
    return is_wary && caution->outlook >= OUTLOOK_WARY ? OUTLOOK_WARY : OUTLOOK_PLAIN;
}

Cell caution_filter(Caution *caution, const Threats *threats, const Situation *situation,
                    const Intent *intent)
{
    Outlook darkest = intent->is_bold ? outlook_when_bold(caution, situation) : caution->outlook;
    Cell here = situation->cell;
    Cell wish = temper_wish(caution, situation, intent->step);
    for (int outlook = (int)darkest; outlook >= OUTLOOK_DESPERATE; outlook--) {
        const Survival *table = caution_table(caution, threats, situation, (Outlook)outlook);
        /* Too late to be sure of getting out of a dead end, it is still worth running for it. */
        Cell step =
            outlook == OUTLOOK_PLAIN && darkest >= OUTLOOK_WARY
                ? step_to_shelter(situation, table,
                                  &caution_table(caution, threats, situation, OUTLOOK_WARY)->perils)
                : caution_pick_step(situation, table, wish);
        if (step != NO_CELL) {
            if (step != wish && step != here) {
                caution->sidestep = step;
                caution->leads_until = situation->now + LEAD_TICKS;
            }
            return step;
        }
    }
    return NO_CELL;
}

bool caution_must_press(const Situation *situation)
{
    const World *world = situation_world(situation);
    return showdown_has_started(world) &&
           tiebreak_lead(world, round_contenders(world)).team != situation_self(situation)->team;
}

bool caution_is_stranded(const Situation *situation)
{
    const World *world = situation_world(situation);
    return tide_is_on(world) &&
           situation->now + situation->traits->tide_lead_ticks >= tide_flood_tick(world, 0) &&
           !cellset_meets(cellset_flood(cellset_of(situation->cell), situation->terrain.ground),
                          tide_island(world));
}

/* Too much pessimism makes draws, so it lifts while nothing comes of it. */
void caution_set_outlook(Caution *caution, const Situation *situation, const StuckDetector *stuck)
{
    int quiet = situation->now - stuck->dropped_at;
    int confined = situation->now - stuck->confined_since;
    int outlook =
        confined > PATIENCE_TICKS ? OUTLOOK_PLAIN : OUTLOOK_GLOOMY - quiet / PATIENCE_TICKS;
    bool stays_wary =
        situation->traits->stays_wary && confined < WARY_PATIENCE_TICKS && !race_is_on(situation);
    caution->outlook = caution_must_press(situation)
                           ? OUTLOOK_PLAIN
                           : (Outlook)int_max(outlook, stays_wary ? OUTLOOK_WARY : OUTLOOK_PLAIN);
    caution->is_out_of_patience = quiet >= LONGEST_QUIET_TICKS;
}
