/* A task is one goal that an agent may pursue. Each kind says how much it matters right now, and
 * what to do this tick to get on with it. */
#ifndef SOAK_TASKS_TASK_H
#define SOAK_TASKS_TASK_H

#include "core/sim/world.h"

typedef struct Agent Agent;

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

/* What a task wants of this tick. */
typedef struct {
    Cell step;      /* the agent's own cell, or one next to it */
    Direction face; /* a key to hold instead, to aim or to kick */
    bool drop;
    bool use;
    bool is_bold;    /* worth the risk that an enemy interferes */
    bool is_checked; /* already known to be safe, balloon and all */
} Intent;

typedef struct {
    const char *name;
    int (*priority)(Agent *agent, const Task *task);
    Intent (*run)(Agent *agent, const Task *task);
} TaskType;

extern const TaskType TASK_TYPE_ESCAPE;
extern const TaskType TASK_TYPE_ATTACK;
extern const TaskType TASK_TYPE_FETCH;
extern const TaskType TASK_TYPE_RESCUE;
extern const TaskType TASK_TYPE_POP;
extern const TaskType TASK_TYPE_FORAGE;

const TaskType *task_type(TaskKind kind);

#endif
