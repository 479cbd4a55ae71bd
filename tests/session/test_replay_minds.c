#include "core/ai/bots/mind.h"
#include "session/replay_minds.h"
#include "support/recorder.h"
#include "support/test.h"

#include <limits.h>

enum { LENGTH = 900 };

static Recorder *recorder;
static ReplayMinds *minds;
static Mind lived[LENGTH + 1];

static int tear_down(void **state)
{
    replay_minds_destroy(minds);
    recorder_free(recorder);
    return 0;
}

static void start(const char *teams)
{
    recorder = recorder_start(teams, 15);
    minds = replay_minds_create(&recorder->replay);
    assert_non_null(minds);
    recorder_start_round(recorder, 7);
}

static void assert_as_lived(int tick)
{
    Mind mind;
    assert_int_equal(replay_minds_follow(minds, 0, tick, INT_MAX), MINDS_READY);
    mind_read(&mind, replay_minds_agent(minds, 1));
    assert_int_equal(mind.task_count, lived[tick].task_count);
    assert_int_equal(mind.tasks[0].priority, lived[tick].tasks[0].priority);
    assert_int_equal(mind.route_length, lived[tick].route_length);
    assert_memory_equal(mind.route, lived[tick].route, (size_t)mind.route_length);
    assert_memory_equal(mind.wet_in, lived[tick].wet_in, sizeof mind.wet_in);
}

static void a_mind_is_as_it_was_in_play_wherever_the_replay_is_sent(void **state)
{
    static const int TICKS[] = {1, 2, 700, 699, 120, 121, 119, LENGTH, 360, 850};
    start("random,expert+normal");
    for (int tick = 1; tick <= LENGTH; tick++) {
        recorder_run(recorder, 1);
        mind_read(&lived[tick], &recorder->arbiter.bots.agents[1]);
    }
    recorder_run(recorder, WHOLE_ROUND);
    recorder_start_round(recorder, 8);
    recorder_run(recorder, 200);

    for (int i = 0; i < COUNT_OF(TICKS); i++) {
        assert_as_lived(TICKS[i]);
    }
    assert_int_equal(replay_minds_follow(minds, 1, 200, INT_MAX), MINDS_READY);
    assert_as_lived(500);
    assert_null(replay_minds_agent(minds, 0));
}

static void a_long_seek_is_followed_a_little_at_a_time(void **state)
{
    start("normal,normal");
    recorder_run(recorder, 250);

    assert_int_equal(replay_minds_follow(minds, 0, 250, 100), MINDS_CATCHING_UP);
    assert_int_equal(replay_minds_follow(minds, 0, 250, 100), MINDS_CATCHING_UP);
    assert_int_equal(replay_minds_follow(minds, 0, 250, 100), MINDS_READY);
    assert_int_equal(replay_minds_follow(minds, 0, 249, 100), MINDS_READY);
}

static void baselines_have_no_mind(void **state)
{
    start("random,idle");
    recorder_run(recorder, 10);

    assert_int_equal(replay_minds_follow(minds, 0, 10, INT_MAX), MINDS_NO_BOTS);
}

static void minds_are_shown_only_until_a_bot_presses_something_else(void **state)
{
    start("normal,normal");
    recorder_run(recorder, 300);
    recorder->arbiter.bots.kinds[1] = SEAT_RANDOM;
    recorder_run(recorder, 300);

    assert_int_equal(replay_minds_follow(minds, 0, 600, INT_MAX), MINDS_PARTED);
    assert_in_range(replay_minds_parted_at(minds), 300, 400);
    assert_int_equal(replay_minds_follow(minds, 0, 300, INT_MAX), MINDS_READY);
    assert_int_equal(replay_minds_follow(minds, 0, 500, 0), MINDS_PARTED);
}

static void older_rules_show_that_it_was_an_older_version(void **state)
{
    start("random,random");
    recorder_run(recorder, 300);
    recorder->replay.lineup.kinds[0] = SEAT_NORMAL;
    recorder->replay.rules.revision = REVISION_FIRST;

    assert_int_equal(replay_minds_follow(minds, 0, 300, INT_MAX), MINDS_OLDER_RULES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_mind_is_as_it_was_in_play_wherever_the_replay_is_sent,
                                  tear_down),
        cmocka_unit_test_teardown(a_long_seek_is_followed_a_little_at_a_time, tear_down),
        cmocka_unit_test_teardown(baselines_have_no_mind, tear_down),
        cmocka_unit_test_teardown(minds_are_shown_only_until_a_bot_presses_something_else,
                                  tear_down),
        cmocka_unit_test_teardown(older_rules_show_that_it_was_an_older_version, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
