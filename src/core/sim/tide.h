/* The sea that closes in late in a round. It floods the cells of a spiral at an even pace, so the
 * whole schedule follows from the board's size, the time limit and the starting corner. */
#ifndef SOAK_SIM_TIDE_H
#define SOAK_SIM_TIDE_H

#include "core/sim/modes/mode.h"

static inline bool tide_is_on(const World *world)
{
    return world->rules.tide && mode_of(&world->rules)->has_tide;
}

/* How many cells deep the sea comes in on every side. */
int tide_ring_count(const World *world);
/* How many cells the sea takes in all, and which is the nth, and when. */
int tide_length(const World *world);
Cell tide_cell(const World *world, int index);
int tide_flood_tick(const World *world, int index);

/* Whether the first warning mark has appeared. */
bool tide_has_started(const World *world);
/* The cells from index `world->flooded_count` up to this one carry a warning mark. */
int tide_marked_end(const World *world);
/* The cells that stay dry. */
CellSet tide_island(const World *world);

/* Puts a wall on the cell, and does away with all that lay there. Players are left to the caller.
 */
void tide_bury(World *world, Cell cell, Tile tile, Events *events);
void tide_advance(World *world, Events *events);

#endif
