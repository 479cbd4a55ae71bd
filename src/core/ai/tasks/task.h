/* A task is one goal that an agent may pursue. Each kind says how much it matters right now, and
 * what to do this tick to get on with it. */
#ifndef SOAK_TASKS_TASK_H
#define SOAK_TASKS_TASK_H

#include "core/ai/plan/travel.h"

typedef enum {
    TASK_ESCAPE,
    TASK_ATTACK,
    TASK_FETCH,
    TASK_RESCUE,
    TASK_POP,
    TASK_FORAGE,
    TASK_KIND_COUNT
} TaskKind;

enum {
    PRIORITY_NO_ROUTE = -1,
    PRIORITY_CALM = 0,
    PRIORITY_NO_USE = 1,
    PRIORITY_FORAGE = 92,
    PRIORITY_ATTACK = 95,
    PRIORITY_FETCH = 100,
    PRIORITY_URGENT = 136, /* nothing from here up waits for a pause or a stroll */
    PRIORITY_POP = 200,
    PRIORITY_RESCUE = 205,
    PRIORITY_TIDE = 300,
    PRIORITY_DANGER = 1000,
    PRIORITY_TRAP = 1100,    /* a trap comes with its own way out */
    PRIORITY_COMMITMENT = 3, /* the running task's bonus */
};

typedef struct {
    TaskKind kind;
    int target; /* a seat; the cell for TASK_FETCH; otherwise 0 */
    ItemKind item;
    int priority;
    int rests_until; /* after getting nowhere, it ranks low for a while */
} Task;

typedef struct {
    Cell spot; /* where it means to drop next, or NO_CELL */
    int revision;
    CellSet refused; /* spots that lately failed the drop check */
} Forage;

/* What each kind of task remembers from tick to tick. Starts as all zeroes. */
typedef struct {
    int next_attack_at;
    Forage forage;
} TaskMemory;

/* What the agent lends its tasks for one tick. */
typedef struct {
    const Situation *situation;
    const Hooks *hooks;
    RoutePlan *route_plan;
    EscapePlan *escape_plan;
    TaskMemory *memory;
    Rng *rng;
} TaskContext;

typedef struct {
    const char *name;
    /* Asked of every task in the queue every tick, so it must be cheap. */
    int (*priority)(const TaskContext *context, const Task *task);
    Intent (*run)(const TaskContext *context, const Task *task);
    /* Whether the agent has it from the start. NULL for one that messages add. */
    bool (*is_standing)(const Situation *situation);
    /* Where its target is, for the overlay. NULL if that is a seat, or nothing. */
    Cell (*place)(const TaskMemory *memory, const Task *task);
    bool targets_seat;
    bool keeps_best_priority; /* for as long as it is the goal */
} TaskType;

extern const TaskType TASK_TYPE_ESCAPE;
extern const TaskType TASK_TYPE_ATTACK;
extern const TaskType TASK_TYPE_FETCH;
extern const TaskType TASK_TYPE_RESCUE;
extern const TaskType TASK_TYPE_POP;
extern const TaskType TASK_TYPE_FORAGE;

const TaskType *task_type(TaskKind kind);

/* The two moves that tasks are made of. Both keep the agent safe. */
static inline Intent task_travel_to(const TaskContext *context, Cell goal, TravelAim aim)
{
    return travel_to(context->route_plan, context->escape_plan, context->situation, context->hooks,
                     goal, aim);
}

static inline bool task_try_drop(const TaskContext *context, Intent *intent)
{
    return escape_plan_try_drop(context->escape_plan, context->situation, context->hooks, intent);
}

#endif
