/* Replays made for tests, by seats that press at random. */
#ifndef SOAK_SUPPORT_TAPE_H
#define SOAK_SUPPORT_TAPE_H

#include "core/match/arbiter.h"
#include "core/match/replay_player.h"

typedef struct {
    Replay replay;
    Arbiter arbiter;
} Tape;

/* Score mode, so that a round lasts `round_seconds` at least. */
Tape *tape_start(const char *teams, int round_seconds);
void tape_free(Tape *tape);
/* On the generated map of that seed. */
void tape_start_round(Tape *tape, uint64_t seed);
/* Plays and records that many ticks, or up to the round's end. */
void tape_run(Tape *tape, int ticks);

enum { WHOLE_ROUND = UINT16_MAX };

#endif
