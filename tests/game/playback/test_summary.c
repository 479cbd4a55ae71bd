#include "game/playback/summary.h"
#include "game/support/driver.h"

static void a_length_does_not_read_as_a_score_and_a_result_has_its_rounds(void **state)
{
    App *app = driver_launch("");
    ReplayRound rounds[] = {{.is_finished = true, .winner = 2, .tick_count = 22 * TICKS_PER_SECOND},
                            {.is_finished = true, .winner = 0, .tick_count = 60 * TICKS_PER_SECOND},
                            {.winner = NO_TEAM}};
    Replay replay = {
        .rules = {.mode = MODE_SCORE, .rounds_to_win = 2}, .round_count = 1, .rounds = rounds};
    lineup_add(&replay.lineup, SEAT_HUMAN, 0, CHARACTER_FROG);
    lineup_add(&replay.lineup, SEAT_EASY, 2, CHARACTER_FROG);
    assert_string_equal(summary_facts(app->lang, &replay).text, "Score mode · 22 s long");
    assert_string_equal(summary_full_result(app->lang, &replay).text, "Round to Green");
    replay.round_count = 2;
    assert_string_equal(summary_facts(app->lang, &replay).text, "Score mode · 1 min 22 s long");
    assert_string_equal(summary_full_result(app->lang, &replay).text, "Left after round 2");
    replay.round_count = 3;
    assert_string_equal(summary_full_result(app->lang, &replay).text, "Left during round 3");
    rounds[2] = rounds[0];
    assert_string_equal(summary_full_result(app->lang, &replay).text, "Green wins, 2 rounds of 3");
    assert_string_equal(summary_heading(app->lang, &replay, "Village").text,
                        "Result: Green wins · Village");
    launch_end(app);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_length_does_not_read_as_a_score_and_a_result_has_its_rounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
