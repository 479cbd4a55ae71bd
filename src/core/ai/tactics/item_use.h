/* Items that take a decision to use: the shield, dart and banana, the kick and the glove. Each use
 * is tried out on a scratch world first. (The needle is in plan/in_bubble.h.) */
#ifndef SOAK_TACTICS_ITEM_USE_H
#define SOAK_TACTICS_ITEM_USE_H

#include "core/ai/plan/intent.h"

typedef struct {
    int next_try_at; /* a search that found nothing is not repeated at once */
} ItemUse;

/* Replaces the intent if an item would catch an enemy or slow one down. */
void item_use_to_attack(ItemUse *items, const Situation *situation, Intent *intent);
/* Replaces the intent if an item would save an agent whom no step can. */
void item_use_to_survive(ItemUse *items, const Situation *situation, Intent *intent);

#endif
