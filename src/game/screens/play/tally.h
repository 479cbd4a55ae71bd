/* Carries what is won in a match to the tally of the evening and to the lasting records. It goes by
 * the confirmed score and not by events, since online a round may end while the link is down. */
#ifndef SOAK_PLAY_TALLY_H
#define SOAK_PLAY_TALLY_H

#include "game/app/screen.h"
#include "game/history/records.h"
#include "session/session.h"

/* All zeros counts nothing. */
typedef struct {
    bool counts;
    bool is_closed;      /* the match is over, and has been counted */
    int wins[MAX_TEAMS]; /* the rounds counted so far */
    RecordNews news[MAX_SEATS];
} MatchTally;

/* Counts from here on: what a match had already come to is not this evening's. */
MatchTally tally_start(const SessionFrame *frame);
/* The lineup with the `local` people under their own names, without a room's number for a namesake.
 */
Lineup tally_lineup(const App *app, const SessionFrame *frame, SeatMask local);
/* Call after each tick. `local` is the seats of the people at this machine. */
void tally_follow(MatchTally *tally, App *app, const SessionFrame *frame, SeatMask local);

#endif
