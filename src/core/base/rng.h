/* A small seeded generator (SplitMix64) that gives the same numbers on every machine. The world,
 * each bot and the cosmetic effects own separate ones, so none can disturb another. */
#ifndef SOAK_BASE_RNG_H
#define SOAK_BASE_RNG_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

/* Generators with one seed and different streams are unrelated. */
enum {
    RNG_STREAM_CHARACTERS = -1,
    RNG_STREAM_WORLD,
    RNG_STREAM_MAP,
    RNG_STREAM_EFFECTS,
    RNG_STREAM_FIRST_SEAT,
};

Rng rng_seeded(uint64_t seed, int stream);
uint64_t rng_next(Rng *rng);
/* From 0 to limit - 1. */
int rng_below(Rng *rng, int limit);
bool rng_chance(Rng *rng, int percent);
void rng_shuffle(Rng *rng, uint8_t *values, int count);

#endif
