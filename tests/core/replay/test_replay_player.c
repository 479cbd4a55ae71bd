#include "support/test.h"

#include "core/sim/maps/map_generate.h"
#include "support/recorder.h"

enum { ROUNDS = 2, ROUND_SECONDS = 45, LONGEST = 80 * TICKS_PER_SECOND };

/* What was so after one tick of the match as it was played. */
typedef struct {
    uint64_t hash;
    Scoreboard totals;
    int event_count;
} Witness;

static Witness witnesses[ROUNDS][LONGEST];

static Recorder *witnessed_match(void)
{
    Recorder *recorder = recorder_start("random+random,random+random", ROUND_SECONDS);
    const World *world = &recorder->arbiter.world;
    Scoreboard totals = {0};
    for (int round = 0; round < ROUNDS; round++) {
        recorder_start_round(recorder, 10 + round);
        witnesses[round][0] = (Witness){world_hash(world), totals, 0};
        while (!world->is_over) {
            recorder_run(recorder, 1);
            scoreboard_count(&totals, world, &recorder->arbiter.events);
            witnesses[round][world->tick] =
                (Witness){world_hash(world), totals, recorder->arbiter.events.count};
        }
    }
    return recorder;
}

static ReplayPlayer opened(const Replay *replay)
{
    ReplayPlayer player;
    Error error;
    assert_int_equal(replay_player_open(&player, replay, &error), REPLAY_OK);
    return player;
}

static void assert_at(const ReplayPlayer *player, int round, int tick)
{
    const Witness *witness = &witnesses[round][tick];
    assert_int_equal(player->match.round, round);
    assert_int_equal(player->match.world.tick, tick);
    assert_int_equal(world_hash(&player->match.world), witness->hash);
    assert_int_equal(player->events.count, witness->event_count);
    assert_memory_equal(&player->match.score, &witness->totals, sizeof witness->totals);
}

static void stepping_repeats_the_round_and_stops_at_its_end(void **state)
{
    Recorder *recorder = witnessed_match();
    ReplayPlayer player = opened(&recorder->replay);
    assert_at(&player, 0, 0);
    for (int tick = 1; tick <= recorder->replay.rounds[0].tick_count; tick++) {
        assert_true(replay_player_step(&player));
        assert_at(&player, 0, tick);
    }
    assert_false(replay_player_step(&player));
    assert_int_equal(player.events.count, 0);
    replay_player_close(&player);
    recorder_free(recorder);
}

static void a_seek_gives_the_world_the_events_and_the_totals_of_that_moment(void **state)
{
    static const int TICKS[] = {2400, 0, 1201, 1, 1200, 2700, 1199, 777};
    Recorder *recorder = witnessed_match();
    ReplayPlayer player = opened(&recorder->replay);
    for (int i = 0; i < COUNT_OF(TICKS) * ROUNDS; i++) {
        replay_player_seek(&player, i % ROUNDS, TICKS[i / ROUNDS]);
        assert_at(&player, i % ROUNDS, TICKS[i / ROUNDS]);
    }
    replay_player_seek(&player, 99, 99999);
    assert_at(&player, 1, recorder->replay.rounds[1].tick_count);
    replay_player_seek(&player, -1, -1);
    assert_at(&player, 0, 0);
    replay_player_close(&player);
    recorder_free(recorder);
}

static void every_trap_has_a_mark_on_its_tick(void **state)
{
    Recorder *recorder = witnessed_match();
    ReplayPlayer player = opened(&recorder->replay);
    int traps = 0;
    for (const ReplayMark *mark = player.marks; mark < player.marks + player.mark_count; mark++) {
        if (mark->event.type == EVENT_PLAYER_TRAPPED) {
            replay_player_seek(&player, mark->round, mark->tick);
            assert_int_equal(player.match.world.players[mark->event.seat].state, PLAYER_TRAPPED);
            assert_int_equal(player.match.world.players[mark->event.seat].state_since, mark->tick);
            traps++;
        }
    }
    assert_true(traps > 0);
    replay_player_seek(&player, ROUNDS, LONGEST);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        traps -= player.match.score.seats[seat].trapped;
    }
    assert_int_equal(traps, 0);
    replay_player_close(&player);
    recorder_free(recorder);
}

static void assert_out_of_sync(const Replay *replay, const char *cause)
{
    ReplayPlayer player;
    Error error;
    assert_int_equal(replay_player_open(&player, replay, &error), REPLAY_OUT_OF_SYNC);
    assert_contains(error.cause, cause);
}

static void a_replay_that_plays_differently_does_not_open(void **state)
{
    Recorder *recorder = witnessed_match();
    ReplayRound *rounds = recorder->replay.rounds;
    rounds[1].winner = rounds[1].winner == 0;
    assert_out_of_sync(&recorder->replay, "round 2 is out of sync");
    rounds[0].final_hash++;
    assert_out_of_sync(&recorder->replay, "round 1 is out of sync");
    rounds[0].sync_hashes[2]++;
    assert_out_of_sync(&recorder->replay, "round 1 is out of sync by tick 360");
    rounds[0].seed++;
    assert_out_of_sync(&recorder->replay, "round 1 is out of sync by tick 120");
    recorder_free(recorder);
}

static void a_replay_with_no_round_does_not_open(void **state)
{
    ReplayPlayer player;
    Error error;
    assert_int_equal(replay_player_open(&player, &(Replay){0}, &error), REPLAY_CUT_SHORT);
}

static void a_match_taken_over_is_the_old_one_up_to_then_and_the_new_one_after(void **state)
{
    static const int CUTS[] = {0, 1000, 1200};
    Recorder *original = witnessed_match();
    ReplayPlayer player = opened(&original->replay);
    for (int i = 0; i < COUNT_OF(CUTS); i++) {
        Recorder *sequel = recorder_start("idle,idle", 1);
        replay_player_seek(&player, 1, CUTS[i]);
        assert_true(replay_copy_until(&sequel->replay, &original->replay, 1, &player.match.world));
        assert_false(sequel->replay.rounds[1].is_finished);
        arbiter_resume(&sequel->arbiter, &player.match.world, &sequel->replay.lineup, 999);
        recorder_run(sequel, WHOLE_ROUND);

        ReplayPlayer again = opened(&sequel->replay);
        replay_player_seek(&again, 1, CUTS[i]);
        assert_at(&again, 1, CUTS[i]);
        replay_player_seek(&again, 1, LONGEST);
        assert_int_equal(world_hash(&again.match.world), world_hash(&sequel->arbiter.world));
        assert_int_not_equal(world_hash(&again.match.world), original->replay.rounds[1].final_hash);
        replay_player_close(&again);
        recorder_free(sequel);
    }
    replay_player_close(&player);
    recorder_free(original);
}

static void recording_refuses_a_gap_and_keeps_what_it_has(void **state)
{
    Recorder *recorder = recorder_start("random,random", 5);
    Arbiter *arbiter = &recorder->arbiter;
    recorder_start_round(recorder, 1);
    recorder_run(recorder, 10);
    arbiter_tick(arbiter, NULL);
    arbiter_tick(arbiter, NULL);
    Map map = recorder->replay.rounds[0].map;

    assert_false(replay_record_tick(&recorder->replay, arbiter->inputs, &arbiter->world));
    assert_false(replay_record_round(&recorder->replay, &map, "", 2));

    ReplayPlayer player = opened(&recorder->replay);
    assert_int_equal(replay_total_ticks(&recorder->replay), 10);
    replay_player_close(&player);
    recorder_free(recorder);
}

static void only_a_plain_map_id_is_kept(void **state)
{
    Recorder *recorder = recorder_start("idle,idle", 1);
    Map map;
    map_generate(&map, 1);
    assert_true(replay_record_round(&recorder->replay, &map, "../后院", 1));
    assert_string_equal(recorder->replay.rounds[0].map_id, "");
    recorder_free(recorder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stepping_repeats_the_round_and_stops_at_its_end),
        cmocka_unit_test(a_seek_gives_the_world_the_events_and_the_totals_of_that_moment),
        cmocka_unit_test(every_trap_has_a_mark_on_its_tick),
        cmocka_unit_test(a_replay_that_plays_differently_does_not_open),
        cmocka_unit_test(a_replay_with_no_round_does_not_open),
        cmocka_unit_test(a_match_taken_over_is_the_old_one_up_to_then_and_the_new_one_after),
        cmocka_unit_test(recording_refuses_a_gap_and_keeps_what_it_has),
        cmocka_unit_test(only_a_plain_map_id_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
