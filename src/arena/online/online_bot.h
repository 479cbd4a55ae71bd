/* A built-in bot in a client's seat. It looks at the shown world, as a person would, and is posted
 * news only of confirmed ticks, so that nothing it is told is ever undone. It holds a Bots, so keep
 * it off the stack. */
#ifndef SOAK_ONLINE_ONLINE_BOT_H
#define SOAK_ONLINE_ONLINE_BOT_H

#include "core/match/bots.h"
#include "net/client/client.h"

typedef struct {
    SeatKind kind;
    int seat, delay;
    uint64_t seed;
    Bots bots;
    int cuts;                            /* of the session, when it last started */
    int news_tick;                       /* the last that it was told of */
    int next_step;                       /* the first that it has no input for */
    Input pending[MOST_INPUT_DELAY + 1]; /* by step: pressed, but not yet shown */
} OnlineBot;

/* `delay` is the client's input delay. */
void online_bot_start(OnlineBot *bot, SeatKind kind, int seat, int delay, uint64_t seed);
/* What to give the session's next tick. */
Input online_bot_decide(OnlineBot *bot, const SessionFrame *frame);
void online_bot_hear(OnlineBot *bot, const ConfirmedTick *tick);

#endif
