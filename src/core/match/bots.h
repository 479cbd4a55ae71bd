/* All the bots of one round. Each tick they are asked for their inputs, and are then posted the
 * news, as messages. They read the world but keep nothing in it, so a room can run them and send
 * only what they pressed. It is large (it holds eight agents), so keep it off the stack. */
#ifndef SOAK_MATCH_BOTS_H
#define SOAK_MATCH_BOTS_H

#include "core/ai/bots/agent.h"
#include "core/ai/bots/baseline.h"
#include "core/match/lineup.h"

typedef struct {
    SeatKind kinds[MAX_SEATS];
    SeatMask agent_seats;
    Agent agents[MAX_SEATS];
    RandomBot random_bots[MAX_SEATS];
} Bots;

/* At any moment of a round: new agents are briefed on how it stands. */
void bots_start(Bots *bots, const World *world, const Lineup *lineup, uint64_t seed);
/* Gives a person's seat to a bot in mid-round, or back. The bot has no allies among the others. */
void bots_hand_over(Bots *bots, const World *world, int seat, SeatKind kind, uint64_t seed);
/* Fills `inputs` for every seat. Those of human and remote seats are copied from `outside`, which
 * may be NULL if there are none. */
void bots_decide(Bots *bots, const World *world, const Input outside[], Input inputs[]);
/* Call after every tick, with the world as it left it. */
void bots_post_news(Bots *bots, const World *world, const Events *events);

/* The input, or none from a seat that is out and of a kind that does not ride. */
Input input_unless_barred(SeatKind kind, const World *world, int seat, Input input);

#endif
