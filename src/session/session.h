/* One match, wherever its inputs come from: this machine's people and bots, a replay, or a room on
 * the network. Whoever shows a match ticks a Session and reads its frame, and never needs to know
 * which kind it is. Each kind is a struct whose first member is a Session. */
#ifndef SOAK_SESSION_SESSION_H
#define SOAK_SESSION_SESSION_H

#include "core/ai/bots/agent.h"
#include "core/match/match.h"
#include "core/replay/replay.h"

typedef enum {
    SESSION_STILL, /* the world stood still in the last tick, as in a countdown or after the end */
    SESSION_MOVED,
    SESSION_HELD,  /* it could not advance, for want of news from its room */
    SESSION_ENDED, /* its room has gone or moved on: there will be no more */
} SessionStatus;

/* Where the match stands. It points into the session, and is good until the next call to that. */
typedef struct {
    const Lineup *lineup;
    const MapEntry *map;         /* of this round */
    const MatchState *shown;     /* for picture and sound; it may rest on guesses */
    const MatchState *confirmed; /* for results; nothing will undo it */
    const Events *fresh;         /* what the last tick brought that has not been shown before */
    const World *revised; /* if a guess proved wrong, what should have been shown the tick before */
    const Replay *recording; /* up to `confirmed`; NULL if none is being made */
    SessionStatus status;
    int cuts; /* counts the times that `shown` has jumped, to a new round or another moment */
} SessionFrame;

typedef struct Session Session;

typedef struct {
    bool never_waits; /* others are playing: keep ticking it under a menu, and never faster or
                         slower */
    void (*tick)(Session *session, const Input local[]);
    void (*next_round)(Session *session);
    /* NULL if no agent ever plays here. */
    const Agent *(*agent)(const Session *session, int seat);
    void (*close)(Session *session);
} SessionType;

struct Session {
    const SessionType *type;
    SessionFrame frame;
};

/* One sixtieth of a second. `local` is read for the seats of the people at this machine, and may
 * be NULL if there are none. */
static inline const SessionFrame *session_tick(Session *session, const Input local[])
{
    session->type->tick(session, local);
    return &session->frame;
}

/* Once a round is over. Where others play too, it only says that this machine is ready. */
static inline void session_next_round(Session *session)
{
    session->type->next_round(session);
}

/* The agent in a seat, to look into its mind; NULL if there is none on this machine. */
static inline const Agent *session_agent(const Session *session, int seat)
{
    return session->type->agent ? session->type->agent(session, seat) : NULL;
}

/* Frees it. NULL is allowed. */
static inline void session_close(Session *session)
{
    if (session) {
        session->type->close(session);
    }
}

#endif
