/* Runs one bare round, with no countdown and no score, as the arena and the tests want it. The
 * arbiter places the players, gathers one Input from every seat, ticks the world, and posts what
 * happened to the bots. It holds a Bots, so keep it off the stack. */
#ifndef SOAK_MATCH_ARBITER_H
#define SOAK_MATCH_ARBITER_H

#include "core/match/bots.h"

typedef struct {
    World world;
    Events events;           /* of the last tick */
    Input inputs[MAX_SEATS]; /* of the last tick, bots' too: what a replay records */
    Bots bots;
} Arbiter;

void arbiter_start(Arbiter *arbiter, const Map *map, const Lineup *lineup, const Rules *rules,
                   uint64_t seed);
/* Takes up a round from any snapshot. */
void arbiter_resume(Arbiter *arbiter, const World *world, const Lineup *lineup, uint64_t seed);
/* `outside` is read for human and remote seats only, and may be NULL if there are none. */
void arbiter_tick(Arbiter *arbiter, const Input outside[]);

#endif
