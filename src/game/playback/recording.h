/* Records the match that is being played, and saves it after each round and when it ends in any
 * way. Nothing here can stop the match. A zeroed Recording records nothing. */
#ifndef SOAK_PLAYBACK_RECORDING_H
#define SOAK_PLAYBACK_RECORDING_H

#include "common/path.h"
#include "core/match/match.h"
#include "core/replay/replay.h"
#include "game/app/screen.h"

typedef struct {
    Replay replay;
    bool is_running;
    bool has_unsaved_ticks;
    char file[FILE_NAME_SIZE]; /* empty until it is first saved */
} Recording;

/* Call after match_init, and recording_add_round after each match_start_round. */
void recording_start(Recording *recording, const Match *match);
/* For a match resumed from a moment in that round of `past`. It becomes a new replay, which begins
 * as the old one did. */
void recording_resume(Recording *recording, const Match *match, const Replay *past, int round);
void recording_add_round(Recording *recording, const Match *match, const char *map_id);
/* Call after each match_tick that moved the world. */
void recording_add_tick(Recording *recording, App *app, const Match *match);
/* Saves what there is, and leaves the recording zeroed. */
void recording_finish(Recording *recording, App *app);

#endif
