/* An agent's tasks, sorted by priority, larger first. Only messages add or remove them. */
#ifndef SOAK_TASKS_TASK_QUEUE_H
#define SOAK_TASKS_TASK_QUEUE_H

#include "core/ai/sense/message.h"
#include "core/ai/tasks/task.h"

/* An item on every cell, two tasks for every other player, Escape and Forage. */
enum { MAX_TASKS = BOARD_MAX_WIDTH * BOARD_MAX_HEIGHT + 2 * MAX_SEATS };

typedef struct {
    int count;
    Task tasks[MAX_TASKS];
} TaskQueue;

/* NULL if it is not in the queue. */
Task *task_queue_find(TaskQueue *queue, TaskKind kind, int target);
/* Returns the task, which may have been there already. */
Task *task_queue_add(TaskQueue *queue, TaskKind kind, int target);
void task_queue_remove(TaskQueue *queue, TaskKind kind, int target);
/* Tasks of equal priority keep their order. */
void task_queue_sort(TaskQueue *queue);
/* Makes the change that a message calls for in the queue of `seat`, whose team is `team`. */
void task_queue_apply(TaskQueue *queue, Message message, int seat, SeatMask team);

#endif
