/* A match as people play it: rounds that open with a countdown, until a team has won enough. Round
 * k has the seed + k. The caller picks each round's map. */
#ifndef SOAK_MATCH_MATCH_H
#define SOAK_MATCH_MATCH_H

#include "core/match/arbiter.h"
#include "core/match/scoreboard.h"

enum { COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND };

typedef enum { MATCH_COUNTDOWN, MATCH_PLAYING, MATCH_ROUND_OVER, MATCH_OVER } MatchPhase;

typedef struct {
    Lineup lineup;
    Rules rules;
    uint64_t seed;
    Map map;       /* of this round */
    int countdown; /* ticks left of it */
    Scoreboard scoreboard;
    Arbiter arbiter;
} Match;

/* Follow it with match_start_round. */
void match_init(Match *match, const Lineup *lineup, const Rules *rules, uint64_t seed);
/* The seed of the round being played, or of the next if it is over. */
uint64_t match_round_seed(const Match *match);
void match_start_round(Match *match, const Map *map);
/* Starts from a snapshot instead, with the totals as they stood then. */
void match_resume_round(Match *match, const Map *map, const World *world, const Scoreboard *totals);
/* One tick of the countdown or of play. Returns whether the world moved; if not, there are no
 * events. */
bool match_tick(Match *match, const Input outside[]);
MatchPhase match_phase(const Match *match);

#endif
