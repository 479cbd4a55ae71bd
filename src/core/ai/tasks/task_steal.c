/* Steal: go to another team's base, and take a pearl. */
#include "core/ai/tasks/errand.h"

#include <limits.h>

enum { PEARL_WORTH = 3, LOYALTY = 4 }; /* in steps of walking */

/* A near base is better, and so is a rich one: its team is the one to beat. */
static Cell choose_base(const Situation *situation, Cell previous)
{
    const World *world = situation_world(situation);
    Cell choice = NO_CELL;
    int best = INT_MIN;
    for (int team = 0; team < world->team_count; team++) {
        Cell base = world->bases[team];
        int steps = errand_steps(situation, base);
        if (team == situation_self(situation)->team || world->scores[team] == 0 ||
            steps == UNREACHABLE) {
            continue;
        }
        int worth = world->scores[team] * PEARL_WORTH + (base == previous ? LOYALTY : 0) - steps;
        int score = worth * CELL_COUNT - walker_rank(&situation->walker, base);
        if (score > best) {
            best = score;
            choice = base;
        }
    }
    return choice;
}

static int steal_priority(const TaskContext *context, const Task *task)
{
    (void)task;
    const Situation *situation = context->situation;
    Cell *base = &context->memory->errands.base_to_rob;
    *base = situation_self(situation)->has_pearl ? NO_CELL : choose_base(situation, *base);
    return *base == NO_CELL ? PRIORITY_NO_ROUTE : PRIORITY_STEAL;
}

static Intent steal_run(const TaskContext *context, const Task *task)
{
    (void)task;
    return errand_run_to(context, context->memory->errands.base_to_rob);
}

static Cell steal_place(const TaskMemory *memory, const Task *task)
{
    (void)task;
    return memory->errands.base_to_rob;
}

const TaskType TASK_TYPE_STEAL = {
    .name = "steal",
    .priority = steal_priority,
    .run = steal_run,
    .is_standing = errand_is_standing,
    .place = steal_place,
    .goes_far = true,
};
