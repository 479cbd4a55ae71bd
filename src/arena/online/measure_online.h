/* The workloads of `bench-online` that need no network. Each is false only if memory is out. */
#ifndef SOAK_ONLINE_MEASURE_ONLINE_H
#define SOAK_ONLINE_MEASURE_ONLINE_H

#include "arena/setup.h"

enum { ROLLBACK_TICKS = 20 };

typedef struct {
    int moments;
    double mean_us, worst_us; /* of processor time */
} RollbackCost;

/* The peak bytes of this process, which means little once it has done anything larger. */
typedef struct {
    int early_matches, matches;
    int64_t early_bytes, bytes;
} MemoryGrowth;

/* At each second of a few rounds that eight `normal` bots play in score mode. */
bool measure_rollback(ArenaSetup *setup, RollbackCost *cost);
/* A server and its clients on the simulated link, after a tenth of the matches and after all. */
bool measure_growth(const Catalog *maps, int matches, MemoryGrowth *growth);

#endif
