#include "support/recorder.h"

#include "core/sim/maps/map_generate.h"
#include "support/test.h"

#include <stdlib.h>

Recorder *recorder_start(const char *teams, int round_seconds)
{
    Lineup lineup;
    Error error;
    Rules rules = rules_default();
    rules.mode = MODE_SCORE;
    rules.round_seconds = (int16_t)round_seconds;
    assert_true(lineup_parse(&lineup, teams, SEAT_HUMAN, &error));
    Recorder *recorder = calloc(1, sizeof *recorder);
    assert_non_null(recorder);
    replay_init(&recorder->replay, &lineup, &rules, 1700000000);
    return recorder;
}

void recorder_free(Recorder *recorder)
{
    replay_free(&recorder->replay);
    free(recorder);
}

void recorder_start_round(Recorder *recorder, uint64_t seed)
{
    Map map;
    map_generate(&map, seed);
    arbiter_start(&recorder->arbiter, &map, &recorder->replay.lineup, &recorder->replay.rules,
                  seed);
    assert_true(replay_record_round(&recorder->replay, &map, "generated", seed));
}

void recorder_run(Recorder *recorder, int ticks)
{
    Arbiter *arbiter = &recorder->arbiter;
    for (int tick = 0; tick < ticks && !arbiter->world.is_over; tick++) {
        arbiter_tick(arbiter, NULL);
        assert_true(replay_record_tick(&recorder->replay, arbiter->inputs, &arbiter->world));
    }
}
