/* The way out that an agent keeps in hand. It drops a balloon, or walks into a coming blast, only
 * once it has a checked path to a safe refuge, and the Escape task then keeps to that path. */
#ifndef SOAK_PLAN_ESCAPE_PLAN_H
#define SOAK_PLAN_ESCAPE_PLAN_H

#include "core/ai/plan/drop_check.h"
#include "core/ai/plan/hooks.h"

enum { DROP_RECHECK_TICKS = 5 };

typedef struct {
    Path path;              /* the refuge last */
    Cell second_drop;       /* on the path: where to drop again, or NO_CELL */
    int next_drop_check_at; /* a refused drop is not checked again at once */
} EscapePlan;

/* The drop check for the agent where it stands, on the board as it is and not as noticed. */
bool escape_plan_check_drop(DropCheck *check, const Situation *situation);
/* Drops a balloon here if the drop check allows, and sets off for cover. */
bool escape_plan_try_drop(EscapePlan *plan, const Situation *situation, const Hooks *hooks,
                          Intent *intent);
/* Plans to go along `crossing` and on to a safe refuge, if there is time for all of it. */
bool escape_plan_try_crossing(EscapePlan *plan, const Situation *situation, const VirtualMap *map,
                              const Path *crossing);
/* Whether there is still time for the path, and it still ends somewhere safe. */
bool escape_plan_holds(const EscapePlan *plan, const Situation *situation);

static inline void escape_plan_abandon(EscapePlan *plan)
{
    plan->path.length = 0;
}

#endif
