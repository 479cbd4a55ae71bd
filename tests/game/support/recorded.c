#include "game/support/recorded.h"

#include "core/match/arbiter.h"
#include "support/scenario.h"
#include "support/test.h"

Replay recorded_match(const char *teams, int rounds, uint64_t seed)
{
    static Arbiter arbiter;
    Map map = scenario_map("name = Puddle\n"
                           "1..5..3\n"
                           ".#.x.#.\n"
                           "7.....8\n"
                           ".#.x.#.\n"
                           "4..6..2\n");
    Rules rules = rules_default();
    Lineup lineup;
    Error error;
    assert_true(lineup_parse(&lineup, teams, SEAT_HUMAN, &error));
    Replay replay;
    replay_init(&replay, &lineup, &rules, RECORDED_DATE);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        lineup.kinds[seat] = lineup.kinds[seat] == SEAT_HUMAN ? SEAT_RANDOM : lineup.kinds[seat];
    }
    for (int round = 0; round < rounds; round++, seed++) {
        arbiter_start(&arbiter, &map, &lineup, &rules, seed);
        assert_true(replay_record_round(&replay, &map, "", seed));
        while (!arbiter.world.is_over) {
            arbiter_tick(&arbiter, NULL);
            assert_true(replay_record_tick(&replay, arbiter.inputs, &arbiter.world));
        }
    }
    return replay;
}
