/* Replays made for tests, by seats that press at random. */
#ifndef SOAK_SUPPORT_RECORDER_H
#define SOAK_SUPPORT_RECORDER_H

#include "core/match/arbiter.h"
#include "core/replay/replay_player.h"

typedef struct {
    Replay replay;
    Arbiter arbiter;
} Recorder;

/* Score mode, so that a round lasts `round_seconds` at least. */
Recorder *recorder_start(const char *teams, int round_seconds);
void recorder_free(Recorder *recorder);
/* On the generated map of that seed. */
void recorder_start_round(Recorder *recorder, uint64_t seed);
/* Plays and records that many ticks, or up to the round's end. */
void recorder_run(Recorder *recorder, int ticks);

enum { WHOLE_ROUND = UINT16_MAX };

#endif
