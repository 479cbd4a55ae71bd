/* The tasks of `treasure`, and what the stronger levels add to them. */
#include "support/bot_round.h"
#include "support/test.h"

static Scenario scenario;
static BotRound bots;
static World *const world = &scenario.world;
static const World *const played = &bots.arbiter.world;

static void start(const char *rows, const char *teams)
{
    Rules rules = rules_default();
    rules.mode = MODE_TREASURE;
    scenario_start_with(&scenario, rows, teams, &rules, 0);
}

/* As if the seat had robbed that team's base, and walked to the cell. */
static void carry(int seat, int team, int x, int y)
{
    world->scores[team]--;
    world->players[seat].has_pearl = true;
    player_place(&world->players[seat], cell_at(x, y));
}

static TaskKind first_task(const char *kinds)
{
    bot_round_start(&bots, &scenario, kinds);
    bot_round_run(&bots, 1);
    return bot_round_task(&bots, 0)->kind;
}

static void every_level_digs_to_a_base_and_brings_every_pearl_home(void **state)
{
    const char *const seats[] = {"easy idle", "normal idle", "hard idle", "expert idle"};
    for (int i = 0; i < COUNT_OF(seats); i++) {
        start("1..x...\n"
              "..#x#..\n"
              "...x..2\n",
              "31");
        assert_int_equal(first_task(seats[i]), TASK_STEAL);
        bot_round_run_until(&bots, EVENT_ROUND_OVER, 60 * TICKS_PER_SECOND);
        assert_int_equal(played->scores[3], 6);
    }
}

static void of_two_bases_it_robs_the_richer(void **state)
{
    for (int rich = 1; rich <= 2; rich++) {
        start("2......1......3", NULL);
        world->scores[0] = 0; /* nothing to guard */
        world->scores[rich] += 3;
        bot_round_start(&bots, &scenario, "normal idle idle");
        bot_round_run_until(&bots, EVENT_PEARL_TAKEN, 120);
        assert_int_equal(bots.last[EVENT_PEARL_TAKEN].cell, world->bases[rich]);
    }
}

static void it_does_not_make_for_a_base_beyond_a_wall(void **state)
{
    start("2#1.........3", NULL);
    bot_round_start(&bots, &scenario, "normal idle idle");
    bot_round_run_until(&bots, EVENT_PEARL_TAKEN, 160);
    assert_int_equal(played->scores[2], 2);
}

static void a_long_way_home_is_not_taken_for_being_stuck(void **state)
{
    start("1..............\n"
          "##############.\n"
          "...............\n"
          ".##############\n"
          "..............2\n",
          NULL);
    bot_round_start(&bots, &scenario, "normal idle");
    bot_round_run_until(&bots, EVENT_PEARL_TAKEN, 46 * 15);
    bot_round_run(&bots, 1);
    assert_int_equal(bot_round_task(&bots, 0)->kind, TASK_CARRY);
    bot_round_run_until(&bots, EVENT_PEARL_BANKED, 46 * 22);
}

static void it_salvages_the_nearer_loose_pearl_before_it_steals(void **state)
{
    start(".....1..2", NULL);
    world->scores[1] -= 2;
    cellset_add(&world->pearls, cell_at(0, 0));
    cellset_add(&world->pearls, cell_at(2, 0));
    assert_int_equal(first_task("normal idle"), TASK_SALVAGE);
    bot_round_run_until(&bots, EVENT_PEARL_TAKEN, 60);
    assert_int_equal(bots.last[EVENT_PEARL_TAKEN].cell, cell_at(2, 0));
}

static void a_dropped_pearl_is_noticed_only_after_the_reaction_time(void **state)
{
    start(".1............2", NULL);
    assert_int_equal(first_task("normal idle"), TASK_STEAL);
    bots.arbiter.world.scores[1]--;
    cellset_add(&bots.arbiter.world.pearls, cell_at(0, 0));
    bot_round_run(&bots, traits_of(LEVEL_NORMAL)->reaction_ticks);
    assert_int_equal(bot_round_task(&bots, 0)->kind, TASK_STEAL);
    bot_round_run(&bots, 1);
    assert_int_equal(bot_round_task(&bots, 0)->kind, TASK_SALVAGE);
}

static const char LANE[] = "1.............2\n"
                           "#######.#######\n"
                           "######...######\n";

static void it_shuts_a_thiefs_way_home(void **state)
{
    start(LANE, NULL);
    player_place(&world->players[0], cell_at(7, 1));
    carry(1, 0, 2, 0);
    assert_int_equal(first_task("normal human"), TASK_INTERCEPT);
    bot_round_run_until(&bots, EVENT_BALLOON_DROPPED, 30);
    assert_int_equal(bots.last[EVENT_BALLOON_DROPPED].cell, cell_at(7, 0));
}

static void it_does_not_run_after_a_thief_who_has_passed(void **state)
{
    start(LANE, NULL);
    player_place(&world->players[0], cell_at(7, 1));
    carry(1, 0, 9, 0);
    assert_int_equal(first_task("normal human"), TASK_STEAL);
}

static const char YARD[] = "1.............2\n"
                           "...............\n"
                           "3.............4\n";

static void it_puts_a_balloon_on_its_base_ahead_of_a_raider_and_then_moves_on(void **state)
{
    start(YARD, "01");
    player_place(&world->players[0], cell_at(1, 1));
    player_place(&world->players[1], cell_at(8, 0));
    assert_int_equal(first_task("normal human"), TASK_GUARD);
    bot_round_run_until(&bots, EVENT_BALLOON_DROPPED, 40);
    assert_int_equal(bots.last[EVENT_BALLOON_DROPPED].cell, world->bases[0]);
    bot_round_run_until(&bots, EVENT_PEARL_TAKEN, 400);
}

static void it_does_not_shut_its_base_against_a_teammate_with_a_pearl(void **state)
{
    start(YARD, "010");
    player_place(&world->players[1], cell_at(8, 0));
    carry(2, 1, 4, 2);
    assert_int_equal(first_task("normal human human"), TASK_STEAL);
}

static void hard_leaves_a_balloon_in_a_pursuers_way_without_stopping(void **state)
{
    const char *const seats[] = {"normal human", "hard human"};
    for (int is_hard = 0; is_hard < 2; is_hard++) {
        start("1.............2", NULL);
        carry(0, 1, 5, 0);
        player_place(&world->players[1], cell_at(9, 0));
        bot_round_start(&bots, &scenario, seats[is_hard]);
        bot_round_run(&bots, 1);
        assert_int_equal(bots.counts[EVENT_BALLOON_DROPPED], is_hard);
        bot_round_run_until(&bots, EVENT_PEARL_BANKED, 100);
    }
}

static void hard_runs_on_through_a_blast_that_is_still_far_off(void **state)
{
    const char *const seats[] = {"normal idle", "hard idle"};
    for (int is_hard = 0; is_hard < 2; is_hard++) {
        start(YARD, "01");
        carry(0, 1, 6, 0);
        scenario_balloon(&scenario, 7, 0, 0, 3, 170);
        assert_int_equal(first_task(seats[is_hard]), is_hard ? TASK_CARRY : TASK_ESCAPE);
        bot_round_run(&bots, 200);
        assert_int_equal(bots.counts[EVENT_PLAYER_TRAPPED], 0);
    }
}

static void expert_turns_aside_for_speed_only_while_there_is_time_to_use_it(void **state)
{
    for (int is_late = 0; is_late < 2; is_late++) {
        start(YARD, "01");
        world->tick = is_late ? world_time_limit(world) - 600 : 0;
        world->items[cell_at(2, 2)] = ITEM_SPEED;
        bot_round_start(&bots, &scenario, "expert idle");
        bot_round_run(&bots, 2);
        assert_int_equal(bot_round_task(&bots, 0)->kind == TASK_FETCH, !is_late);
    }
}

static void expert_leaves_an_enemy_with_no_rescuer_in_the_bubble(void **state)
{
    const char *const seats[] = {"hard idle", "expert idle"};
    for (int is_expert = 0; is_expert < 2; is_expert++) {
        start(YARD, "01");
        player_place(&world->players[1], cell_at(3, 2));
        scenario_soak(&scenario, 1, 0);
        assert_int_equal(first_task(seats[is_expert]), is_expert ? TASK_STEAL : TASK_POP);
    }
}

static void equal_bots_on_a_bare_fair_map_do_not_keep_in_step_to_a_draw(void **state)
{
    Map map = scenario_map("1........\n"
                           ".#.#.#.#.\n"
                           ".........\n"
                           ".#.#.#.#.\n"
                           "........2\n");
    Rules rules = rules_default();
    rules.mode = MODE_TREASURE;
    rules.items = ITEMS_NONE;
    for (uint64_t seed = 0; seed < 5; seed++) {
        bot_round_start_round(&bots, &map, "normal,normal", &rules, seed);
        bot_round_finish(&bots);
        assert_true(played->winner != NO_TEAM);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_digs_to_a_base_and_brings_every_pearl_home),
        cmocka_unit_test(of_two_bases_it_robs_the_richer),
        cmocka_unit_test(it_does_not_make_for_a_base_beyond_a_wall),
        cmocka_unit_test(a_long_way_home_is_not_taken_for_being_stuck),
        cmocka_unit_test(it_salvages_the_nearer_loose_pearl_before_it_steals),
        cmocka_unit_test(a_dropped_pearl_is_noticed_only_after_the_reaction_time),
        cmocka_unit_test(it_shuts_a_thiefs_way_home),
        cmocka_unit_test(it_does_not_run_after_a_thief_who_has_passed),
        cmocka_unit_test(it_puts_a_balloon_on_its_base_ahead_of_a_raider_and_then_moves_on),
        cmocka_unit_test(it_does_not_shut_its_base_against_a_teammate_with_a_pearl),
        cmocka_unit_test(hard_leaves_a_balloon_in_a_pursuers_way_without_stopping),
        cmocka_unit_test(hard_runs_on_through_a_blast_that_is_still_far_off),
        cmocka_unit_test(expert_turns_aside_for_speed_only_while_there_is_time_to_use_it),
        cmocka_unit_test(expert_leaves_an_enemy_with_no_rescuer_in_the_bubble),
        cmocka_unit_test(equal_bots_on_a_bare_fair_map_do_not_keep_in_step_to_a_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
