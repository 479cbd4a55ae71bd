/* What `join` prints of a match: its seat, how each round ended, and a summary. */
#ifndef SOAK_ONLINE_MATCH_REPORT_H
#define SOAK_ONLINE_MATCH_REPORT_H

#include "core/match/stall_watch.h"
#include "net/client/client.h"

#include <stdio.h>

typedef struct {
    FILE *stream;
    bool is_json;
    int rounds;     /* whose end it saw */
    int next_round; /* the first whose end it has not printed */
    int64_t ticks;
    uint64_t hash;
    StallWatch watch;
    SeatMask stalled;
    int watched_round, watched_tick;
} MatchReport;

MatchReport match_report_start(FILE *stream, bool is_json);
/* NO_SEAT for a watcher. */
void match_report_joined(const MatchReport *report, int seat);
void match_report_tick(MatchReport *report, const Lineup *lineup, const ConfirmedTick *tick);
/* Prints the end of a round that is over, once. A snapshot can bring one with no tick. */
void match_report_end(MatchReport *report, const MatchState *match, const char *map_id,
                      uint64_t round_seed);
/* `frame` is NULL if no match began. */
void match_report_summary(const MatchReport *report, const SessionFrame *frame, ClientStats stats,
                          const Transport *transport);

#endif
