/* The scratch board that planning works on. For every cell it holds when water first reaches it,
 * and when it is dry for good. Times are ticks of the round, so a map stays true until a balloon
 * or the ground changes. */
#ifndef SOAK_PLAN_VIRTUAL_MAP_H
#define SOAK_PLAN_VIRTUAL_MAP_H

#include "core/ai/plan/forecast.h"

typedef struct {
    Forecast forecast;
    CellSet threatened;      /* wet now, or in a coming blast */
    Tick wet_at[CELL_COUNT]; /* NEVER if not threatened */
    Tick dry_at[CELL_COUNT]; /* 0 if not threatened */
    int stale_at;            /* when some standing water has dried */
} VirtualMap;

/* Water before `immune_until` is left out, for a player whom it cannot hurt. */
void virtual_map_build(VirtualMap *map, const World *world, int immune_until);
/* As it would be if the seat dropped a balloon on that open cell now. */
void virtual_map_build_with_drop(VirtualMap *map, const World *world, int seat, Cell cell);

static inline bool virtual_map_threatens(const VirtualMap *map, Cell cell)
{
    return cellset_has(&map->threatened, cell);
}

/* Adds a seat's balloon to a scratch world, if there is room for it. */
void scratch_drop(World *scratch, int seat, Cell cell, int fuse);

#endif
