/* Forage: break crates for what is in them, while there is still power to gain. Every level
 * but `normal` has it. */
#include "core/ai/tasks/task.h"
#include "core/sim/player.h"

enum {
    SEARCH_STEPS = 12,
    CRATE_WORTH = 3, /* in steps of walking */
    ITEM_LOSS = 5,
    HUNGRY_LEVELS = 6, /* each level nearer to the caps than this costs SATED_PENALTY */
    SATED_PENALTY = 2,
};

static int power_missing(const Situation *situation)
{
    const Player *self = situation_self(situation);
    const CharacterStats *character = player_character(situation_world(situation), self);
    int missing = 0;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        missing += character->cap[stat] - self->stats[stat];
    }
    return missing;
}

static int rate_spot(const Situation *situation, Cell spot, CellSet crates)
{
    const World *world = situation_world(situation);
    CellSet reach = situation_reach_from(situation, spot);
    int worth = cellset_count(cellset_and(reach, crates)) * CRATE_WORTH;
    FOR_EACH_CELL (cell, reach) {
        bool is_prize = world->items[cell] != ITEM_NONE && !item_is_harmful(world->items[cell]);
        worth -= is_prize || cellset_has(&world->drying, cell) ? ITEM_LOSS : 0;
    }
    return worth;
}

/* The cell with the most crates to break for the least walking. */
static void choose_spot(DropSpot *forage, const Situation *situation, int most_steps, Rng *rng)
{
    CellSet crates = cellset_minus(situation->terrain.wood, situation->map.threatened);
    CellSet unfit = cellset_or(situation->map.threatened, situation->doomed);
    CellSet spots = cellset_and(
        cells_within(situation->cell, most_steps, situation->walkable),
        cellset_and(cellset_neighbours(crates), terrain_firm_ground(&situation->terrain)));
    Cell previous = forage->spot;
    int best = -CELL_COUNT;
    forage->spot = NO_CELL;
    forage->revision = situation->revision;
    FOR_EACH_CELL (spot, cellset_minus(spots, cellset_or(unfit, forage->refused))) {
        int worth = rate_spot(situation, spot, crates);
        int score = worth - situation->steps[spot] + (spot == previous);
        if (worth > 0 && (score > best || (score == best && rng_chance(rng, 50)))) {
            best = score;
            forage->spot = spot;
        }
    }
}

static int forage_priority(const TaskContext *context, const Task *task)
{
    (void)task;
    const Situation *situation = context->situation;
    const World *world = situation_world(situation);
    DropSpot *forage = &context->memory->forage;
    int missing = power_missing(situation);
    if (missing == 0 || world->rules.items == ITEMS_NONE ||
        player_is_flying(situation_self(situation))) {
        return PRIORITY_NO_ROUTE;
    }
    if (situation->now % FUSE_TICKS == 0) {
        forage->refused = CELLSET_EMPTY;
        forage->revision = 0;
    }
    if (forage->revision != situation->revision) {
        choose_spot(forage, situation, SEARCH_STEPS + context->hooks->forage_steps, context->rng);
    }
    if (forage->spot == NO_CELL) {
        return PRIORITY_NO_ROUTE;
    }
    return PRIORITY_FORAGE - int_max(HUNGRY_LEVELS - missing, 0) * SATED_PENALTY -
           int_min(situation->steps[forage->spot], SEARCH_STEPS) / 2;
}

static Intent forage_run(const TaskContext *context, const Task *task)
{
    (void)task;
    return task_drop_at(context, &context->memory->forage, TRAVEL_TO_STAY);
}

static bool forage_is_standing(const Situation *situation)
{
    return situation->traits->forages || situation->traits->has_quirks;
}

static Cell forage_place(const TaskMemory *memory, const Task *task)
{
    (void)task;
    return memory->forage.spot;
}

const TaskType TASK_TYPE_FORAGE = {
    .name = "forage",
    .priority = forage_priority,
    .run = forage_run,
    .is_standing = forage_is_standing,
    .place = forage_place,
};
