/* The coach's benchmark: it records rounds of bots, asks the coach about every catch, and plays
 * each way out again with nothing of the coach's. Times are the processor time of one thread. */
#ifndef SOAK_ARENA_MEASURE_COACH_H
#define SOAK_ARENA_MEASURE_COACH_H

#include "arena/measure.h"
#include "arena/output.h"

typedef struct {
    int rounds;
    int traps;
    int drownings; /* met on the way; every count below covers them too */
    int worked, failed, no_chance;
    int proven;
    int plain; /* ways out of at most PLAIN_LEGS */
    double median_us;
    double slowest_us;     /* taking each answer at its best of WORST_TICK_TRIES */
    double slowest_raw_us; /* in the first try alone, with whatever else disturbed the processor */
} CoachCost;

enum { PLAIN_LEGS = 3 };

/* It gives up early under rules that bring few traps. False only if memory is out. */
bool measure_coach(ArenaSetup *setup, int traps, Progress *progress, CoachCost *cost);

#endif
