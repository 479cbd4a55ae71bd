/* What a trapped agent can still do: use a needle, or crawl towards help. */
#ifndef SOAK_AI_IN_BUBBLE_H
#define SOAK_AI_IN_BUBBLE_H

#include "core/ai/agent.h"

Intent in_bubble_decide(const Agent *agent);

#endif
