#include "core/sim/modes/showdown.h"
#include "support/scenario.h"
#include "support/test.h"

static Scenario scenario;
static World *const world = &scenario.world;
static Player *const first = &scenario.world.players[0];

#define FIELD ".......\n.....2.\n..1x...\n.......\n......."

static void skip_to_the_first_mark(void)
{
    world->tick = tide_flood_tick(world, 0) - TICKS_PER_SECOND - 1;
    scenario_run(&scenario, 1);
}

static void rocks_are_marked_for_a_second_and_rise_with_the_first_flood(void **state)
{
    scenario_start(&scenario, FIELD, NULL);
    world->tide_corner = 0;
    assert_true(cellset_is_empty(showdown_marked_rocks(world)));
    skip_to_the_first_mark();
    assert_int_equal(cellset_count(showdown_marked_rocks(world)), 2);
    assert_int_equal(scenario_run_until(&scenario, EVENT_ROCK_ROSE, 100), TICKS_PER_SECOND);
    assert_string_equal(scenario_picture(&scenario),
                        "~......\n.......\n..#.#..\n.......\n.......\n");
    assert_true(cellset_is_empty(showdown_marked_rocks(world)));
}

static void a_rock_sets_a_player_aside_unhurt_and_sinks_a_balloon(void **state)
{
    scenario_start(&scenario, FIELD, NULL);
    skip_to_the_first_mark();
    scenario_balloon(&scenario, 4, 2, 0, 1, 100);
    scenario_run_until(&scenario, EVENT_ROCK_ROSE, 100);
    assert_int_equal(first->state, PLAYER_FREE);
    assert_int_equal(cell_distance(player_cell(first), cell_at(2, 2)), 1);
    assert_true(player_is_immune(world, first));
    assert_int_equal(world->balloon_count, 0);
    assert_int_equal(scenario.counts[EVENT_BALLOON_BURST], 0);
}

static void on_any_board_the_island_stays_in_one_piece_and_has_a_rock(void **state)
{
    for (int i = 0; i < 11 * 9; i++) {
        World board = {.width = 5 + i % 11, .height = 5 + i / 11, .rules = rules_default()};
        board.tick = tide_flood_tick(&board, 0) - 1;
        CellSet rocks = showdown_marked_rocks(&board);
        CellSet ground = cellset_minus(tide_island(&board), rocks);
        assert_false(cellset_is_empty(rocks));
        assert_true(
            cellset_equals(cellset_flood(cellset_of(showdown_haven(&board)), ground), ground));
    }
}

static void balloons_and_range_grow_every_three_seconds_from_half_tide(void **state)
{
    scenario_start(&scenario, FIELD, NULL);
    world->rules.items = ITEMS_NONE;
    skip_to_the_first_mark();
    scenario_run_until(&scenario, EVENT_POWER_SURGED, 2000);
    assert_int_equal(world->flooded_count, tide_length(world) / 2 + 1);
    assert_int_equal(first->stats[STAT_BALLOONS], 2);
    assert_int_equal(scenario_run_until(&scenario, EVENT_POWER_SURGED, 400), 3 * TICKS_PER_SECOND);
    assert_int_equal(first->stats[STAT_RANGE], 3);
    scenario_run_until(&scenario, EVENT_ROUND_OVER, 4000);
    assert_memory_equal(first->stats, ((uint8_t[]){6, 7, 5}), STAT_COUNT);
}

static void there_is_no_showdown_without_the_tide(void **state)
{
    scenario_start(&scenario, FIELD, NULL);
    world->rules.tide = 0;
    skip_to_the_first_mark();
    scenario_run_until(&scenario, EVENT_ROUND_OVER, 4000);
    assert_int_equal(scenario.counts[EVENT_ROCK_ROSE] + scenario.counts[EVENT_POWER_SURGED], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rocks_are_marked_for_a_second_and_rise_with_the_first_flood),
        cmocka_unit_test(a_rock_sets_a_player_aside_unhurt_and_sinks_a_balloon),
        cmocka_unit_test(on_any_board_the_island_stays_in_one_piece_and_has_a_rock),
        cmocka_unit_test(balloons_and_range_grow_every_three_seconds_from_half_tide),
        cmocka_unit_test(there_is_no_showdown_without_the_tide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
