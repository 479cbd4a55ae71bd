/* A depth-first search for a way out from one tick. It remembers the positions that led nowhere,
 * and those stay doomed whichever tick a later search starts from, so going back tick by tick costs
 * little more than one search. */
#ifndef SOAK_COACH_WAY_SEARCH_H
#define SOAK_COACH_WAY_SEARCH_H

#include "core/coach/trial.h"

/* Positions within one square of `units` and one span of `ticks` count as the same. */
typedef struct {
    int units;
    int ticks;
} Grain;

/* With this one a failure is a proof. The others may miss a way, but one that they find is real. */
#define GRAIN_EXACT ((Grain){1, 1})
#define GRAIN_FINEST ((Grain){CELL_UNITS / 6, 4})
#define GRAIN_FINE ((Grain){CELL_UNITS / 3, 8})
#define GRAIN_ROUGH ((Grain){CELL_UNITS, 16})

typedef enum { WAY_FOUND, WAY_NONE, WAY_UNKNOWN } WayResult;

typedef struct WaySearch WaySearch;

/* It has room for searches that add up to `most_work`. NULL if memory is out. */
WaySearch *way_search_create(Trial *trial, int most_work);
void way_search_destroy(WaySearch *search);

/* Gives WAY_UNKNOWN once the trial's work reaches `work_limit`. `way` is written only if found. */
WayResult way_search_from(WaySearch *search, int tick, Grain grain, int work_limit, Way *way);
/* Later searches try this way's turns first, and forget the failures that were not proofs. */
void way_search_follow(WaySearch *search, const Way *way);

#endif
