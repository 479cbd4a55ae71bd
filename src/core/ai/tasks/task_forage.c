/* Forage: break crates for what is in them, while there is still power to gain. */
#include "core/ai/plan/travel.h"
#include "core/sim/player.h"
#include "core/sim/water.h"

enum {
    SEARCH_STEPS = 12,
    CRATE_WORTH = 3, /* in steps of walking */
    ITEM_LOSS = 5,
    HUNGRY_LEVELS = 6, /* each level nearer to the caps than this costs SATED_PENALTY */
    SATED_PENALTY = 2,
};

static int power_missing(const Agent *agent)
{
    const Player *self = agent_self(agent);
    const CharacterStats *character = player_character(agent_world(agent), self);
    int missing = 0;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        missing += character->cap[stat] - self->stats[stat];
    }
    return missing;
}

static int rate_spot(const Agent *agent, Cell spot, CellSet crates)
{
    const World *world = agent_world(agent);
    CellSet reach = agent_reach_from(agent, spot);
    int worth = cellset_count(cellset_and(reach, crates)) * CRATE_WORTH;
    FOR_EACH_CELL (cell, reach) {
        bool is_prize = world->items[cell] != ITEM_NONE && !item_is_harmful(world->items[cell]);
        worth -= is_prize || cellset_has(&world->drying, cell) ? ITEM_LOSS : 0;
    }
    return worth;
}

/* The cell with the most crates to break for the least walking. */
static void choose_spot(Agent *agent)
{
    const Situation *situation = &agent->situation;
    Forage *forage = &agent->forage;
    CellSet crates = cellset_minus(situation->terrain.wood, situation->map.threatened);
    CellSet unfit = cellset_or(situation->map.threatened, situation->doomed);
    CellSet spots = cellset_and(
        cells_within(situation->cell, SEARCH_STEPS, situation->walkable),
        cellset_and(cellset_neighbours(crates), terrain_firm_ground(&situation->terrain)));
    Cell previous = forage->spot;
    int best = -CELL_COUNT;
    forage->spot = NO_CELL;
    forage->revision = situation->revision;
    FOR_EACH_CELL (spot, cellset_minus(spots, cellset_or(unfit, forage->refused))) {
        int worth = rate_spot(agent, spot, crates);
        int score = worth - situation->steps[spot] + (spot == previous);
        if (worth > 0 && (score > best || (score == best && rng_chance(&agent->rng, 50)))) {
            best = score;
            forage->spot = spot;
        }
    }
}

static int forage_priority(Agent *agent, const Task *task)
{
    (void)task;
    const World *world = agent_world(agent);
    Forage *forage = &agent->forage;
    int missing = power_missing(agent);
    if (missing == 0 || world->rules.items == ITEMS_NONE || player_is_flying(agent_self(agent))) {
        return PRIORITY_NO_ROUTE;
    }
    if (agent->situation.now % FUSE_TICKS == 0) {
        forage->refused = CELLSET_EMPTY;
        forage->revision = 0;
    }
    if (forage->revision != agent->situation.revision) {
        choose_spot(agent);
    }
    if (forage->spot == NO_CELL) {
        return PRIORITY_NO_ROUTE;
    }
    return PRIORITY_FORAGE - int_max(HUNGRY_LEVELS - missing, 0) * SATED_PENALTY -
           int_min(agent->situation.steps[forage->spot], SEARCH_STEPS) / 2;
}

static Intent forage_run(Agent *agent, const Task *task)
{
    (void)task;
    Forage *forage = &agent->forage;
    Intent intent = agent_wait(agent);
    if (agent->situation.cell != forage->spot) {
        return travel_to(agent, forage->spot, TRAVEL_TO_STAY);
    }
    if (player_balloons_left(agent_world(agent), agent->seat) > 0 &&
        agent->situation.now >= agent->next_check_at && !travel_try_drop(agent, &intent)) {
        cellset_add(&forage->refused, forage->spot);
        forage->revision = 0;
    }
    return intent;
}

const TaskType TASK_TYPE_FORAGE = {"forage", forage_priority, forage_run};
