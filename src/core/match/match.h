/* A match as people play it: rounds that open with a countdown, until a team has won enough. All
 * that changes as it goes is one plain struct, so assigning it saves a moment and assigning it back
 * undoes whatever came after. Seeking, taking over and rollback are all built on that. */
#ifndef SOAK_MATCH_MATCH_H
#define SOAK_MATCH_MATCH_H

#include "core/match/scoreboard.h"

enum { COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND };

typedef enum { MATCH_COUNTDOWN, MATCH_PLAYING, MATCH_ROUND_OVER, MATCH_OVER } MatchPhase;

/* All zeros is a match before its first round. */
typedef struct {
    World world;
    Scoreboard score;
    int round;     /* from 0 */
    int countdown; /* ticks left of it */
} MatchState;

/* The seed of the round to be started next: round k of a match has the match's seed + k. */
uint64_t match_next_seed(const MatchState *match, uint64_t match_seed);
/* Starts the next round, at the beginning of its countdown. */
void match_start_round(MatchState *match, const Map *map, const Roster *roster, const Rules *rules,
                       uint64_t round_seed);
/* One tick of the countdown or of play. Returns whether the world moved; if not, there are no
 * events. */
bool match_step(MatchState *match, const Input inputs[], Events *events);
MatchPhase match_phase(const MatchState *match);

#endif
