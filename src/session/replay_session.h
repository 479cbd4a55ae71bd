/* A match whose inputs come from a replay. It stays within a round until it is told to leave it,
 * and it can be sent to any moment. */
#ifndef SOAK_SESSION_REPLAY_SESSION_H
#define SOAK_SESSION_REPLAY_SESSION_H

#include "core/replay/replay_player.h"
#include "session/session.h"

typedef struct {
    Session session;
    ReplayPlayer player;
    MapEntry map;
} ReplaySession;

/* At the beginning. The replay must stay as it is until the session is closed. */
ReplayStatus replay_session_open(ReplaySession **opened, const Replay *replay, Error *error);
/* Both numbers are clamped to what there is. */
void replay_session_seek(ReplaySession *session, int round, int tick);

#endif
