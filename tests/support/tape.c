#include "support/tape.h"

#include "core/sim/map_generate.h"
#include "support/test.h"

#include <stdlib.h>

Tape *tape_start(const char *teams, int round_seconds)
{
    Lineup lineup;
    Error error;
    Rules rules = rules_default();
    rules.mode = MODE_SCORE;
    rules.round_seconds = (int16_t)round_seconds;
    assert_true(lineup_parse(&lineup, teams, SEAT_HUMAN, &error));
    Tape *tape = calloc(1, sizeof *tape);
    assert_non_null(tape);
    replay_init(&tape->replay, &lineup, &rules, 1700000000);
    return tape;
}

void tape_free(Tape *tape)
{
    replay_free(&tape->replay);
    free(tape);
}

void tape_start_round(Tape *tape, uint64_t seed)
{
    Map map;
    map_generate(&map, seed);
    arbiter_start(&tape->arbiter, &map, &tape->replay.lineup, &tape->replay.rules, seed);
    assert_true(replay_record_round(&tape->replay, &map, "generated", seed));
}

void tape_run(Tape *tape, int ticks)
{
    Arbiter *arbiter = &tape->arbiter;
    for (int tick = 0; tick < ticks && !arbiter->world.is_over; tick++) {
        arbiter_tick(arbiter, NULL);
        assert_true(replay_record_tick(&tape->replay, arbiter->inputs, &arbiter->world));
    }
}
