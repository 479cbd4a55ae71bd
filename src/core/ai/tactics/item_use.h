/* Items that take a decision to use: the shield, dart and banana, the kick and the glove. Each use
 * is tried out on a scratch world first. (The needle is in in_bubble.h.) */
#ifndef SOAK_TACTICS_ITEM_USE_H
#define SOAK_TACTICS_ITEM_USE_H

#include "core/ai/bots/agent.h"

/* Replaces the intent if an item would catch an enemy or slow one down. */
void item_use_to_attack(Agent *agent, Intent *intent);
/* Replaces the intent if an item would save an agent whom no step can. */
void item_use_to_survive(Agent *agent, Intent *intent);

#endif
