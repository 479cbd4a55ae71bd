/* Getting somewhere: following the A* route, breaking the crates on it, and waiting for blasts that
 * cannot be crossed in time. All tasks but Escape move by it. */
#ifndef SOAK_PLAN_TRAVEL_H
#define SOAK_PLAN_TRAVEL_H

#include "core/ai/bots/agent.h"

typedef enum {
    TRAVEL_TO_STAY,  /* a goal in a coming blast is waited for */
    TRAVEL_TO_TOUCH, /* it is worth a dash in and out */
} TravelAim;

Intent travel_to(Agent *agent, Cell goal, TravelAim aim);
/* Shuns the first obstacle on the route for a while. */
void travel_find_another_way(Agent *agent);
/* Drops a balloon here if the drop check allows, and starts the dash for cover. */
bool travel_try_drop(Agent *agent, Intent *intent);
/* Makes a dash along `path` and on to a safe refuge, if there is time for all of it. */
bool travel_try_dash(Agent *agent, const VirtualMap *map, const Path *path);

#endif
