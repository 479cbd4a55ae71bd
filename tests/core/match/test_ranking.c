#include "core/match/ranking.h"
#include "support/scenario.h"
#include "support/test.h"

#include <stdio.h>

static Scenario scenario;

/* Teams 0, 2, 5 and 7, for a round of one second. */
static void start(int mode, bool has_tiebreak)
{
    Rules rules = rules_default();
    rules.mode = (int16_t)mode;
    rules.tiebreak = has_tiebreak;
    rules.tide = rules.bubbles = false;
    rules.round_seconds = 1;
    rules.tuning.overtime_ticks = 1;
    scenario_start_with(&scenario, "1.2.3.4", "0257", &rules, 1);
}

static Ranking finish(void)
{
    if (!scenario.world.is_over) {
        scenario_run_until(&scenario, EVENT_ROUND_OVER, 100);
    }
    return ranking_of_round(&scenario.world);
}

/* As "team:place", the best first. */
static void assert_ranking(Ranking ranking, const char *expected)
{
    char text[4 * MAX_TEAMS + 1] = "";
    for (int i = 0; i < ranking.count; i++) {
        int team = ranking.teams[i];
        snprintf(text + strlen(text), 5, "%c:%c ", '0' + team, '0' + ranking.places[team]);
    }
    assert_string_equal(text, expected);
}

static void the_longer_a_team_lasted_the_higher_it_is(void **state)
{
    start(MODE_SURVIVAL, true);
    scenario_soak(&scenario, 1, 2);
    scenario_soak(&scenario, 0, 2);
    scenario_soak(&scenario, 3, 2);
    assert_ranking(finish(), "5:1 7:2 0:3 2:4 ");
    assert_int_equal(finish().tied, 0);
    assert_int_equal(team_out_at(&scenario.world, 5), STILL_IN);
    assert_int_equal(team_out_at(&scenario.world, 0), scenario.world.players[0].state_since);
}

static void equal_points_share_a_place_even_below_zero(void **state)
{
    start(MODE_SCORE, true);
    scenario_soak(&scenario, 0, 0);
    scenario_soak(&scenario, 1, 3);
    assert_ranking(finish(), "7:1 2:2 5:2 0:4 ");
}

static void merits_order_only_the_teams_that_were_level(void **state)
{
    start(MODE_SURVIVAL, true);
    scenario.world.merits[0][MERIT_CATCHES] = 9;
    scenario.world.merits[5][MERIT_ATTACKS] = 1;
    scenario.world.merits[7][MERIT_CRATES] = 4;
    scenario_soak(&scenario, 0, 0);
    assert_ranking(finish(), "5:1 7:2 2:3 0:4 ");
    assert_int_equal(finish().tied, 1 << 2 | 1 << 5 | 1 << 7);
    assert_int_equal(scenario.world.winner, 5);
}

static void without_the_tiebreak_a_draw_shares_first_place(void **state)
{
    start(MODE_SURVIVAL, false);
    scenario.world.merits[5][MERIT_ATTACKS] = 1;
    scenario_soak(&scenario, 0, 0);
    assert_ranking(finish(), "2:1 5:1 7:1 0:4 ");
    assert_int_equal(finish().tied, 0);
}

static void a_match_goes_by_rounds_and_then_by_points(void **state)
{
    start(MODE_SCORE, true);
    scenario_soak(&scenario, 1, 3);
    MatchState match = {
        .world = scenario.world,
        .score = {.wins = {[2] = 2, [5] = 1, [7] = 1}, .points = {[0] = 9, [5] = 3, [7] = 3}}};
    assert_ranking(ranking_of_match(&match), "2:1 7:2 5:3 0:4 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_longer_a_team_lasted_the_higher_it_is),
        cmocka_unit_test(equal_points_share_a_place_even_below_zero),
        cmocka_unit_test(merits_order_only_the_teams_that_were_level),
        cmocka_unit_test(without_the_tiebreak_a_draw_shares_first_place),
        cmocka_unit_test(a_match_goes_by_rounds_and_then_by_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
