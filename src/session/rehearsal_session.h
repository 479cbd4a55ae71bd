/* A moment of a replay played again, with one seat's inputs coming from the caller and all the
 * others' from the recording. Past the recording's end, the others press nothing. */
#ifndef SOAK_SESSION_REHEARSAL_SESSION_H
#define SOAK_SESSION_REHEARSAL_SESSION_H

#include "core/replay/replay_player.h"
#include "session/session.h"

typedef struct {
    Session session;
    const ReplayPlayer *player;
    MapEntry map;
    MatchState match;
    Events events;
    int seat;
} RehearsalSession;

/* The player is never moved, and must outlive the session. NULL if out of memory. */
RehearsalSession *rehearsal_session_open(const ReplayPlayer *player);
/* Starts again from that moment as it was recorded. A tick with NULL for its inputs leaves the
 * world standing still. */
void rehearsal_session_start(RehearsalSession *session, int round, int tick, int seat);

#endif
