/* A way out as it is told to a person: a few steps to put in words, and a trail to draw. Both come
 * from watching the way being played. */
#ifndef SOAK_COACH_GUIDE_H
#define SOAK_COACH_GUIDE_H

#include "core/coach/trial.h"

enum { GUIDE_MOST_STEPS = 4 };

typedef enum { STEP_GO, STEP_WAIT, STEP_KICK, STEP_PUSH, STEP_THROW, STEP_USE } StepKind;

typedef struct {
    StepKind kind;
    int detail; /* an ItemKind for STEP_USE, nothing for STEP_WAIT, and otherwise a Direction */
} Step;

typedef struct {
    int16_t x, y; /* in units */
} TrailPoint;

typedef struct {
    Cell fatal_drop;    /* where the balloon that it must not drop would lie, or NO_CELL */
    CellSet fatal_jets; /* the cells that its water would fill */
    bool is_dead_end;   /* they are all the cells that the seat could walk to */
    bool was_walking;   /* in the recording, from the way's first tick */
    bool is_reversed;   /* by a curse: the steps say where to go, not what to press */
    bool crosses_water; /* that is there at its start, and so dries in time */
    int step_count;     /* none if it is enough to stand still */
    Step steps[GUIDE_MOST_STEPS];
    bool has_more_steps;
    int rests_from;  /* the tick after its last press */
    int point_count; /* one at the start, and one for each tick that moves the seat */
    TrailPoint points[INCIDENT_MOST_TICKS + 1];
} Guide;

void guide_make(Guide *guide, const Incident *incident, const Way *way);

#endif
