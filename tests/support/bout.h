/* Bots at play on a Stage. Set the position up first, then hand it over:
 *
 *     stage_start(&stage, "1.x.2", NULL);
 *     bout_start(&bout, &stage, "normal idle");
 *     bout_run_until(&bout, EVENT_CRATE_BROKEN, 300);
 */
#ifndef SOAK_SUPPORT_BOUT_H
#define SOAK_SUPPORT_BOUT_H

#include "core/match/arbiter.h"
#include "core/match/scoreboard.h"
#include "support/stage.h"

typedef struct {
    Arbiter arbiter;
    Input held[MAX_SEATS]; /* for `human` seats; `drop` and `use` last for one tick */
    Scoreboard scores;
    int counts[EVENT_TYPE_COUNT];
    Event last[EVENT_TYPE_COUNT];
} Bout;

/* `kinds` names each seat's player, parted by spaces. */
void bout_start(Bout *bout, const Stage *stage, const char *kinds);
/* A whole round from the start, with `teams` as in --teams. */
void bout_start_round(Bout *bout, const Map *map, const char *teams, const Rules *rules,
                      uint64_t seed);
void bout_run(Bout *bout, int ticks);
/* Returns how many ticks that took; fails the test if `limit` ticks bring no such event. */
int bout_run_until(Bout *bout, EventType type, int limit);
void bout_finish(Bout *bout);

const Player *bout_player(const Bout *bout, int seat);
/* The seat's running task. */
const Task *bout_task(const Bout *bout, int seat);

#endif
