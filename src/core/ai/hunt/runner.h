/* How someone who runs for it would fare on a sketch. All the cells that they could be in are one
 * bitboard, which spreads by a step at a time and loses whatever gets wet. */
#ifndef SOAK_HUNT_RUNNER_H
#define SOAK_HUNT_RUNNER_H

#include "core/ai/hunt/sketch.h"
#include "core/ai/plan/walker.h"

typedef struct {
    Cell cell;
    int tick; /* when they are there */
    int step_ticks;
    int exit_ticks[DIR_COUNT]; /* from setting off until they are in the next cell */
    int immune_until;
    CellSet open; /* what they can enter, balloons aside */
    Pipes pipes;
} Runner;

/* Someone who may get in a runner's way. */
typedef struct {
    Runner runner;
    int armed_at; /* from when they have a balloon */
} Rival;

Runner runner_of(const Walker *walker, int immune_until);
/* How well off one is who sets off at `runs_at` and makes no mistake. 0 is caught, and 1 is alive
 * only by a long run or by timing. Each dry cell within a few steps adds to that. */
int runner_room(const Runner *runner, const Sketch *sketch, int runs_at);
/* Whether they get clear even if rivals watch, and bar any cell that they can get to first. */
bool runner_outruns(const Runner *runner, const Sketch *sketch, const Rival *rivals, int count);
/* The cells that they get to before the rival, in that many steps and water aside. */
CellSet runner_own_ground(const Runner *runner, const Runner *rival, CellSet open, int steps);

#endif
