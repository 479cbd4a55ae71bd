/* What a trapped agent can still do: use a needle, or crawl towards help. */
#ifndef SOAK_PLAN_IN_BUBBLE_H
#define SOAK_PLAN_IN_BUBBLE_H

#include "core/ai/plan/intent.h"

Intent in_bubble_decide(const Situation *situation);

#endif
