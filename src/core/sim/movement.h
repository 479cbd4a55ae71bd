/* How players move: walking, sliding round corners, slipping on peels, gliding on ice, riding
 * conveyors and going through pipes, and the kicks and pushes that come of walking into things. */
#ifndef SOAK_SIM_MOVEMENT_H
#define SOAK_SIM_MOVEMENT_H

#include "core/sim/world.h"

/* Moves a body by up to `distance` units, and changes nothing else. Returns the cell that it ended
 * up leaning on, or NO_CELL. Bots use it to try a move out on a copy of themselves. */
Cell movement_advance(const World *world, Player *player, Direction dir, int distance);

/* Whether walking into a balloon on that cell would kick it. On ice it takes no boot. */
static inline bool movement_kicks(const World *world, const Player *player, Cell cell)
{
    return world_has_balloon(world, cell) && (player->can_kick || world->tiles[cell] == TILE_ICE);
}

void players_move(World *world, const Input inputs[], Events *events);

#endif
