/* Settles on merit a round that nobody has won outright: most players in, then most enemies caught,
 * then most balloons aimed at one, then most crates broken. Dodging earns nothing, so whoever is
 * behind has to attack. */
#ifndef SOAK_MODES_TIEBREAK_H
#define SOAK_MODES_TIEBREAK_H

#include "core/sim/world.h"

typedef struct {
    int team;    /* NO_TEAM if they are level, or `tiebreak` is off */
    Merit merit; /* the one that parts it from the last of the others; NO_MERIT if none had to */
} Lead;

/* Adds to World.merits what this tick's events have earned. */
void merits_count(World *world, const Events *events);
int team_merit(const World *world, int team, Merit merit);
/* Who is ahead among the teams, a bit each. */
Lead tiebreak_lead(const World *world, unsigned teams);
/* Those of the teams that have the highest count. */
unsigned teams_with_most(unsigned teams, const int16_t counts[MAX_TEAMS]);
const char *merit_name(int merit);

#endif
