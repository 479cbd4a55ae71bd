/* Plays an incident again on the real simulation, with other inputs for the seat that was caught
 * and the recorded ones for the rest. It is the coach's only judge of what works, so the coach
 * knows no rule of the game. It also counts the work done, since src/core has no clock. */
#ifndef SOAK_COACH_TRIAL_H
#define SOAK_COACH_TRIAL_H

#include "core/coach/incident.h"

/* What the seat presses from some tick until the incident's `clear_until`. */
typedef struct {
    int from; /* inputs[0] is pressed in the world that has played this many ticks */
    int length;
    Input inputs[INCIDENT_MOST_TICKS];
} Way;

typedef enum { TRIAL_GOES_ON, TRIAL_FAILED, TRIAL_CLEAR } TrialOutcome;

typedef struct {
    const Incident *incident;
    int work;      /* so far: a few tens for each tick, by how much is on the board */
    Events events; /* of the last tick */
    World recorded[COACH_WINDOW_TICKS];
} Trial;

/* The incident must outlive the trial. */
void trial_start(Trial *trial, const Incident *incident);
/* The world as it really was, at a tick of the incident before the catch. */
const World *trial_recorded(const Trial *trial, int tick);
TrialOutcome trial_tick(Trial *trial, World *world, Input input);
bool trial_way_works(Trial *trial, const Way *way);

static inline bool input_equals(Input a, Input b)
{
    return input_to_code(a) == input_to_code(b);
}

#endif
