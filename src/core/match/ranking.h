/* The teams in order, after a round or in a match. Teams that nothing parts share a place. */
#ifndef SOAK_MATCH_RANKING_H
#define SOAK_MATCH_RANKING_H

#include "core/match/match.h"

enum { STILL_IN = INT32_MAX };

typedef struct {
    int count;
    int teams[MAX_TEAMS];  /* those that play, the best first */
    int places[MAX_TEAMS]; /* by team, from 1 */
    unsigned tied;         /* the teams, a bit each, that went to the tiebreak */
} Ranking;

/* For a round that is over: by points, or by who lasted longest; then as the tiebreak had it. */
Ranking ranking_of_round(const World *world);
/* By rounds won, then by match_points. */
Ranking ranking_of_match(const MatchState *match);

/* The tick at which the team went out of the round, or STILL_IN. */
int team_out_at(const World *world, int team);
/* Its points, floor or pearls, added up over every round so far. */
int match_points(const MatchState *match, int team);

#endif
