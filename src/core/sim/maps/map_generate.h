/* Makes a full-size map with eight spawns from a seed. Every one is symmetric, has no ground that
 * stone cuts off, gives each spawn a like share of crates, and passes map_check. */
#ifndef SOAK_MAPS_MAP_GENERATE_H
#define SOAK_MAPS_MAP_GENERATE_H

#include "core/sim/maps/map.h"

/* The same seed gives the same map on every machine. */
void map_generate(Map *map, uint64_t seed);

#endif
