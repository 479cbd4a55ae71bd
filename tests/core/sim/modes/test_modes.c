#include "core/sim/tide.h"
#include "support/scenario.h"
#include "support/test.h"

static Scenario scenario;
static World *const world = &scenario.world;
static Player *const first = &scenario.world.players[0];

#define FIELD ".......\n.1...2.\n.......\n.3.5.4.\n...6..."

/* With bubbles off, so that a soaking is an exit. Seed 0 makes each team's first seat captain. */
static void start_mode(Mode mode, const char *teams)
{
    Rules rules = rules_default();
    rules.mode = (int16_t)mode;
    rules.bubbles = 0;
    scenario_start_with(&scenario, FIELD, teams, &rules, 0);
}

static void skip_to(int ticks_before_limit)
{
    world->tick = world_time_limit(world) - ticks_before_limit;
}

static void survival_goes_to_the_last_team_with_anyone_left(void **state)
{
    start_mode(MODE_SURVIVAL, "0112");
    scenario_soak(&scenario, 0, 1);
    scenario_soak(&scenario, 1, 3);
    assert_false(world->is_over);
    scenario_soak(&scenario, 3, 2);
    assert_true(world->is_over);
    assert_int_equal(world->winner, 1);
}

static void a_trapped_player_still_keeps_a_team_in_the_round(void **state)
{
    scenario_start(&scenario, FIELD, "01");
    scenario_soak(&scenario, 0, 1);
    scenario_soak(&scenario, 1, 0);
    assert_int_equal(scenario_run_until(&scenario, EVENT_ROUND_OVER, 400), 359);
    assert_int_equal(world->winner, 1);
}

static void the_time_limit_is_a_draw_and_nothing_moves_after_it(void **state)
{
    start_mode(MODE_SURVIVAL, "001");
    world->rules.tiebreak = 0;
    world->rules.tide = 0;
    skip_to(5);
    assert_int_equal(scenario_run_until(&scenario, EVENT_ROUND_OVER, 10), 5);
    assert_true(world->winner == NO_TEAM);
    uint64_t hash = world_hash(world);
    scenario_walk(&scenario, 0, DIR_UP, 5);
    assert_true(world_hash(world) == hash);
    assert_int_equal(scenario.events.count, 0);
}

static void score_gives_a_point_for_an_enemy_and_takes_one_for_ones_own(void **state)
{
    start_mode(MODE_SCORE, "0101");
    scenario_soak(&scenario, 1, 0);
    assert_int_equal(world->scores[0], 1);
    scenario_soak(&scenario, 2, 0);
    scenario_soak(&scenario, 0, 0);
    assert_true(world->scores[0] == -1 && world->scores[1] == 0);
    assert_false(world->is_over);
}

static void the_point_goes_to_the_trapper_not_the_popper(void **state)
{
    start_mode(MODE_SCORE, "012");
    world->rules.bubbles = 1;
    scenario_soak(&scenario, 0, 1);
    scenario_run(&scenario, 30);
    player_place(&world->players[2], player_cell(first));
    scenario_run(&scenario, 1);
    assert_int_equal(world->scores[1], 1);
    assert_int_equal(world->scores[2], 0);
}

static void the_most_points_win_at_the_limit_and_there_is_no_tide(void **state)
{
    start_mode(MODE_SCORE, "012");
    scenario_soak(&scenario, 0, 2);
    skip_to(5);
    assert_int_equal(scenario_run_until(&scenario, EVENT_ROUND_OVER, 10), 5);
    assert_int_equal(world->winner, 2);
    assert_int_equal(world->flooded_count, 0);
}

static void a_tie_is_broken_by_the_next_point(void **state)
{
    start_mode(MODE_SCORE, "01");
    skip_to(1);
    scenario_run(&scenario, 100);
    assert_int_equal(scenario.counts[EVENT_OVERTIME], 1);
    scenario_soak(&scenario, 0, 0);
    assert_int_equal(world->winner, 1);
}

static void a_tie_that_outlasts_thirty_seconds_is_a_draw(void **state)
{
    start_mode(MODE_SCORE, "012");
    world->scores[0] = world->scores[2] = 3;
    skip_to(0);
    assert_int_equal(scenario_run_until(&scenario, EVENT_ROUND_OVER, 2000), 30 * TICKS_PER_SECOND);
    assert_true(world->winner == NO_TEAM);
}

static void a_player_comes_back_at_their_spawn_after_three_seconds_briefly_immune(void **state)
{
    start_mode(MODE_SCORE, "01");
    scenario_give(&scenario, 0, ITEM_STAR);
    scenario_give(&scenario, 0, ITEM_DART);
    scenario_walk(&scenario, 0, DIR_UP, 15);
    scenario_soak(&scenario, 0, 1);
    assert_int_equal(scenario_run_until(&scenario, EVENT_PLAYER_BACK, 200), 3 * TICKS_PER_SECOND);
    assert_int_equal(player_cell(first), cell_at(1, 1));
    assert_int_equal(first->held, ITEM_NONE);
    assert_int_equal(player_stat(world, first, STAT_RANGE), 1);
    scenario_soak(&scenario, 0, 1);
    assert_int_equal(first->state, PLAYER_FREE);
}

static void start_about_to_return(void)
{
    start_mode(MODE_SCORE, "01");
    scenario_soak(&scenario, 0, 1);
    scenario_run(&scenario, world->rules.tuning.return_ticks - 1);
}

static int distance_of_return(void)
{
    scenario_run_until(&scenario, EVENT_PLAYER_BACK, 1);
    return cell_distance(player_cell(first), first->spawn);
}

static void a_wet_or_blocked_spawn_sends_a_return_to_the_nearest_dry_free_cell(void **state)
{
    start_about_to_return();
    scenario_balloon(&scenario, 1, 1, 1, 1, 1);
    assert_int_equal(distance_of_return(), 2);
    start_about_to_return();
    scenario_balloon(&scenario, 1, 1, 1, 1, 100);
    assert_int_equal(distance_of_return(), 1);
    start_about_to_return();
    world->tiles[first->spawn] = TILE_BOX;
    assert_int_equal(distance_of_return(), 1);
}

static void a_return_to_a_board_with_no_dry_cell_is_at_the_spawn(void **state)
{
    start_about_to_return();
    for (int y = 0; y < world->height; y++) {
        scenario_balloon(&scenario, 0, y, 1, 7, 1);
    }
    assert_int_equal(distance_of_return(), 0);
}

static void each_round_has_the_next_teammate_as_captain(void **state)
{
    Rules rules = rules_default();
    rules.mode = MODE_CAPTAIN;
    static const SeatMask CAPTAINS[] = {0x03, 0x0c, 0x12, 0x09};
    for (int seed = 0; seed < COUNT_OF(CAPTAINS); seed++) {
        scenario_start_with(&scenario, FIELD, "01010", &rules, (uint64_t)seed);
        for (int seat = 0; seat < world->seat_count; seat++) {
            assert_int_equal(world->players[seat].is_captain, seat_in(CAPTAINS[seed], seat));
        }
    }
}

static void a_team_goes_out_with_its_captain_and_stays_out(void **state)
{
    start_mode(MODE_CAPTAIN, "01200");
    scenario_soak(&scenario, 3, 1);
    scenario_soak(&scenario, 0, 1);
    assert_int_equal(scenario.last[EVENT_PLAYER_OUT].seat, 4);
    assert_int_equal(scenario.last[EVENT_PLAYER_OUT].detail, OUT_WITH_CAPTAIN);
    scenario_run(&scenario, 300);
    assert_int_equal(scenario.counts[EVENT_PLAYER_BACK], 0);
    scenario_soak(&scenario, 1, 2);
    assert_int_equal(world->winner, 2);
}

static void a_captains_crew_comes_back_until_the_tide_starts(void **state)
{
    start_mode(MODE_CAPTAIN, "0101");
    world->tick = tide_flood_tick(world, 0) - world->rules.tuning.return_ticks - 2;
    scenario_soak(&scenario, 2, 1);
    scenario_soak(&scenario, 3, 0);
    scenario_run(&scenario, 300);
    assert_int_equal(world->players[2].state, PLAYER_FREE);
    assert_int_equal(world->players[3].state, PLAYER_OUT);
}

static void a_full_start_has_every_cap_and_scatters_none_of_it(void **state)
{
    Rules rules = rules_default();
    rules.start = START_FULL;
    rules.bubbles = 0;
    scenario_start_with(&scenario, FIELD, "01", &rules, 0);
    scenario_soak(&scenario, 0, 1);
    assert_memory_equal(first->stats, "\6\7\11", STAT_COUNT);
    assert_int_equal(scenario.counts[EVENT_ITEM_APPEARED], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(survival_goes_to_the_last_team_with_anyone_left),
        cmocka_unit_test(a_trapped_player_still_keeps_a_team_in_the_round),
        cmocka_unit_test(the_time_limit_is_a_draw_and_nothing_moves_after_it),
        cmocka_unit_test(score_gives_a_point_for_an_enemy_and_takes_one_for_ones_own),
        cmocka_unit_test(the_point_goes_to_the_trapper_not_the_popper),
        cmocka_unit_test(the_most_points_win_at_the_limit_and_there_is_no_tide),
        cmocka_unit_test(a_tie_is_broken_by_the_next_point),
        cmocka_unit_test(a_tie_that_outlasts_thirty_seconds_is_a_draw),
        cmocka_unit_test(a_player_comes_back_at_their_spawn_after_three_seconds_briefly_immune),
        cmocka_unit_test(a_wet_or_blocked_spawn_sends_a_return_to_the_nearest_dry_free_cell),
        cmocka_unit_test(a_return_to_a_board_with_no_dry_cell_is_at_the_spawn),
        cmocka_unit_test(each_round_has_the_next_teammate_as_captain),
        cmocka_unit_test(a_team_goes_out_with_its_captain_and_stays_out),
        cmocka_unit_test(a_captains_crew_comes_back_until_the_tide_starts),
        cmocka_unit_test(a_full_start_has_every_cap_and_scatters_none_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
