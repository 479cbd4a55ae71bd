#include "support/bout.h"

#include "core/base/words.h"
#include "support/test.h"

#include <stdio.h>

void bout_start(Bout *bout, const Stage *stage, const char *kinds)
{
    memset(bout, 0, sizeof *bout);
    Lineup lineup = {0};
    for (int seat = 0; seat < stage->world.seat_count; seat++) {
        char word[16] = "";
        int length = (int)strcspn(kinds, " ");
        (void)snprintf(word, sizeof word, "%.*s", length, kinds);
        kinds += length + (kinds[length] == ' ');
        int kind = word_find(word, seat_kind_name, SEAT_KIND_COUNT);
        assert_true(kind >= 0);
        lineup_add(&lineup, (SeatKind)kind, stage->world.players[seat].team, CHARACTER_FROG);
    }
    arbiter_resume(&bout->arbiter, &stage->world, &lineup, 1);
}

void bout_start_round(Bout *bout, const Map *map, const char *teams, const Rules *rules,
                      uint64_t seed)
{
    memset(bout, 0, sizeof *bout);
    Lineup lineup;
    Error error;
    assert_true(lineup_parse(&lineup, teams, SEAT_HUMAN, &error));
    arbiter_start(&bout->arbiter, map, &lineup, rules, seed);
}

void bout_run(Bout *bout, int ticks)
{
    Arbiter *arbiter = &bout->arbiter;
    for (; ticks > 0; ticks--) {
        arbiter_tick(arbiter, bout->held);
        scoreboard_count(&bout->scores, &arbiter->world, &arbiter->events);
        for (int i = 0; i < arbiter->events.count; i++) {
            bout->counts[arbiter->events.list[i].type]++;
            bout->last[arbiter->events.list[i].type] = arbiter->events.list[i];
        }
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            bout->held[seat].drop = bout->held[seat].use = false;
        }
    }
}

int bout_run_until(Bout *bout, EventType type, int limit)
{
    int before = bout->counts[type];
    for (int ticks = 1; ticks <= limit; ticks++) {
        bout_run(bout, 1);
        if (bout->counts[type] > before) {
            return ticks;
        }
    }
    fail_msg("no event of type %d in %d ticks", (int)type, limit);
    return limit;
}

void bout_finish(Bout *bout)
{
    while (!bout->arbiter.world.is_over) {
        bout_run(bout, 1);
    }
}

const Player *bout_player(const Bout *bout, int seat)
{
    return &bout->arbiter.world.players[seat];
}

const Task *bout_task(const Bout *bout, int seat)
{
    return &bout->arbiter.agents[seat].queue.tasks[0];
}
