/* A match as a client of a room plays it. For the files of this folder: others get it from
 * client_take_session, as a plain Session. */
#ifndef SOAK_CLIENT_ONLINE_SESSION_H
#define SOAK_CLIENT_ONLINE_SESSION_H

#include "net/client/client.h"
#include "net/client/rollback.h"
#include "net/client/step_clock.h"

/* One of this machine's people. */
typedef struct {
    uint8_t codes[LOG_STEPS]; /* by step, to be sent until the room has them */
    int drops, uses;          /* pressed while the match was held */
} OwnSeat;

/* It lives until both its client and whoever took it have let go. */
typedef struct {
    Session session;
    Client *client; /* NULL once that has let go; the next two are its own */
    const ClientSetup *setup;
    ClientStats *stats;
    bool is_taken, is_ended;
    uint8_t match_id, round_id;
    uint64_t round_seed;
    Lineup lineup;
    MapEntry map;

    Rollback rollback;
    MatchState shown;
    World revised;
    Events fresh;
    StepClock clock;
    int speed;
    bool has_asked_for_snapshot;

    SeatMask seats;
    OwnSeat own[MAX_SEATS];
    int delay;
    int made, acknowledged; /* steps whose own inputs exist, and that the room has */

    Replay replay;
    bool is_recording;
} OnlineSession;

/* NULL if out of memory. */
OnlineSession *online_session_open(Client *client, const ClientSetup *setup, ClientStats *stats,
                                   const RoundSnapshot *round);
void online_session_take_round(OnlineSession *online, const RoundSnapshot *round);
void online_session_take_inputs(OnlineSession *online, const FixedInputs *fixed);
/* The room's recording, in place of one with a gap. */
void online_session_take_replay(OnlineSession *online, const uint8_t *bytes, size_t length);
/* Whether it has the round's last inputs, and has yet to play them. */
bool online_session_nears_its_end(const OnlineSession *online);
/* No more inputs will come. */
void online_session_end(OnlineSession *online);
/* The client has no more use for it. */
void online_session_release(OnlineSession *online);

#endif
