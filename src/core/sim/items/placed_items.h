/* The items that a map places itself, on the ground or in its crates. */
#ifndef SOAK_ITEMS_PLACED_ITEMS_H
#define SOAK_ITEMS_PLACED_ITEMS_H

#include "core/sim/world.h"

/* Call once the crates have been filled by chance. An item that the rules have no use for is left
 * out, and its crate keeps what it drew. */
void placed_items_deal(World *world, const Map *map);

#endif
