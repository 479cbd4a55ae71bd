/* Salvage: pick up the nearest pearl that a carrier has dropped. */
#include "core/ai/tasks/errand.h"

static int salvage_priority(const TaskContext *context, const Task *task)
{
    (void)task;
    const Situation *situation = context->situation;
    Cell *pearl = &context->memory->errands.loose_pearl;
    *pearl = NO_CELL;
    FOR_EACH_CELL (cell, cellset_and(situation_world(situation)->pearls, situation->routable)) {
        *pearl = errand_nearer(situation, cell, *pearl);
    }
    if (*pearl == NO_CELL || situation_self(situation)->has_pearl) {
        return PRIORITY_NO_ROUTE;
    }
    return PRIORITY_SALVAGE - errand_steps(situation, *pearl);
}

static Intent salvage_run(const TaskContext *context, const Task *task)
{
    (void)task;
    return errand_run_to(context, context->memory->errands.loose_pearl);
}

static Cell salvage_place(const TaskMemory *memory, const Task *task)
{
    (void)task;
    return memory->errands.loose_pearl;
}

const TaskType TASK_TYPE_SALVAGE = {
    .name = "salvage",
    .priority = salvage_priority,
    .run = salvage_run,
    .is_standing = errand_is_standing,
    .place = salvage_place,
    .goes_far = true,
};
