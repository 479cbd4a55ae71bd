/* Breaks stand-offs. An agent that is stuck rests its goal, looks for another way, and strolls
 * somewhere that its own generator picks. One that has not dropped for long makes a drop that
 * changes the position. */
#ifndef SOAK_TASKS_UNSTICK_H
#define SOAK_TASKS_UNSTICK_H

#include "core/ai/tasks/task_queue.h"

typedef struct {
    Cell to; /* a cell to walk to for a change of scene, or NO_CELL */
    int until;
} Stroll;

/* Call once a tick; it starts and ends the stroll. */
void unstick_update(Stroll *stroll, StuckDetector *stuck, TaskQueue *queue,
                    const TaskContext *context);
/* Whether to do this instead of the running task. */
bool unstick_interrupts(const Stroll *stroll, const StuckDetector *stuck,
                        const TaskContext *context, Intent *intent);

#endif
