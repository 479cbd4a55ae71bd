/* What an agent makes of the world that it has noticed: the terrain, the virtual map, and how far
 * everything is. Every task reads it. Each part is worked out again only when it has changed. */
#ifndef SOAK_PLAN_SITUATION_H
#define SOAK_PLAN_SITUATION_H

#include "core/ai/plan/walker.h"
#include "core/ai/sense/perception.h"

typedef struct {
    int now;
    Cell cell;
    Walker walker;
    Terrain terrain;
    VirtualMap map;
    CellSet routable;          /* what it could get to, given time to break crates */
    CellSet doomed;            /* what the tide takes too soon to be worth going to */
    CellSet walkable;          /* what it can enter right now */
    uint8_t steps[CELL_COUNT]; /* through those cells, or UNREACHABLE */
    int revision;              /* goes up whenever the virtual map is rebuilt */
    uint64_t balloons_seen;    /* a digest, to tell when to rebuild it */
} Situation;

void situation_update(Situation *situation, const Perception *perception, const Traits *traits);

/* The tick at which it could be at a cell, water aside; NEVER or later if crates or balloons are in
 * the way. */
int situation_arrival(const Situation *situation, Cell cell);

#endif
