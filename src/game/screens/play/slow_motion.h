/* The moment that decided a round, shown again in slow motion before the result. */
#ifndef SOAK_PLAY_SLOW_MOTION_H
#define SOAK_PLAY_SLOW_MOTION_H

#include "core/replay/replay_player.h"
#include "game/app/screen.h"
#include "game/draw/hud/match_hud.h"
#include "session/session.h"

typedef struct {
    int start; /* the tick to show it from */
    int tick;
    int seat; /* to whom it happened, or NO_SEAT */
} DecidingMoment;

/* The last time that anyone but a winner went out; if their bubble only ran out, the trap that put
 * them in it. A round in which nobody did is decided by its last tick. */
DecidingMoment deciding_moment_find(const ReplayPlayer *player, int round);

/* Online nothing is shown again, so the picture goes in on whoever lost the round with its last
 * tick, and comes back out. It is off if nobody did. */
HudZoom deciding_zoom(const World *ended, float ticks_since);

/* Shows that moment of the round just recorded, on a screen that closes itself and can be skipped.
 * The recording must stay as it is until then. False if there is nothing to show. */
bool slow_motion_open(App *app, const SessionFrame *frame);

#endif
