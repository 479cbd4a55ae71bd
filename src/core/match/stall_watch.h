/* Measures, from the outside, whether players keep busy. A free player with an enemy left stalls by
 * staying within two cells for 10 s, or by pacing for 15 s with no drop, no pickup and no new cell
 * entered. Time spent walled in, with fewer than three cells to be in, does not count. */
#ifndef SOAK_MATCH_STALL_WATCH_H
#define SOAK_MATCH_STALL_WATCH_H

#include "core/sim/world.h"

enum { STALL_STAY_TICKS = 10 * TICKS_PER_SECOND, STALL_PACE_TICKS = 15 * TICKS_PER_SECOND };

typedef struct {
    Cell haunts[2]; /* the last two cells */
    int ticks_in_cell;
    int stay_ticks;
    CellSet trodden; /* since the last drop or pickup */
    int pace_ticks;
} SeatWatch;

/* Zero it at the start of each round. */
typedef struct {
    SeatWatch seats[MAX_SEATS];
} StallWatch;

/* Call after every tick. Returns the seats whose stall reached its limit in that tick. */
SeatMask stall_watch_tick(StallWatch *watch, const World *world, const Events *events);

#endif
