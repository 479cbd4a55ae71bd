/* The gull that crosses the board now and then, and lets an item or two fall. */
#ifndef SOAK_ITEMS_GULL_H
#define SOAK_ITEMS_GULL_H

#include "core/sim/world.h"

/* In units; it starts and ends a cell outside the board. Only while `gull.arrived_at` is set. */
int gull_x(const World *world);
void gull_fly(World *world, Events *events);

#endif
