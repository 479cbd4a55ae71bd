#include "core/ai/bots/mind.h"
#include "core/ai/search/heed.h"
#include "core/ai/search/rehearsal.h"
#include "core/ai/search/veto.h"
#include "core/sim/maps/map_generate.h"
#include "support/bot_round.h"
#include "support/test.h"

static Scenario scenario;
static BotRound bots;
static World *const world = &scenario.world;
static const Agent *const agent = &bots.arbiter.bots.agents[0];

static void arm(int seat, int balloons, int range, int speed)
{
    uint8_t *stats = world->players[seat].stats;
    stats[STAT_BALLOONS] = (uint8_t)balloons;
    stats[STAT_RANGE] = (uint8_t)range;
    stats[STAT_SPEED] = (uint8_t)speed;
}

/* Of an opening, for seat 0 as the scenario stands; -1 if it gets wet. */
static int risk_of_opening(Direction dir, bool drops)
{
    static Dangers dangers;
    bot_round_start(&bots, &scenario, "master human");
    const Situation *situation = &agent->situation;
    Line line = line_of_opening(situation->cell, opening_of(dir, drops));
    Outcome outcome;
    int ticks = 0;
    risk_survey(&dangers, situation, &agent->tactics.threats);
    if (!rehearse_opening(situation, &line, world->tick + 10, &outcome, &ticks)) {
        return -1;
    }
    return risk_of(&dangers, &outcome, 10 * CATCH_WORTH);
}

static void a_step_into_a_dead_end_with_an_enemy_at_hand_is_a_great_risk(void **state)
{
    scenario_start(&scenario,
                   "###.###\n"
                   "...1...\n"
                   "...2...\n"
                   ".......\n",
                   NULL);
    assert_true(risk_of_opening(DIR_UP, false) > CATCH_WORTH);
    assert_in_range(risk_of_opening(DIR_DOWN, false), 0, CATCH_WORTH / 10);
}

static void a_drop_in_sight_of_a_dart_is_a_great_risk(void **state)
{
    for (int has_dart = 0; has_dart < 2; has_dart++) {
        scenario_start(&scenario,
                       "..............\n"
                       ".1...........2\n"
                       "..............\n",
                       NULL);
        if (has_dart) {
            scenario_give(&scenario, 1, ITEM_DART);
        }
        assert_int_equal(risk_of_opening(DIR_UP, true) > CATCH_WORTH / 2, has_dart);
    }
}

static void a_balloon_that_an_enemy_could_kick_into_the_way_out_is_a_risk(void **state)
{
    int risks[2];
    for (int has_boot = 0; has_boot < 2; has_boot++) {
        scenario_start(&scenario,
                       "2.......\n"
                       "#######1\n",
                       NULL);
        scenario_balloon(&scenario, 1, 0, 1, 1, 60);
        world->players[1].can_kick = has_boot;
        risks[has_boot] = risk_of_opening(DIR_NONE, false);
    }
    assert_true(risks[1] > risks[0] + CATCH_WORTH / 2);
}

static void one_in_a_bubble_is_feared_only_with_a_needle(void **state)
{
    for (int has_needle = 0; has_needle < 2; has_needle++) {
        scenario_start(&scenario,
                       "..2..\n"
                       "##1##\n",
                       NULL);
        if (has_needle) {
            scenario_give(&scenario, 1, ITEM_NEEDLE);
        }
        scenario_soak(&scenario, 1, 1);
        assert_in_range(risk_of_opening(DIR_NONE, false), has_needle * CATCH_WORTH,
                        has_needle * 10 * CATCH_WORTH);
    }
}

static void master_trades_a_needle_for_a_catch_but_not_with_bubbles_off(void **state)
{
    for (int bubbles = 0; bubbles < 2; bubbles++) {
        scenario_start(&scenario, "12", NULL);
        world->rules.bubbles = (int16_t)bubbles;
        scenario_give(&scenario, 0, ITEM_NEEDLE);
        bot_round_start(&bots, &scenario, "master human");
        bot_round_run(&bots, 60);
        assert_int_equal(bots.counts[EVENT_BALLOON_DROPPED], bubbles);
    }
}

static void a_bubble_that_cannot_move_is_feared_like_any_other(void **state)
{
    scenario_start(&scenario, "1..2\n....\n", NULL);
    world->rules.tuning.bubble_speed = 0;
    scenario_give(&scenario, 1, ITEM_NEEDLE);
    scenario_soak(&scenario, 1, 1);
    bot_round_start(&bots, &scenario, "expert human");
    bot_round_run(&bots, 30);
    assert_true(threats_digest(&agent->tactics.threats, &agent->situation) != 0);
}

static void a_deep_pocket_is_a_risk_before_a_hunt_can_reach_its_mouth(void **state)
{
    int risks[2];
    for (int has_back_door = 0; has_back_door < 2; has_back_door++) {
        scenario_start(&scenario,
                       "1.......#.\n"
                       "#######.#.\n"
                       "...2......\n",
                       NULL);
        world->tiles[cell_at(0, 1)] = has_back_door ? TILE_FLOOR : TILE_STONE;
        arm(1, 1, 7, 9);
        arm(0, 1, 1, 1);
        risks[has_back_door] = risk_of_opening(DIR_NONE, false);
    }
    assert_true(risks[0] > risks[1] + CATCH_WORTH / 5);
}

static void expert_calls_off_a_drop_that_an_enemy_could_finish_a_trap_with(void **state)
{
    for (int enemy_balloons = 0; enemy_balloons < 2; enemy_balloons++) {
        scenario_start(&scenario,
                       "1...\n"
                       "###.\n"
                       "..2.\n",
                       NULL);
        arm(0, 1, 4, 5);
        arm(1, enemy_balloons, 2, 9);
        bot_round_start(&bots, &scenario, "expert human");
        Hooks hooks = {0};
        veto_add_hooks(&hooks, agent->situation.traits);
        assert_int_equal(hooks.is_rash(&agent->tactics, &agent->situation, cell_at(1, 0)),
                         enemy_balloons);
    }
}

static int heed_at(int seconds_left, int crates_broken)
{
    scenario_start(&scenario,
                   "1........\n.........\n.........\n.........\n"
                   ".........\n.........\n........2\n",
                   NULL);
    world->rules.tide = 1;
    world->tick = world_time_limit(world) - seconds_left * TICKS_PER_SECOND;
    world->merits[0][MERIT_CRATES] = (int16_t)crates_broken;
    bot_round_start(&bots, &scenario, "master human");
    return heed_of(&agent->situation, world->tick);
}

static void in_the_showdown_a_leader_minds_risks_more_and_the_others_less_and_less(void **state)
{
    int usual = heed_at(100, 0);
    assert_int_equal(heed_at(100, 1), usual);
    assert_true(heed_at(30, 1) > usual);
    assert_in_range(heed_at(30, 0), heed_at(15, 0) + 1, usual - 1);
    assert_int_equal(heed_of(&agent->situation, 0), LAST_HEED); /* nobody has attacked */
    assert_int_equal(heed_at(1, 0), LAST_HEED);
}

static void a_rehearsal_fails_if_the_agent_would_get_wet(void **state)
{
    scenario_start(&scenario, "1..#2", NULL);
    scenario_balloon(&scenario, 2, 0, 1, 2, 3);
    assert_int_equal(risk_of_opening(DIR_NONE, false), -1);
}

static void a_trap_cannot_be_rehearsed_from_off_its_line(void **state)
{
    scenario_start(&scenario,
                   "1....\n"
                   "....2\n",
                   NULL);
    bot_round_start(&bots, &scenario, "master human");
    for (int from = 0; from < 2; from++) {
        Line line = line_at(cell_at(0, from));
        line_extend(&line, cell_at(1, from));
        line_drop_on_last(&line);
        int ticks = 0;
        assert_int_equal(rehearse_trap(&agent->situation, &line, 1, &ticks) < 0, from != 0);
    }
}

static void a_step_into_coming_water_is_a_great_risk(void **state)
{
    scenario_start(&scenario, "1..#2", NULL);
    scenario_balloon(&scenario, 2, 0, 1, 1, 3);
    assert_true(risk_of_opening(DIR_RIGHT, false) > CATCH_WORTH);
    assert_in_range(risk_of_opening(DIR_NONE, false), 0, CATCH_WORTH / 10);
}

static void master_leaves_an_item_in_a_dead_end_that_normal_is_sealed_into(void **state)
{
    const char *const seats[] = {"master hard", "normal hard"};
    for (int is_normal = 0; is_normal < 2; is_normal++) {
        scenario_start(&scenario,
                       "###.###\n"
                       "###.###\n"
                       "...1...\n"
                       ".#...#.\n"
                       "...2...\n",
                       NULL);
        arm(1, 1, 3, 7);
        world->items[cell_at(3, 0)] = ITEM_RANGE;
        bot_round_start(&bots, &scenario, seats[is_normal]);
        bot_round_run(&bots, 260);
        assert_int_equal(bots.scores.seats[0].trapped, is_normal);
    }
}

static void master_shuts_in_an_enemy_who_runs_as_soon_as_they_notice(void **state)
{
    scenario_start(&scenario,
                   "...#...\n"
                   ".1.2...\n"
                   "...#...\n",
                   NULL);
    arm(0, 2, 2, 9);
    arm(1, 1, 1, 1);
    scenario_balloon(&scenario, 6, 2, 1, 1, FUSE_TICKS);
    bot_round_start(&bots, &scenario, "master normal");
    bot_round_run_until(&bots, EVENT_PLAYER_TRAPPED, 300);
    assert_int_equal(bots.last[EVENT_PLAYER_TRAPPED].seat, 1);
    assert_int_equal(bots.scores.seats[0].trapped, 0);
}

static void the_mind_lists_the_chosen_line_first_and_none_with_no_enemy_near(void **state)
{
    Mind mind;
    scenario_start(&scenario,
                   "1...2\n"
                   "...##\n",
                   NULL);
    bot_round_start(&bots, &scenario, "master idle");
    bot_round_run(&bots, 1);
    mind_read(&mind, agent);
    assert_true(mind.looks_ahead && mind.option_count > 0);
    assert_int_equal(mind.options[0].victim, 1);
    assert_int_equal(line_first_step(&mind.options[0].line), cell_at(1, 0));
    assert_int_equal(bots.arbiter.inputs[0].move, DIR_RIGHT);

    scenario_start(&scenario, "1............2", NULL);
    bot_round_start(&bots, &scenario, "master idle");
    bot_round_run(&bots, 1);
    mind_read(&mind, agent);
    assert_int_equal(mind.option_count, 0);
}

static void no_decision_goes_far_past_its_counted_work_in_a_crowd(void **state)
{
    Map map;
    map_generate(&map, 3);
    Rules rules = rules_default();
    rules.start = START_FULL;
    rules.round_seconds = 20;
    bot_round_start_round(&bots, &map, "master,hard,hard,hard,hard,hard", &rules, 3);
    int most = 0;
    while (!bots.arbiter.world.is_over) {
        bot_round_run(&bots, 1);
        most = int_max(most, lookahead_work(&agent->lookahead));
    }
    assert_in_range(most, MOST_WORK / 10, 2 * MOST_WORK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_into_a_dead_end_with_an_enemy_at_hand_is_a_great_risk),
        cmocka_unit_test(a_drop_in_sight_of_a_dart_is_a_great_risk),
        cmocka_unit_test(a_balloon_that_an_enemy_could_kick_into_the_way_out_is_a_risk),
        cmocka_unit_test(one_in_a_bubble_is_feared_only_with_a_needle),
        cmocka_unit_test(master_trades_a_needle_for_a_catch_but_not_with_bubbles_off),
        cmocka_unit_test(a_bubble_that_cannot_move_is_feared_like_any_other),
        cmocka_unit_test(a_deep_pocket_is_a_risk_before_a_hunt_can_reach_its_mouth),
        cmocka_unit_test(expert_calls_off_a_drop_that_an_enemy_could_finish_a_trap_with),
        cmocka_unit_test(in_the_showdown_a_leader_minds_risks_more_and_the_others_less_and_less),
        cmocka_unit_test(a_rehearsal_fails_if_the_agent_would_get_wet),
        cmocka_unit_test(a_trap_cannot_be_rehearsed_from_off_its_line),
        cmocka_unit_test(a_step_into_coming_water_is_a_great_risk),
        cmocka_unit_test(master_leaves_an_item_in_a_dead_end_that_normal_is_sealed_into),
        cmocka_unit_test(master_shuts_in_an_enemy_who_runs_as_soon_as_they_notice),
        cmocka_unit_test(the_mind_lists_the_chosen_line_first_and_none_with_no_enemy_near),
        cmocka_unit_test(no_decision_goes_far_past_its_counted_work_in_a_crowd),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
