/* A match played on this machine alone, by its people and its bots. Nothing is ever guessed, so
 * what is shown is confirmed. */
#ifndef SOAK_SESSION_LOCAL_SESSION_H
#define SOAK_SESSION_LOCAL_SESSION_H

#include "core/match/bots.h"
#include "session/map_source.h"
#include "session/session.h"

typedef struct {
    Lineup lineup;
    Rules rules;
    uint64_t seed;
    MapSource maps;
    bool skips_countdown;
    bool is_recorded;
    int64_t date; /* for the recording */

    /* Both are read only while it opens. */
    const MatchState *from; /* a moment to go on from, or NULL to start afresh */
    const Replay *past;     /* what led to that moment, which a recording then begins with */
} LocalSetup;

typedef struct {
    Session session;
    LocalSetup setup;
    MapEntry map;
    MatchState match;
    Input inputs[MAX_SEATS]; /* of the last tick that moved the world, bots' too */
    Events events;
    Replay replay;
    bool is_recording;
    Bots bots;
} LocalSession;

/* NULL if out of memory. */
Session *local_session_open(const LocalSetup *setup);

#endif
