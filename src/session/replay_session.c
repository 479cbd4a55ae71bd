#include "session/replay_session.h"

#include <stdlib.h>

void replay_session_seek(ReplaySession *session, int round, int tick)
{
    ReplayPlayer *player = &session->player;
    replay_player_seek(player, round, tick);
    session->map = replay_round_map(&player->replay->rounds[player->match.round]);
    session->session.frame.cuts++;
}

static void tick(Session *session, const Input local[])
{
    (void)local;
    bool has_moved = replay_player_step(&((ReplaySession *)session)->player);
    session->frame.status = has_moved ? SESSION_MOVED : SESSION_STILL;
}

static void next_round(Session *session)
{
    replay_session_seek((ReplaySession *)session, session->frame.shown->round + 1, 0);
}

static void close_replay(Session *session)
{
    replay_player_close(&((ReplaySession *)session)->player);
    free(session);
}

ReplayStatus replay_session_open(ReplaySession **opened, const Replay *replay, Error *error)
{
    static const SessionType TYPE = {.tick = tick, .next_round = next_round, .close = close_replay};
    ReplaySession *session = calloc(1, sizeof *session);
    if (!session) {
        error_set(error, ERROR_NO_MEMORY);
        return REPLAY_UNREADABLE;
    }
    ReplayStatus status = replay_player_open(&session->player, replay, error);
    if (status != REPLAY_OK) {
        free(session);
        return status;
    }
    session->session = (Session){&TYPE,
                                 {.lineup = &replay->lineup,
                                  .map = &session->map,
                                  .shown = &session->player.match,
                                  .confirmed = &session->player.match,
                                  .fresh = &session->player.events}};
    replay_session_seek(session, 0, 0);
    *opened = session;
    return REPLAY_OK;
}
