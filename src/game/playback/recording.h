/* Keeps a session's recording in the replays folder: after each round, and when the match ends in
 * any way. Nothing here can stop the match. */
#ifndef SOAK_PLAYBACK_RECORDING_H
#define SOAK_PLAYBACK_RECORDING_H

#include "common/path.h"
#include "game/app/screen.h"
#include "session/session.h"

typedef struct {
    const SessionFrame *frame;
    int saved_ticks, saved_rounds;
    char file[FILE_NAME_SIZE]; /* empty until it is first saved */
} Recording;

/* What the session has recorded so far, as when a replay is taken over, is not worth a file. */
void recording_start(Recording *recording, const Session *session);
/* Call after each tick of the session. */
void recording_follow(Recording *recording, App *app);
/* Saves what there is. Call before the session is closed. */
void recording_finish(Recording *recording, App *app);

#endif
