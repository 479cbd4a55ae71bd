#include "session/map_source.h"

static void pick_the_one(const void *context, uint64_t round_seed, int seat_count, MapEntry *picked)
{
    (void)round_seed;
    (void)seat_count;
    *picked = *(const MapEntry *)context;
}

MapSource map_source_of(const MapEntry *map)
{
    return (MapSource){pick_the_one, map};
}
