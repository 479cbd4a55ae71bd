/* Gives each round of a match its map, from wherever the caller keeps them. */
#ifndef SOAK_SESSION_MAP_SOURCE_H
#define SOAK_SESSION_MAP_SOURCE_H

#include "core/sim/maps/map.h"

typedef struct {
    void (*pick)(const void *context, uint64_t round_seed, int seat_count, MapEntry *picked);
    const void *context; /* must outlast whatever it is given to */
} MapSource;

/* The same map for every round. */
MapSource map_source_of(const MapEntry *map);

#endif
