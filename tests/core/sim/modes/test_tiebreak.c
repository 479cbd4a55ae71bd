#include "core/sim/bubble.h"
#include "core/sim/modes/mode.h"
#include "core/sim/modes/tiebreak.h"
#include "support/scenario.h"
#include "support/test.h"

static Scenario scenario;
static World *const world = &scenario.world;

static void start(const char *rows, const char *teams)
{
    scenario_start(&scenario, rows, teams);
    world->rules.tide = 0;
}

static void assert_time_gives(int winner, Merit merit)
{
    world->tick = world_time_limit(world) - 1;
    scenario_run_until(&scenario, EVENT_ROUND_OVER, 1 + world->rules.tuning.overtime_ticks);
    assert_true(world->winner == winner);
    assert_int_equal(world->settled_by, merit);
}

static void catch_and_let_go(int seat, int owner)
{
    scenario_soak(&scenario, seat, owner);
    bubble_free(world, seat, seat, &scenario.events);
    scenario_run(&scenario, WATER_TICKS);
}

static void more_players_in_outweighs_more_catches(void **state)
{
    start("1..2..3", "001");
    catch_and_let_go(0, 2);
    assert_time_gives(0, MERIT_PLAYERS);
}

static void a_catch_outweighs_any_number_of_attacks(void **state)
{
    start("1....2", NULL);
    world->merits[0][MERIT_ATTACKS] = 50;
    catch_and_let_go(0, 1);
    assert_time_gives(1, MERIT_CATCHES);
}

static void a_drop_that_would_wet_an_enemy_outweighs_digging(void **state)
{
    start("12.x\n....", NULL);
    scenario_balloon(&scenario, 3, 1, 1, 1, 1);
    scenario_drop(&scenario, 0);
    assert_int_equal(team_merit(world, 1, MERIT_CRATES), 1);
    balloon_remove(world, 0);
    assert_time_gives(0, MERIT_ATTACKS);
}

static void crates_settle_a_round_in_which_nobody_met(void **state)
{
    start("1#2.x\n.#...", NULL);
    scenario_balloon(&scenario, 4, 1, 1, 1, 1);
    scenario_run(&scenario, 1);
    assert_time_gives(1, MERIT_CRATES);
}

static void level_teams_draw_and_so_does_anyone_with_the_tiebreak_off(void **state)
{
    start("1....2", NULL);
    assert_time_gives(NO_TEAM, NO_MERIT);
    start("1..2..3", "001");
    world->rules.tiebreak = 0;
    assert_time_gives(NO_TEAM, NO_MERIT);
}

static void a_team_that_is_out_is_not_in_the_running(void **state)
{
    start("1..2..3", "025");
    catch_and_let_go(1, 0);
    catch_and_let_go(2, 0);
    world->merits[5][MERIT_CRATES] = 1;
    player_put_out(world, 0, OUT_DROWNED, NO_SEAT, &scenario.events);
    assert_time_gives(5, MERIT_CRATES);
}

static void catching_a_teammate_or_oneself_along_with_an_enemy_earns_nothing(void **state)
{
    start("12...3", "010");
    catch_and_let_go(2, 0);
    scenario_balloon(&scenario, 0, 0, 0, 1, 1);
    scenario_run(&scenario, 1);
    assert_int_equal(world->players[1].state, PLAYER_TRAPPED);
    assert_int_equal(team_merit(world, 0, MERIT_CATCHES), 0);
}

static void the_count_of_attacks_gives_away_nothing_in_a_bush(void **state)
{
    start("12", NULL);
    world->tiles[cell_at(1, 0)] = TILE_BUSH;
    scenario_drop(&scenario, 0);
    scenario_drop(&scenario, 1);
    assert_int_equal(world->balloon_count, 2);
    assert_int_equal(team_merit(world, 0, MERIT_ATTACKS) + team_merit(world, 1, MERIT_ATTACKS), 0);
}

static void the_last_teams_going_out_together_are_parted_on_merit(void **state)
{
    start("12.", NULL);
    catch_and_let_go(0, 1);
    world->players[0].immune_until = 0;
    scenario_balloon(&scenario, 2, 0, 0, 2, 1);
    scenario_run_until(&scenario, EVENT_ROUND_OVER, 400);
    assert_true(world->winner == 1);
    assert_int_equal(world->settled_by, MERIT_CATCHES);
}

static void level_points_go_to_merit_after_overtime(void **state)
{
    start("1....2", NULL);
    world->rules.mode = MODE_SCORE;
    catch_and_let_go(0, 1);
    assert_time_gives(1, MERIT_CATCHES);
    assert_int_equal(scenario.counts[EVENT_OVERTIME], 1);
}

static void a_setting_that_can_change_nothing_is_known(void **state)
{
    const RuleValue *tide = &RULE_SETTINGS[1];
    const RuleValue *revenge = &RULE_SETTINGS[7];
    const Roster duel = {.seat_count = 2, .teams = {0, 1}};
    const Roster pairs = {.seat_count = 4, .teams = {0, 0, 1, 1}};
    Rules rules = rules_default();
    assert_true(rule_has_effect(&rules, &duel, tide));
    assert_false(rule_has_effect(&rules, &duel, revenge));
    assert_true(rule_has_effect(&rules, &pairs, revenge));
    rules.mode = MODE_CAPTAIN;
    assert_false(rule_has_effect(&rules, &pairs, revenge));
    rules.mode = MODE_SCORE;
    assert_false(rule_has_effect(&rules, &pairs, tide));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(more_players_in_outweighs_more_catches),
        cmocka_unit_test(a_catch_outweighs_any_number_of_attacks),
        cmocka_unit_test(a_drop_that_would_wet_an_enemy_outweighs_digging),
        cmocka_unit_test(crates_settle_a_round_in_which_nobody_met),
        cmocka_unit_test(level_teams_draw_and_so_does_anyone_with_the_tiebreak_off),
        cmocka_unit_test(a_team_that_is_out_is_not_in_the_running),
        cmocka_unit_test(catching_a_teammate_or_oneself_along_with_an_enemy_earns_nothing),
        cmocka_unit_test(the_count_of_attacks_gives_away_nothing_in_a_bush),
        cmocka_unit_test(the_last_teams_going_out_together_are_parted_on_merit),
        cmocka_unit_test(level_points_go_to_merit_after_overtime),
        cmocka_unit_test(a_setting_that_can_change_nothing_is_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
