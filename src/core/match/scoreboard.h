/* The running totals of a match or an arena run, counted from events: rounds won by each team, and
 * what each seat did. */
#ifndef SOAK_MATCH_SCOREBOARD_H
#define SOAK_MATCH_SCOREBOARD_H

#include "core/sim/world.h"

typedef struct {
    int trapped;
    int self_trapped;     /* by their own water, in a chain that nobody else started */
    int trapped_by_enemy; /* by an enemy's water */
    int traps;            /* enemies caught in their water */
    int rescues;
    int pops;
    int items;
    int drops;
    int points_won, points_lost; /* in score, by whose water it was */
    int pearls_banked;
} SeatTally;

typedef struct {
    int rounds;
    int draws;
    int wins[MAX_TEAMS];
    int points[MAX_TEAMS]; /* World.scores, added up over the rounds that are over */
    SeatTally seats[MAX_SEATS];
    SeatTally this_round[MAX_SEATS]; /* the last round's, until the next one's first tick */
} Scoreboard;

/* Call after every tick, with the world as that tick left it. */
void scoreboard_count(Scoreboard *board, const World *world, const Events *events);
/* The team that has won the match, or NO_TEAM. */
int scoreboard_champion(const Scoreboard *board, const Rules *rules);

#endif
