/* Water leaves its team's colour on the floor, and the team with the most floor at the limit wins.
 * Everyone comes back. World.scores counts each team's cells. */
#ifndef SOAK_MODES_PAINT_H
#define SOAK_MODES_PAINT_H

#include "core/sim/world.h"

/* A colour is as in World.paint: this, or 1 + a team. */
enum { PAINT_BARE = 0 };

/* What a team's lead over the best of the others gains, if it paints over a cell of that colour. */
int paint_gain(const World *world, int team, int colour);

#endif
