#include "game/playback/playback.h"

#include "game/draw/hud/hud_parts.h"
#include "game/support/recorded.h"
#include "support/test.h"

static Replay replay;
static Playback playback;

static int set_up(void **state)
{
    Error error;
    replay = recorded_match("random+random,random+random", 2, 1);
    return playback_open(&playback, &replay, &error) != REPLAY_OK;
}

static int tear_down(void **state)
{
    playback_close(&playback);
    replay_free(&replay);
    return 0;
}

static void run(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        playback_tick(&playback, NULL);
    }
}

static void speeds_run_from_a_quarter_to_eight_times(void **state)
{
    static const int TICKS_IN_TWENTY[] = {5, 10, 20, 40, 80, 160};
    for (int speed = SPEED_QUARTER; speed <= SPEED_EIGHTFOLD; speed++) {
        playback_seek(&playback, 0, 0);
        playback.speed = (PlaybackSpeed)speed;
        run(20);
        assert_int_equal(playback.player->match.world.tick, TICKS_IN_TWENTY[speed]);
    }
}

static void a_step_pauses_and_a_step_back_undoes_it_exactly(void **state)
{
    run(100);
    uint64_t hash = world_hash(&playback.player->match.world);

    playback_step(&playback, NULL, 1);
    run(10);
    assert_int_equal(playback.player->match.world.tick, 101);

    playback_step(&playback, NULL, -1);
    assert_int_equal(world_hash(&playback.player->match.world), hash);
}

static void steps_cross_between_rounds_and_stop_at_the_ends(void **state)
{
    playback_step(&playback, NULL, -1);
    assert_int_equal(playback.player->match.world.tick, 0);

    playback_seek(&playback, 1, 0);
    playback_step(&playback, NULL, -1);
    assert_int_equal(world_hash(&playback.player->match.world), replay.rounds[0].final_hash);
    playback_step(&playback, NULL, 1);
    assert_int_equal(playback.player->match.round, 1);
    assert_int_equal(playback.player->match.world.tick, 0);

    playback_seek(&playback, 1, REPLAY_MAX_TICKS);
    playback_step(&playback, NULL, 1);
    assert_int_equal(world_hash(&playback.player->match.world), replay.rounds[1].final_hash);
}

static void slow_motion_glides_and_never_jumps_back(void **state)
{
    static App app;
    Lang *lang = lang_create();
    app.lang = lang;
    playback.speed = SPEED_QUARTER;
    float before = -1;
    for (int frame = 0; frame < 40; frame++) {
        run(frame % 2 == 0);
        app.fraction = frame % 2 == 0 ? 0 : 0.5f;
        float now =
            (float)playback.player->match.world.tick + playback_hud(&playback, &app).fraction;
        assert_true(frame == 0 || (now - before > 0.12f && now - before < 0.13f));
        before = now;
    }
    lang_destroy(lang);
}

static void after_a_seek_each_card_gives_the_reason_that_it_had_in_play(void **state)
{
    static App app;
    Playback played;
    Error error;
    Lang *lang = lang_create();
    app.lang = lang;
    assert_int_equal(playback_open(&played, &replay, &error), REPLAY_OK);
    int most_lines = 0;
    while (played.ticks_after == 0) {
        playback_tick(&played, NULL);
        if (played.player->match.world.tick % 50 != 0 && played.ticks_after == 0) {
            continue;
        }
        playback_seek(&playback, 0, played.player->match.world.tick);
        MatchHud huds[] = {playback_hud(&played, &app), playback_hud(&playback, &app)};
        for (int seat = 0; seat < replay.lineup.roster.seat_count; seat++) {
            Phrase expected[MAX_REASON_LINES];
            Phrase lines[MAX_REASON_LINES];
            int count = hud_reason(&huds[0], seat, expected);
            assert_int_equal(hud_reason(&huds[1], seat, lines), count);
            for (int i = 0; i < count; i++) {
                assert_string_equal(lines[i].text, expected[i].text);
            }
            most_lines = int_max(most_lines, count);
        }
    }
    assert_int_equal(most_lines, MAX_REASON_LINES);
    playback_close(&played);
    lang_destroy(lang);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(speeds_run_from_a_quarter_to_eight_times, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_step_pauses_and_a_step_back_undoes_it_exactly, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(steps_cross_between_rounds_and_stop_at_the_ends, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(slow_motion_glides_and_never_jumps_back, set_up, tear_down),
        cmocka_unit_test_setup_teardown(after_a_seek_each_card_gives_the_reason_that_it_had_in_play,
                                        set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
