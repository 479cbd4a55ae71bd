/* The matches and rounds that each person has won since the game was launched. People are known
 * by their names, so a tally follows them from seat to seat and into a room. Those with no name,
 * or with the same one, are told apart by the order in which they sit. */
#ifndef SOAK_HISTORY_EVENING_H
#define SOAK_HISTORY_EVENING_H

#include "core/match/lineup.h"

enum { EVENING_MOST_PEOPLE = 64, EVENING_FEW_LINES = 5 };

typedef struct {
    char name[NAME_SIZE];
    bool is_local; /* a stranger online may have the name of someone here */
    int namesakes; /* how many of that name sat before them */
    int matches, rounds;
} EveningPerson;

/* All zeros is an evening just begun. */
typedef struct {
    int count;
    EveningPerson people[EVENING_MOST_PEOPLE]; /* the latest to win first; the last drops off */
} Evening;

typedef struct {
    EveningPerson person;
    int seat; /* NO_SEAT for one who sat this match out */
} EveningLine;

/* Credits each person of the team. `local` is the seats of the people at this machine. */
void evening_add(Evening *evening, const Lineup *lineup, SeatMask local, int team, int matches,
                 int rounds);
/* Every person of the match, and the latest named winners who are not in it while that makes no
 * more than EVENING_FEW_LINES; the best first. Returns how many. */
int evening_lines(const Evening *evening, const Lineup *lineup, SeatMask local,
                  EveningLine lines[MAX_SEATS]);

#endif
