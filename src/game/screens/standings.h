/* The players of a match on podiums, team by team with the leaders first and highest, each with
 * their pops, rescues and items. */
#ifndef SOAK_SCREENS_STANDINGS_H
#define SOAK_SCREENS_STANDINGS_H

#include "core/match/match.h"
#include "game/screen.h"

/* The match's round must be over. `age` is how many ticks it has been on show. */
void standings_draw(App *app, const Match *match, int age);

#endif
