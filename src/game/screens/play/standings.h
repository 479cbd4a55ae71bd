/* The players on podiums, team by team in the order of a table of results, with its rows below. */
#ifndef SOAK_PLAY_STANDINGS_H
#define SOAK_PLAY_STANDINGS_H

#include "core/match/lineup.h"
#include "game/app/screen.h"
#include "game/gfx/geometry.h"
#include "game/screens/play/results_table.h"

typedef struct {
    const Lineup *lineup;
    const MatchState *match;
    const ResultsTable *table;
    int winner; /* of the round just played, or NO_TEAM */
    int age;    /* how many ticks it has been on show */
} Standings;

void standings_draw(App *app, const Standings *standings, Rect area);

#endif
