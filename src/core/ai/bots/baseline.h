/* The `random` baseline, for measuring and for shaking the rules out: it holds a random direction
 * for a random while, and now and then presses a button. (`idle` needs no code.) */
#ifndef SOAK_BOTS_BASELINE_H
#define SOAK_BOTS_BASELINE_H

#include "core/base/rng.h"
#include "core/sim/input.h"

typedef struct {
    Rng rng;
    Input held;
    int ticks_left;
} RandomBot;

RandomBot random_bot_start(uint64_t seed, int seat);
Input random_bot_decide(RandomBot *bot);

#endif
