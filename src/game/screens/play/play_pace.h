/* How a match is watched: whose mind is on show, and whether time runs fast, slow or not at all. */
#ifndef SOAK_PLAY_PLAY_PACE_H
#define SOAK_PLAY_PLAY_PACE_H

#include "game/input/ui_event.h"
#include "session/session.h"

enum { FAST_FORWARD_SPEED = 16, SLOW_MOTION_DIVISOR = 5 };

/* All zeros is ordinary speed, with no overlay. */
typedef struct {
    bool shows_mind;
    int mind_seat;
    bool is_fast, is_slow, is_frozen;
    int steps;     /* ticks asked for while frozen */
    int slow_wait; /* ticks since the last slow one */
} Pace;

/* Takes Tab or Y for fast-forward, F1 to F5 for the overlay, and the right shoulder for its
 * next bot. */
void pace_handle(Pace *pace, const Session *session, const UiEvent *event);
bool pace_has_bots(const Session *session);
/* Does nothing in a match with no bots. Hiding it brings back ordinary speed. */
void pace_show_mind(Pace *pace, const Session *session, bool is_shown);
/* Whether the round is on, and no person is in it or coming back. */
bool pace_may_skip(const Session *session);

/* Call once for each tick of the clock: how many ticks of the match to play. */
int pace_ticks(Pace *pace, const Session *session);
/* How far the picture is between the match's last two ticks, given the same of the clock. */
float pace_fraction(const Pace *pace, float fraction);

#endif
