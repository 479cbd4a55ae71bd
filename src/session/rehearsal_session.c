#include "session/rehearsal_session.h"

#include <stdlib.h>

void rehearsal_session_start(RehearsalSession *session, int round, int tick, int seat)
{
    ReplayPlayer reader = *session->player;
    replay_player_seek(&reader, round, tick);
    session->match = reader.match;
    session->map = replay_round_map(&reader.replay->rounds[reader.match.round]);
    session->events.count = 0;
    session->seat = seat;
    session->session.frame.cuts++;
}

static void tick(Session *session, const Input local[])
{
    RehearsalSession *rehearsal = (RehearsalSession *)session;
    const Replay *replay = rehearsal->player->replay;
    MatchState *match = &rehearsal->match;
    rehearsal->events.count = 0;
    session->frame.status = SESSION_STILL;
    if (!local) {
        return;
    }
    Input inputs[MAX_SEATS] = {{0}};
    if (match->world.tick < replay->rounds[match->round].tick_count) {
        replay_inputs(replay, match->round, match->world.tick, inputs);
    }
    inputs[rehearsal->seat] = local[rehearsal->seat];
    if (match_step(match, inputs, &rehearsal->events)) {
        session->frame.status = SESSION_MOVED;
    }
}

static void next_round(Session *session)
{
    RehearsalSession *rehearsal = (RehearsalSession *)session;
    rehearsal_session_start(rehearsal, rehearsal->match.round + 1, 0, rehearsal->seat);
}

static void close_rehearsal(Session *session)
{
    free(session);
}

RehearsalSession *rehearsal_session_open(const ReplayPlayer *player)
{
    static const SessionType TYPE = {
        .tick = tick, .next_round = next_round, .close = close_rehearsal};
    RehearsalSession *session = calloc(1, sizeof *session);
    if (!session) {
        return NULL;
    }
    session->player = player;
    session->session = (Session){&TYPE,
                                 {.lineup = &player->replay->lineup,
                                  .map = &session->map,
                                  .shown = &session->match,
                                  .confirmed = &session->match,
                                  .fresh = &session->events}};
    rehearsal_session_start(session, 0, 0, 0);
    return session;
}
