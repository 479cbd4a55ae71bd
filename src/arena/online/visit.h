/* One stay in a room, with no window: it gets in, says that it is ready, and plays or watches one
 * match. It keeps no time of its own, so it runs on any transport. */
#ifndef SOAK_ONLINE_VISIT_H
#define SOAK_ONLINE_VISIT_H

#include "arena/online/match_report.h"
#include "arena/online/online_bot.h"
#include "arena/online/online_remote.h"

typedef struct {
    Transport *transport;
    Hello hello;
    SeatKind kind; /* if the hello wants a seat; not SEAT_HUMAN */
    int delay;
    bool is_json;
    Outbox *outbox;
    InputReader *read; /* for SEAT_REMOTE */
    int64_t (*date)(void *context);
} VisitSetup;

typedef struct {
    VisitSetup setup;
    Client *client;
    Session *session; /* NULL until its match begins */
    int seat;         /* NO_SEAT for a watcher */
    bool has_joined;
    int ready_wait;  /* ticks until it may say so again */
    int ticks_after; /* since the match ended */
    MatchReport report;
    OnlineBot bot;
    OnlineRemote remote;
    Error error;
} Visit;

typedef enum { VISIT_GOING_ON, VISIT_FINISHED, VISIT_FAILED } VisitStatus;

/* NULL if out of memory. */
Visit *visit_open(const VisitSetup *setup);
/* Call it sixty times a second, scaled by client_speed. A failure's cause is in `error`. */
VisitStatus visit_tick(Visit *visit);
/* Prints nothing if it never got in. */
void visit_print_summary(const Visit *visit);
/* Leaves the room. */
void visit_close(Visit *visit);

#endif
