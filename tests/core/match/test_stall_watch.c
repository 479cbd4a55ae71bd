#include "core/match/stall_watch.h"
#include "support/scenario.h"
#include "support/test.h"

static Scenario scenario;

/* Walks right and left by turns, "stride" ticks each way. Returns the first stall's tick, or 0. */
static int first_stall(const char *rows, int stride, int drop_period)
{
    StallWatch watch = {0};
    scenario_start(&scenario, rows, NULL);
    scenario.world.players[0].immune_until = 5000;
    for (int tick = 1; tick <= 1500; tick++) {
        if (stride > 0) {
            scenario.inputs[0].move = (tick - 1) / stride % 2 ? DIR_LEFT : DIR_RIGHT;
        }
        scenario_run(&scenario, 1);
        if (drop_period > 0 && tick % drop_period == 0) {
            events_add(&scenario.events, EVENT_BALLOON_DROPPED, 0, cell_at(0, 0), 0);
        }
        if (stall_watch_tick(&watch, &scenario.world, &scenario.events)) {
            return tick;
        }
    }
    return 0;
}

static void ten_seconds_within_two_cells_is_a_stall_even_with_drops(void **state)
{
    assert_int_equal(first_stall("1....", 0, 0), STALL_STAY_TICKS);
    assert_int_equal(first_stall("1....", 15, 200), STALL_STAY_TICKS);
}

static void fifteen_seconds_of_pacing_is_a_stall_unless_something_comes_of_it(void **state)
{
    assert_in_range(first_stall("1....", 45, 0), STALL_PACE_TICKS, STALL_PACE_TICKS + 45);
    assert_int_equal(first_stall("1....", 45, 600), 0);
}

static void a_player_who_is_walled_in_does_not_stall(void **state)
{
    assert_int_equal(first_stall("1.x..", 15, 0), 0);
    assert_int_equal(first_stall("1#...", 0, 0), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_seconds_within_two_cells_is_a_stall_even_with_drops),
        cmocka_unit_test(fifteen_seconds_of_pacing_is_a_stall_unless_something_comes_of_it),
        cmocka_unit_test(a_player_who_is_walled_in_does_not_stall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
