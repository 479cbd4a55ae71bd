/* Paint: drop where the water wins the most floor for the least walking. */
#include "core/ai/tasks/task.h"
#include "core/sim/modes/paint.h"

enum {
    DROP_TICKS = 60, /* what a drop costs beside the walk there: getting clear of it */
    ITEM_LOSS = 3,   /* in cells of paint */
    RETHINK_TICKS = 30,
    LOYALTY_PERCENT = 15,
};

/* Floor that is about to be wet is left out: who will have it is not yet settled. */
static int rate_cell(const Situation *situation, Cell cell)
{
    const World *world = situation_world(situation);
    if (virtual_map_threatens(&situation->map, cell)) {
        return 0;
    }
    int worth = paint_gain(world, situation_self(situation)->team, world->paint[cell]);
    if (situation_is_closing(situation)) {
        return worth;
    }
    bool is_prize = world->items[cell] != ITEM_NONE && !item_is_harmful(world->items[cell]);
    return worth + cellset_has(&situation->terrain.wood, cell) - (is_prize ? ITEM_LOSS : 0);
}

/* In thousandths of a cell a tick. */
static void rate_spots(const Situation *situation, CellSet spots, int rates[CELL_COUNT])
{
    int step_ticks = walker_step_ticks(&situation->walker);
    FOR_EACH_CELL (spot, cellset_minus(spots, situation->map.threatened)) {
        int worth = 0;
        FOR_EACH_CELL (cell, situation_reach_from(situation, spot)) {
            worth += rate_cell(situation, cell);
        }
        rates[spot] = 1000 * worth / (situation->steps[spot] * step_ticks + DROP_TICKS);
    }
}

static CellSet find_spots(const Situation *situation, CellSet refused)
{
    CellSet spots = cellset_and(situation->walkable, terrain_firm_ground(&situation->terrain));
    FOR_EACH_CELL (spot, spots) {
        if (situation->steps[spot] == UNREACHABLE) {
            cellset_remove(&spots, spot);
        }
    }
    return cellset_minus(spots, refused);
}

static void choose_spot(DropSpot *painting, const TaskContext *context)
{
    const Situation *situation = context->situation;
    CellSet spots = find_spots(situation, painting->refused);
    int rates[CELL_COUNT] = {0};
    (context->hooks->rate_spots ? context->hooks->rate_spots : rate_spots)(situation, spots, rates);
    rates[painting->spot] += rates[painting->spot] * LOYALTY_PERCENT / 100;
    painting->spot = NO_CELL;
    painting->revision = situation->revision;
    int best = 1;
    int ties = 0;
    FOR_EACH_CELL (spot, spots) {
        ties = rates[spot] > best ? 0 : ties;
        if (rates[spot] >= best && rng_below(context->rng, ++ties) == 0) {
            best = rates[spot];
            painting->spot = spot;
        }
    }
}

static int paint_priority(const TaskContext *context, const Task *task)
{
    (void)task;
    const Situation *situation = context->situation;
    DropSpot *painting = &context->memory->painting;
    if (situation->now % RETHINK_TICKS == 0) {
        painting->refused = CELLSET_EMPTY;
        painting->revision = 0;
    }
    if (painting->revision != situation->revision) {
        choose_spot(painting, context);
    }
    if (painting->spot == NO_CELL) {
        return PRIORITY_NO_ROUTE;
    }
    return situation_is_closing(situation) ? PRIORITY_LAST_COAT : PRIORITY_PAINT;
}

static Intent paint_run(const TaskContext *context, const Task *task)
{
    (void)task;
    Intent intent = task_drop_at(context, &context->memory->painting, TRAVEL_TO_TOUCH);
    intent.is_bold = true;
    return intent;
}

static bool paint_is_standing(const Situation *situation)
{
    return situation_world(situation)->rules.mode == MODE_PAINT;
}

static Cell paint_place(const TaskMemory *memory, const Task *task)
{
    (void)task;
    return memory->painting.spot;
}

const TaskType TASK_TYPE_PAINT = {
    .name = "paint",
    .priority = paint_priority,
    .run = paint_run,
    .is_standing = paint_is_standing,
    .place = paint_place,
    .goes_far = true,
};
