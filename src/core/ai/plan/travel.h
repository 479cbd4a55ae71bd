/* Getting somewhere: following the A* route, breaking the crates on it, and waiting for blasts that
 * cannot be crossed in time. Every task moves by it, except to flee. */
#ifndef SOAK_PLAN_TRAVEL_H
#define SOAK_PLAN_TRAVEL_H

#include "core/ai/plan/escape_plan.h"
#include "core/ai/plan/route_plan.h"

typedef enum {
    TRAVEL_TO_STAY,  /* a goal in a coming blast is waited for */
    TRAVEL_TO_TOUCH, /* it is worth running in and out */
} TravelAim;

Intent travel_to(RoutePlan *plan, EscapePlan *escape, const Situation *situation,
                 const Hooks *hooks, Cell goal, TravelAim aim);
/* The start of the path, as far as the first cell to stop on that is in no blast. False if it has
 * none. */
bool travel_find_crossing(Path *crossing, const Path *path, const Terrain *terrain,
                          const VirtualMap *map);

#endif
