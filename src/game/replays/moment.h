/* The moment that decided a round, shown again in slow motion before the result. */
#ifndef SOAK_REPLAYS_MOMENT_H
#define SOAK_REPLAYS_MOMENT_H

#include "core/match/replay_player.h"
#include "game/replays/recording.h"

typedef struct {
    int start; /* the tick to show it from */
    int tick;
    int seat; /* to whom it happened, or NO_SEAT */
} Moment;

/* The last time that anyone but a winner went out; if their bubble only ran out, the trap that put
 * them in it. A round in which nobody did is decided by its last tick. */
Moment moment_find(const ReplayPlayer *player, int round);

/* Shows that moment of the round just recorded, on a screen that closes itself and can be skipped.
 * The recording must stay as it is until then. False if there is nothing to show. */
bool moment_open(App *app, const Recording *recording);

#endif
