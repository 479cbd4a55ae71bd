/* Where one can still survive, tick by tick, worked out backwards in time on bitboards. A cell is
 * good at tick t if it is dry then, and either it is good at t + 1, or a step from it ends on a
 * cell that is good on arrival. Unlike the escape search this finds every way: "cross now, wait
 * there, come back". */
#ifndef SOAK_TACTICS_SURVIVAL_H
#define SOAK_TACTICS_SURVIVAL_H

#include "core/ai/plan/walker.h"

enum { SURVIVAL_TICKS = 232 };

/* What there is to survive. */
typedef struct {
    Forecast water;
    Forecast barred; /* cells that someone may block, and from when */
    CellSet open;    /* enterable now; others become so once water has been there */
    CellSet havens;  /* where to be when it is all over */
    int margin;      /* water is taken to come this many ticks early */
} Perils;

typedef struct {
    Perils perils;
    int start;
    int length;
    CellSet good[SURVIVAL_TICKS + 1];
} Survival;

/* The forecast as it stands, with nobody interfering. */
void perils_from(Perils *perils, const Forecast *forecast, const Walker *walker, int margin);
/* Fill in `survival->perils` first. */
void survival_build(Survival *survival, const Walker *walker);
/* For someone in the middle of the cell at that tick. */
bool survival_holds(const Survival *survival, Cell cell, int tick);
/* Whether the walker survives making for `target`: their own cell, or one next to it. */
bool survival_allows(const Survival *survival, const Walker *walker, Cell target);

#endif
