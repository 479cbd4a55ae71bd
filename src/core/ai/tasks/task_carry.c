/* Carry: take the pearl in hand home. */
#include "core/ai/tasks/errand.h"

static int carry_priority(const TaskContext *context, const Task *task)
{
    (void)task;
    const Situation *situation = context->situation;
    Cell home = errand_home(situation);
    context->memory->errands.home = home;
    if (!situation_self(situation)->has_pearl || errand_steps(situation, home) == UNREACHABLE) {
        return PRIORITY_NO_ROUTE;
    }
    return PRIORITY_CARRY;
}

static Intent carry_run(const TaskContext *context, const Task *task)
{
    (void)task;
    return errand_run_to(context, context->memory->errands.home);
}

static Cell carry_place(const TaskMemory *memory, const Task *task)
{
    (void)task;
    return memory->errands.home;
}

const TaskType TASK_TYPE_CARRY = {
    .name = "carry",
    .priority = carry_priority,
    .run = carry_run,
    .is_standing = errand_is_standing,
    .place = carry_place,
    .goes_far = true,
};
