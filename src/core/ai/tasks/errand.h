/* What the tasks of `treasure` share: how far things are, and going there. */
#ifndef SOAK_TASKS_ERRAND_H
#define SOAK_TASKS_ERRAND_H

#include "core/ai/tasks/task.h"

bool errand_is_standing(const Situation *situation);
/* Steps to a cell, or a guess at them if something is in the way. UNREACHABLE beyond a wall. */
int errand_steps(const Situation *situation, Cell cell);
/* Of two cells, the one that is fewer steps away. The second may be NO_CELL. */
Cell errand_nearer(const Situation *situation, Cell one, Cell other);
/* Runs in to touch the cell. */
Intent errand_run_to(const TaskContext *context, Cell goal);

static inline Cell errand_home(const Situation *situation)
{
    return situation_world(situation)->bases[situation_self(situation)->team];
}

#endif
