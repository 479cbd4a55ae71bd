/* Runs one round. The arbiter places the players, gathers one Input from every seat, ticks the
 * world, and passes what happened to the agents as messages. It is large (it holds eight agents),
 * so keep it off the stack. */
#ifndef SOAK_MATCH_ARBITER_H
#define SOAK_MATCH_ARBITER_H

#include "core/ai/bots/agent.h"
#include "core/ai/bots/baseline.h"
#include "core/match/lineup.h"

typedef struct {
    World world;
    Events events;           /* of the last tick */
    Input inputs[MAX_SEATS]; /* of the last tick, bots' too: what a replay records */
    Lineup lineup;
    Agent agents[MAX_SEATS];
    RandomBot random_bots[MAX_SEATS];
} Arbiter;

void arbiter_start(Arbiter *arbiter, const Map *map, const Lineup *lineup, const Rules *rules,
                   uint64_t seed);
/* Takes up a round from any snapshot, and briefs new agents on it. */
void arbiter_resume(Arbiter *arbiter, const World *world, const Lineup *lineup, uint64_t seed);
/* `outside` is read for human and remote seats only, and may be NULL if there are none. */
void arbiter_tick(Arbiter *arbiter, const Input outside[]);

/* The two halves of arbiter_tick: fill `inputs`, then play them. */
void arbiter_gather(Arbiter *arbiter, const Input outside[]);
void arbiter_play(Arbiter *arbiter);

#endif
