/* The match itself: rounds played by people and bots, with the pause and result screens over it. */
#ifndef SOAK_SCREENS_PLAY_H
#define SOAK_SCREENS_PLAY_H

#include "common/catalog.h"
#include "core/match/match.h"
#include "core/match/replay_player.h"
#include "game/screen.h"

/* Everything is copied. People get the lobby's devices first, then whichever are free. */
typedef struct {
    Lineup lineup;
    Rules rules;
    uint64_t seed;
    const MapChoice *choice; /* picks each round's map */
    const Map *map;          /* or, with no choice, this one for every round */

    const ReplayPlayer *taken_over; /* to start from its moment; the choice must be its map */

    const UiEvent *asked_by; /* if it is a gamepad's, the one person plays on that gamepad */

    bool is_guest; /* leaving goes back to the screen that opened it, not to the lobby */
    bool is_trial; /* a guest that is not recorded, and that Esc or the round's end closes */
} PlaySetup;

void play_open(App *app, const PlaySetup *setup);

#endif
