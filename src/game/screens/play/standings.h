/* The players of a match on podiums, team by team with the leaders first and highest, each with
 * their pops, rescues and items. */
#ifndef SOAK_PLAY_STANDINGS_H
#define SOAK_PLAY_STANDINGS_H

#include "core/match/lineup.h"
#include "core/match/match.h"
#include "game/app/screen.h"
#include "net/wire/words.h"

typedef struct {
    Lineup lineup;
    Scoreboard scoreboard;
    int rounds_to_win;
    int winner;                       /* of the round just played, or NO_TEAM */
    char names[MAX_SEATS][NAME_SIZE]; /* of people online; otherwise empty */
} Standings;

/* `age` is how many ticks it has been on show. */
void standings_draw(App *app, const Standings *standings, int age);

#endif
