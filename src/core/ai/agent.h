/* A goal-driven bot. */
#ifndef SOAK_AI_AGENT_H
#define SOAK_AI_AGENT_H

#include "core/sim/world.h"

typedef struct {
    int seat;
} Agent;

#endif
