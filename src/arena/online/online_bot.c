#include "arena/online/online_bot.h"

#include <string.h>

enum { MUST_RESTART = -1 };

void online_bot_start(OnlineBot *bot, SeatKind kind, int seat, int delay, uint64_t seed)
{
    bot->kind = kind;
    bot->seat = seat;
    bot->delay = delay;
    bot->seed = seed;
    bot->cuts = MUST_RESTART;
}

static Input *pending_at(OnlineBot *bot, int step)
{
    return &bot->pending[step % COUNT_OF(bot->pending)];
}

/* It is briefed on the confirmed world, since that is where its news goes on from. */
static void restart(OnlineBot *bot, const SessionFrame *frame)
{
    Lineup alone = *frame->lineup;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        alone.kinds[seat] = seat == bot->seat ? bot->kind : SEAT_IDLE;
    }
    bots_start(&bot->bots, &frame->confirmed->world, &alone, bot->seed++);
    bot->cuts = frame->cuts;
    bot->news_tick = frame->confirmed->world.tick;
    bot->next_step = match_steps_played(frame->shown) + bot->delay;
    memset(bot->pending, 0, sizeof bot->pending);
}

/* To the moment that its next input is for. A bot that steered by the past would miss its turns. */
static void play_pending(OnlineBot *bot, MatchState *match)
{
    for (int i = 0; i < bot->delay; i++) {
        Input inputs[MAX_SEATS] = {{0}};
        Events events;
        inputs[bot->seat] = *pending_at(bot, match_steps_played(match));
        match_step(match, inputs, &events);
    }
}

Input online_bot_decide(OnlineBot *bot, const SessionFrame *frame)
{
    if (bot->cuts != frame->cuts) {
        restart(bot, frame);
    }
    int step = match_steps_played(frame->shown) + bot->delay;
    Input last = *pending_at(bot, bot->next_step + COUNT_OF(bot->pending) - 1);
    if (step < bot->next_step) {
        return (Input){.move = last.move}; /* held: the session has kept any press */
    }
    /* In a jump, the session gave the press to the last step. */
    for (int jumped = bot->next_step - 1; jumped >= 0 && jumped < step; jumped++) {
        *pending_at(bot, jumped) = jumped == step - 1 ? last : (Input){.move = last.move};
    }
    MatchState ahead = *frame->shown;
    Input inputs[MAX_SEATS] = {{0}};
    play_pending(bot, &ahead);
    if (match_phase(&ahead) == MATCH_PLAYING) {
        bots_decide(&bot->bots, &ahead.world, NULL, inputs);
    }
    bot->next_step = step + 1;
    *pending_at(bot, step) = inputs[bot->seat];
    return inputs[bot->seat];
}

void online_bot_hear(OnlineBot *bot, const ConfirmedTick *tick)
{
    const World *world = &tick->match->world;
    /* A repair skips or repeats ticks, with no cut. */
    if (bot->cuts == MUST_RESTART || world->tick != ++bot->news_tick) {
        bot->cuts = MUST_RESTART;
        return;
    }
    bots_post_news(&bot->bots, world, tick->events);
}
