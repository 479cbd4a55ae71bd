#include "core/match/match.h"
#include "support/scenario.h"
#include "support/test.h"

#define FIELD ".....\n.1...\n.....\n...2.\n....."

static Match match;
static const World *const world = &match.arbiter.world;
static const Input DROP[MAX_SEATS] = {{DIR_NONE, true, false}, {DIR_NONE, true, false}};
static const Input NOTHING[MAX_SEATS] = {{DIR_NONE, false, false}};

/* Seat 0 is a person, who loses a round by dropping a balloon and staying on it. */
static void start_match(void)
{
    Lineup lineup;
    Error error;
    assert_true(lineup_parse(&lineup, "human,idle", SEAT_HUMAN, &error));
    Rules rules = rules_default();
    rules.round_seconds = 20;
    rules.rounds_to_win = 2;
    match_init(&match, &lineup, &rules, 40);
}

static void play_round(const Input inputs[])
{
    Map map = scenario_map(FIELD);
    match_start_round(&match, &map);
    while (!world->is_over) {
        match_tick(&match, inputs);
    }
}

static void nothing_moves_during_the_countdown(void **state)
{
    start_match();
    Map map = scenario_map(FIELD);
    match_start_round(&match, &map);
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        assert_int_equal(match_phase(&match), MATCH_COUNTDOWN);
        assert_false(match_tick(&match, DROP));
    }
    assert_int_equal(world->tick, 0);
    assert_true(match_tick(&match, DROP));
    assert_int_equal(world->balloon_count, 1);
}

static void the_first_team_with_enough_rounds_wins_and_a_draw_counts_for_nobody(void **state)
{
    start_match();
    play_round(DROP);
    play_round(NOTHING);
    assert_int_equal(match_phase(&match), MATCH_ROUND_OVER);
    assert_int_equal(match.scoreboard.draws, 1);
    assert_int_equal(match_round_seed(&match), 42);
    play_round(DROP);
    assert_int_equal(match_phase(&match), MATCH_OVER);
    assert_int_equal(scoreboard_champion(&match.scoreboard, &match.rules), 1);
    assert_false(match_tick(&match, DROP));
    assert_int_equal(match.arbiter.events.count, 0);
    assert_int_equal(match.scoreboard.rounds, 3);
}

static void a_resumed_round_counts_down_and_goes_on_from_its_snapshot(void **state)
{
    static Scenario scenario;
    scenario_start(&scenario, FIELD, NULL);
    scenario_soak(&scenario, 0, 1);
    start_match();
    Map map = scenario_map(FIELD);
    const Scoreboard totals = {.rounds = 1, .wins = {0, 1}};
    match_resume_round(&match, &map, &scenario.world, &totals);
    assert_int_equal(match_phase(&match), MATCH_COUNTDOWN);
    while (!world->is_over) {
        match_tick(&match, NOTHING);
    }
    assert_int_equal(world->tick, 361);
    assert_int_equal(match_phase(&match), MATCH_OVER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_moves_during_the_countdown),
        cmocka_unit_test(the_first_team_with_enough_rounds_wins_and_a_draw_counts_for_nobody),
        cmocka_unit_test(a_resumed_round_counts_down_and_goes_on_from_its_snapshot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
