/* A replay in motion: its position and speed, and the picture and sound that go with them. The
 * viewer and the deciding moment both show one. */
#ifndef SOAK_PLAYBACK_PLAYBACK_H
#define SOAK_PLAYBACK_PLAYBACK_H

#include "core/replay/replay_player.h"
#include "game/playback/presenter.h"

/* Each is twice as fast as the one before. */
typedef enum {
    SPEED_QUARTER,
    SPEED_HALF,
    SPEED_NORMAL,
    SPEED_DOUBLE,
    SPEED_FOURFOLD,
    SPEED_EIGHTFOLD,
} PlaybackSpeed;

typedef struct {
    Presenter presenter;
    const ReplayPlayer *player; /* the session's */
    PlaybackSpeed speed;
    bool is_paused;
    int quarters;    /* of a tick, owed to the replay */
    int ticks_after; /* shown since the round's last tick */
} Playback;

/* At the beginning, at normal speed. The replay must stay as it is, and where it is, until this is
 * closed. After a failure there is nothing to close. */
ReplayStatus playback_open(Playback *playback, const Replay *replay, Error *error);
void playback_close(Playback *playback);

const ReplayRound *playback_round(const Playback *playback);
/* Both numbers are clamped to what there is. */
void playback_seek(Playback *playback, int round, int tick);
/* Pauses, and moves one tick back (-1) or on (1), into the next round if need be. */
void playback_step(Playback *playback, Audio *audio, int direction);
/* One tick of real time. It stays within the round; past the end, only the picture moves. */
void playback_tick(Playback *playback, Audio *audio);

/* The view of it, for the caller to add to and draw. */
MatchHud playback_hud(const Playback *playback, const App *app);

#endif
