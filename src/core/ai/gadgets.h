/* Items that take a decision to use: the shield, dart and banana, the kick and the glove. Each use
 * is tried out on a scratch world first. (The needle is in in_bubble.h.) */
#ifndef SOAK_AI_GADGETS_H
#define SOAK_AI_GADGETS_H

#include "core/ai/agent.h"

/* Replaces the intent if an item would catch an enemy or slow one down. */
void gadgets_attack(Agent *agent, Intent *intent);
/* Replaces the intent if an item would save an agent whom no step can. */
void gadgets_save(Agent *agent, Intent *intent);

#endif
