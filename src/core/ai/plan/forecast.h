/* When and where water will come, if nobody does anything more. The forecast runs the simulation's
 * own balloon and water rules on a scratch world, so chains, broken crates, and sliding, carried
 * and thrown balloons come out exactly as they will. Times are ticks of the round. */
#ifndef SOAK_PLAN_FORECAST_H
#define SOAK_PLAN_FORECAST_H

#include "core/sim/world.h"

enum { NEVER = UINT16_MAX, MAX_WAVES = 128, TIDE_FORECAST_TICKS = 200 };

/* Cells that are deadly from one tick until just before another. The sea lasts until NEVER. */
typedef struct {
    int from, until;
    CellSet cells;
} Wave;

typedef struct {
    CellSet balloons; /* where they lie, and where moving ones will */
    int count;
    Wave waves[MAX_WAVES];
} Forecast;

/* Uses up `scratch`, which is a copy of the world with any what-if changes made to it. */
void forecast_run(Forecast *forecast, World *scratch);
void forecast_add(Forecast *forecast, int from, int until, CellSet cells);
/* Leaves out all water before that tick, but not the sea. */
void forecast_skip_until(Forecast *forecast, int tick);
/* The cells that are wet at any tick from `first` to `last`. */
CellSet forecast_wet(const Forecast *forecast, int first, int last);
/* The cells that the tide is about to take for good. */
CellSet forecast_sea(const Forecast *forecast);
/* The first tick from `first` on at which a cell is wet, or NEVER. */
int forecast_next_wet(const Forecast *forecast, Cell cell, int first);

#endif
