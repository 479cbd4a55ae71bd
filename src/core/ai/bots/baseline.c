#include "core/ai/bots/baseline.h"

#include "core/sim/board/grid.h"

enum { SHORTEST_HOLD = 5, LONGEST_HOLD = 40, PRESS_PERCENT = 20 };

RandomBot random_bot_start(uint64_t seed, int seat)
{
    return (RandomBot){.rng = rng_seeded(seed, RNG_STREAM_FIRST_SEAT + seat)};
}

Input random_bot_decide(RandomBot *bot)
{
    if (--bot->ticks_left > 0) {
        return bot->held;
    }
    bot->ticks_left = SHORTEST_HOLD + rng_below(&bot->rng, LONGEST_HOLD - SHORTEST_HOLD + 1);
    bot->held.move = (uint8_t)rng_below(&bot->rng, DIR_COUNT);
    Input input = bot->held;
    input.drop = rng_chance(&bot->rng, PRESS_PERCENT);
    input.use = rng_chance(&bot->rng, PRESS_PERCENT);
    return input;
}
