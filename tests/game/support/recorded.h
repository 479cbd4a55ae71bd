/* Short recorded matches for tests: random seats on a bare board, where a round ends soon. */
#ifndef SOAK_SUPPORT_RECORDED_H
#define SOAK_SUPPORT_RECORDED_H

#include "core/replay/replay.h"

/* 2026-03-04 05:06:07 UTC */
#define RECORDED_DATE INT64_C(1772600767)

/* `teams` is as for --teams, with any `human` played at random. The caller frees the replay. */
Replay recorded_match(const char *teams, int rounds, uint64_t seed);

#endif
