/* Plays a replay, forwards or from any moment. Opening plays it through once: that checks every
 * sync hash, so nothing wrong is ever shown, and leaves the snapshots that make a seek quick and
 * the marks for a timeline. */
#ifndef SOAK_REPLAY_REPLAY_PLAYER_H
#define SOAK_REPLAY_REPLAY_PLAYER_H

#include "core/match/match.h"
#include "core/replay/replay_file.h"

/* Someone trapped, freed or out. */
typedef struct {
    int round;
    int tick; /* seeking here gives the tick in which it happened */
    Event event;
} ReplayMark;

typedef struct {
    const Replay *replay;
    MatchState match;  /* `match.world.tick` is the position in the round; there is no countdown */
    Events events;     /* of the tick that led here */
    ReplayMark *marks; /* in order of time */
    int mark_count;
    MatchState *snapshots;
} ReplayPlayer;

/* It starts at the beginning. The replay must stay as it is until the player is closed. After a
 * failure there is nothing to close. */
ReplayStatus replay_player_open(ReplayPlayer *player, const Replay *replay, Error *error);
void replay_player_close(ReplayPlayer *player);
/* Both numbers are clamped to what there is. */
void replay_player_seek(ReplayPlayer *player, int round, int tick);
/* Plays one tick. At the end of the round it returns false, with no events: seek to the next. */
bool replay_player_step(ReplayPlayer *player);

#endif
