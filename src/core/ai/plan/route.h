/* A* across the board, weighted by what is in the way. Open floor costs 1, wood costs as much as
 * the detour that is worth taking round it, and stone is never entered. So a route prefers open
 * ground, and otherwise goes through the fewest crates. A pipe is one step. */
#ifndef SOAK_PLAN_ROUTE_H
#define SOAK_PLAN_ROUTE_H

#include "core/ai/plan/walker.h"

enum {
    FLOOR_COST = 1,
    BELT_COST = 2,
    CRATE_COST = 5,
    OCCUPIED_COST = 8,
    HAZARD_COST = 12, /* a curse or a peel, to be washed away first */
    SHUNNED_COST = 60,
};

typedef struct {
    Path path; /* the goal last */
    int cost;
} Route;

typedef struct {
    const Terrain *terrain;
    CellSet occupied; /* by a balloon, or by a teammate whose way it is */
    CellSet shunned;  /* cells that lately proved to be no way through */
} RouteBoard;

/* False, with an empty path, if there is no way. */
bool route_find(Route *route, const RouteBoard *board, const Walker *walker, Cell goal);

#endif
