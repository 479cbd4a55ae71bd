#include "core/base/rng.h"

#include <assert.h>

Rng rng_seeded(uint64_t seed, int stream)
{
    Rng rng = {seed};
    rng.state = rng_next(&rng) + (uint64_t)stream;
    rng.state = rng_next(&rng);
    return rng;
}

uint64_t rng_next(Rng *rng)
{
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t mixed = rng->state;
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31);
}

int rng_below(Rng *rng, int limit)
{
    assert(limit > 0);
    return (int)(((rng_next(rng) >> 32) * (uint64_t)limit) >> 32);
}

bool rng_chance(Rng *rng, int percent)
{
    return rng_below(rng, 100) < percent;
}

void rng_shuffle(Rng *rng, uint8_t *values, int count)
{
    for (int last = count - 1; last > 0; last--) {
        int pick = rng_below(rng, last + 1);
        uint8_t picked = values[pick];
        values[pick] = values[last];
        values[last] = picked;
    }
}
