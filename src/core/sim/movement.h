/* How players move: walking, sliding round corners, slipping on peels and riding conveyors, and
 * the kicks and pushes that come of walking into things. */
#ifndef SOAK_SIM_MOVEMENT_H
#define SOAK_SIM_MOVEMENT_H

#include "core/sim/world.h"

/* Moves a body by up to `distance` units, and changes nothing else. Returns the cell that it ended
 * up leaning on, or NO_CELL. Bots use it to try a move out on a copy of themselves. */
Cell movement_advance(const World *world, Player *player, Direction dir, int distance);

void players_move(World *world, const Input inputs[], Events *events);

#endif
