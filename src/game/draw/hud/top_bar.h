/* What the strip above the board reads from the world, for whatever has to agree with it. */
#ifndef SOAK_HUD_TOP_BAR_H
#define SOAK_HUD_TOP_BAR_H

#include "core/sim/world.h"

/* In paint, the team's share of the floor. It is rounded up, so that one cell shows. */
int top_bar_floor_percent(const World *world, int team);

#endif
