#include "core/sim/tide.h"
#include "support/bot_round.h"
#include "support/test.h"

static Scenario scenario;
static BotRound bots;
static World *const world = &scenario.world;

static int times_trapped(int seat)
{
    return bots.scores.seats[seat].trapped;
}

static void hard_sets_off_to_cross_between_two_bursts_where_normal_waits(void **state)
{
    const char *const seats[] = {"hard idle", "normal idle"};
    for (int is_normal = 0; is_normal < 2; is_normal++) {
        scenario_start(&scenario,
                       "1##.##2\n"
                       ".....##\n"
                       "###.###\n",
                       NULL);
        world->items[cell_at(3, 2)] = ITEM_SPEED;
        scenario_balloon(&scenario, 4, 1, 0, 4, 170);
        scenario_balloon(&scenario, 3, 0, 0, 1, 10);
        bot_round_start(&bots, &scenario, seats[is_normal]);
        bot_round_run(&bots, 1);
        assert_int_equal(bots.arbiter.inputs[0].move, is_normal ? DIR_NONE : DIR_DOWN);
        bot_round_run_until(&bots, EVENT_ITEM_TAKEN, 120);
        assert_int_equal(times_trapped(0), 0);
    }
}

static void hard_leaves_a_dead_end_before_an_enemy_can_seal_it(void **state)
{
    scenario_start(&scenario,
                   "1#########\n"
                   ".#########\n"
                   ".........2\n"
                   "..########\n"
                   "..########\n",
                   NULL);
    world->players[1].stats[STAT_RANGE] = 3;
    bot_round_start(&bots, &scenario, "hard normal");
    bot_round_run(&bots, 400);
    assert_int_equal(times_trapped(0), 0);
}

static void hard_breaks_crates_for_items_where_normal_does_not(void **state)
{
    const char *const seats[] = {"hard idle", "normal idle"};
    for (int is_normal = 0; is_normal < 2; is_normal++) {
        scenario_start(&scenario, "1...x#2", NULL);
        world->contents[cell_at(4, 0)] = ITEM_SPEED;
        bot_round_start(&bots, &scenario, seats[is_normal]);
        bot_round_run(&bots, 400);
        assert_int_equal(bots.scores.seats[0].items, !is_normal);
    }
}

static void hard_plans_the_one_drop_that_seals_a_pocket(void **state)
{
    scenario_start(&scenario,
                   "...1.#\n"
                   ".###2#\n"
                   "####.#\n"
                   "####.#\n",
                   NULL);
    world->players[0].stats[STAT_RANGE] = 3;
    bot_round_start(&bots, &scenario, "hard idle");
    bot_round_run(&bots, 1);
    assert_int_equal(bots.arbiter.bots.agents[0].tactics.traps.chosen.kind, TRAP_SEAL);
    bot_round_run_until(&bots, EVENT_PLAYER_TRAPPED, 220);
    assert_int_equal(bots.last[EVENT_PLAYER_TRAPPED].seat, 1);
}

static void start_at_a_corridor(int enemy_balloons)
{
    scenario_start(&scenario,
                   ".....\n"
                   "..#..\n"
                   ".12..\n"
                   "..#..\n"
                   ".....\n",
                   NULL);
    world->players[0].stats[STAT_BALLOONS] = 2;
    world->players[0].stats[STAT_SPEED] = 9;
    world->players[1].stats[STAT_BALLOONS] = (uint8_t)enemy_balloons;
    bot_round_start(&bots, &scenario, "expert idle");
}

static void expert_runs_past_an_armed_enemy_who_keeps_still_only_after_a_long_wait(void **state)
{
    start_at_a_corridor(1);
    bot_round_run(&bots, 5 * TICKS_PER_SECOND);
    assert_int_equal(bots.counts[EVENT_BALLOON_DROPPED], 0);
    bot_round_run(&bots, 10 * TICKS_PER_SECOND);
    assert_int_equal(times_trapped(0), 0);
    assert_int_equal(times_trapped(1), 1);
}

static void expert_shuts_a_corridor_with_two_balloons(void **state)
{
    start_at_a_corridor(0);
    bot_round_run(&bots, 25);
    assert_true(world_has_balloon(&bots.arbiter.world, cell_at(1, 2)));
    assert_true(world_has_balloon(&bots.arbiter.world, cell_at(3, 2)));
    bot_round_run(&bots, 200);
    assert_int_equal(times_trapped(0), 0);
    assert_int_equal(times_trapped(1), 1);
}

static void expert_drops_into_a_chain_too_late_for_the_enemy_to_react(void **state)
{
    scenario_start(&scenario,
                   ".......\n"
                   "....1..\n"
                   ".......\n"
                   ".......\n"
                   "....2..\n"
                   ".......\n",
                   NULL);
    world->players[0].stats[STAT_RANGE] = 4;
    scenario_balloon(&scenario, 0, 1, 1, 4, 70);
    bot_round_start(&bots, &scenario, "expert idle");
    int dropped_at = bot_round_run_until(&bots, EVENT_BALLOON_DROPPED, 70);
    assert_true(dropped_at > 70 - 22);
    assert_int_equal(dropped_at + bot_round_run_until(&bots, EVENT_PLAYER_TRAPPED, 30), 70);
    assert_int_equal(times_trapped(0), 0);
}

static void a_shield_is_saved_for_the_moment_when_nothing_else_would_do(void **state)
{
    scenario_start(&scenario, "1.#2", NULL);
    scenario_give(&scenario, 0, ITEM_SHIELD);
    scenario_balloon(&scenario, 1, 0, 0, 1, 100);
    bot_round_start(&bots, &scenario, "hard idle");
    assert_true(bot_round_run_until(&bots, EVENT_SHIELD_RAISED, 100) > 90);
    bot_round_run(&bots, 40);
    assert_int_equal(times_trapped(0), 0);
}

static void a_dart_bursts_a_balloon_that_an_enemy_stands_beside(void **state)
{
    scenario_start(&scenario,
                   "1.....\n"
                   "####2.\n"
                   "####..\n",
                   NULL);
    scenario_give(&scenario, 0, ITEM_DART);
    scenario_balloon(&scenario, 4, 0, 0, 1, 170);
    bot_round_start(&bots, &scenario, "hard idle");
    assert_true(bot_round_run_until(&bots, EVENT_PLAYER_TRAPPED, 170) < 5);
    assert_int_equal(bots.counts[EVENT_DART_THROWN], 1);
    assert_int_equal(times_trapped(1), 1);
}

static void a_kick_opens_a_sealed_pocket(void **state)
{
    scenario_start(&scenario, "1.....#2", NULL);
    scenario_give(&scenario, 0, ITEM_KICK);
    scenario_balloon(&scenario, 1, 0, 0, 1, 100);
    bot_round_start(&bots, &scenario, "hard idle");
    bot_round_run(&bots, 130);
    assert_int_equal(bots.counts[EVENT_BALLOON_KICKED], 1);
    assert_int_equal(times_trapped(0), 0);
}

static void a_glove_throws_a_balloon_over_a_wall_into_an_enemys_pocket(void **state)
{
    scenario_start(&scenario,
                   "..1##.2\n"
                   "...####\n",
                   NULL);
    scenario_give(&scenario, 0, ITEM_GLOVE);
    scenario_balloon(&scenario, 2, 0, 0, 1, 170);
    bot_round_start(&bots, &scenario, "hard idle");
    bot_round_run_until(&bots, EVENT_PLAYER_TRAPPED, 180);
    assert_int_equal(bots.counts[EVENT_BALLOON_THROWN], 1);
    assert_int_equal(times_trapped(1), 1);
}

static void a_peel_goes_down_in_the_way_of_an_enemy_close_behind(void **state)
{
    scenario_start(&scenario,
                   "2.1.....\n"
                   "###.....\n",
                   NULL);
    scenario_give(&scenario, 0, ITEM_BANANA);
    scenario_balloon(&scenario, 7, 1, 0, 0, 170);
    world->items[cell_at(4, 0)] = ITEM_SPEED;
    bot_round_start(&bots, &scenario, "hard idle");
    bot_round_run_until(&bots, EVENT_PEEL_LAID, 10);
    assert_int_equal(bots.last[EVENT_PEEL_LAID].cell, cell_at(2, 0));
}

static void hard_and_expert_leave_an_item_to_a_nearer_teammate(void **state)
{
    const char *const seats[] = {"expert expert idle", "hard hard idle", "normal normal idle"};
    for (int i = 0; i < COUNT_OF(seats); i++) {
        bool is_normal = i == 2;
        scenario_start(&scenario, ".2..1......#3", "001");
        world->items[cell_at(0, 0)] = world->items[cell_at(10, 0)] = ITEM_SPEED;
        bot_round_start(&bots, &scenario, seats[i]);
        bot_round_run(&bots, 1);
        assert_int_equal(bot_round_task(&bots, 0)->target,
                         is_normal ? cell_at(0, 0) : cell_at(10, 0));
    }
}

static void hard_and_expert_come_at_an_enemy_from_the_side_with_no_teammate(void **state)
{
    scenario_start(&scenario,
                   "1..2...\n"
                   ".#####3\n"
                   ".......\n",
                   "001");
    bot_round_start(&bots, &scenario, "expert idle idle");
    bot_round_run(&bots, 1);
    assert_int_equal(bots.arbiter.inputs[0].move, DIR_DOWN);
    bot_round_start(&bots, &scenario, "hard idle idle");
    bot_round_run(&bots, 1);
    assert_int_equal(bots.arbiter.inputs[0].move, DIR_DOWN);
    bot_round_start(&bots, &scenario, "normal idle idle");
    bot_round_run(&bots, 1);
    assert_int_equal(bots.arbiter.inputs[0].move, DIR_RIGHT);
}

static void expert_bars_a_rescuers_way_to_a_bubble_that_it_cannot_yet_pop(void **state)
{
    scenario_start(&scenario,
                   "3...1..2.\n"
                   "...#.####\n"
                   "...#...##\n"
                   "...#...##\n",
                   "011");
    scenario_soak(&scenario, 1, 0);
    scenario_balloon(&scenario, 8, 0, 2, 1, 30);
    bot_round_start(&bots, &scenario, "expert idle idle");
    bot_round_run(&bots, 1);
    assert_int_equal(bot_round_task(&bots, 0)->kind, TASK_POP);
    assert_true(world_has_balloon(&bots.arbiter.world, cell_at(4, 0)));
}

static void expert_and_master_leave_a_bubble_alone_if_it_holds_a_needle(void **state)
{
    const char *const seats[] = {"hard idle", "expert idle", "master idle"};
    for (int i = 0; i < 2 * COUNT_OF(seats); i++) {
        bool has_needle = i % 2;
        scenario_start(&scenario,
                       "1...2\n"
                       ".....\n",
                       NULL);
        if (has_needle) {
            scenario_give(&scenario, 1, ITEM_NEEDLE);
        }
        scenario_soak(&scenario, 1, 1);
        bot_round_start(&bots, &scenario, seats[i / 2]);
        bot_round_run(&bots, 3 * TICKS_PER_SECOND);
        assert_int_equal(bots.counts[EVENT_PLAYER_OUT], !has_needle || i < 2);
    }
}

static void expert_starts_to_dig_for_the_island_before_the_tide_shows(void **state)
{
    for (int is_walled_off = 0; is_walled_off < 2; is_walled_off++) {
        scenario_start(&scenario,
                       "1.x......\n"
                       "..x......\n"
                       "xxx......\n"
                       ".........\n"
                       ".........\n"
                       ".........\n"
                       "........2\n",
                       NULL);
        world->tiles[cell_at(2, 0)] = is_walled_off ? TILE_CRATE : TILE_FLOOR;
        world->rules.tide = 1;
        world->tick = tide_flood_tick(world, 0) - 8 * TICKS_PER_SECOND;
        bot_round_start(&bots, &scenario, "expert idle");
        bot_round_run(&bots, 1);
        assert_int_equal(bot_round_task(&bots, 0)->kind == TASK_ESCAPE, is_walled_off);
        if (is_walled_off) {
            bot_round_run_until(&bots, EVENT_CRATE_BROKEN, 4 * TICKS_PER_SECOND);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hard_sets_off_to_cross_between_two_bursts_where_normal_waits),
        cmocka_unit_test(hard_leaves_a_dead_end_before_an_enemy_can_seal_it),
        cmocka_unit_test(hard_breaks_crates_for_items_where_normal_does_not),
        cmocka_unit_test(hard_plans_the_one_drop_that_seals_a_pocket),
        cmocka_unit_test(expert_shuts_a_corridor_with_two_balloons),
        cmocka_unit_test(expert_runs_past_an_armed_enemy_who_keeps_still_only_after_a_long_wait),
        cmocka_unit_test(expert_drops_into_a_chain_too_late_for_the_enemy_to_react),
        cmocka_unit_test(a_shield_is_saved_for_the_moment_when_nothing_else_would_do),
        cmocka_unit_test(a_dart_bursts_a_balloon_that_an_enemy_stands_beside),
        cmocka_unit_test(a_kick_opens_a_sealed_pocket),
        cmocka_unit_test(a_glove_throws_a_balloon_over_a_wall_into_an_enemys_pocket),
        cmocka_unit_test(a_peel_goes_down_in_the_way_of_an_enemy_close_behind),
        cmocka_unit_test(hard_and_expert_leave_an_item_to_a_nearer_teammate),
        cmocka_unit_test(hard_and_expert_come_at_an_enemy_from_the_side_with_no_teammate),
        cmocka_unit_test(expert_bars_a_rescuers_way_to_a_bubble_that_it_cannot_yet_pop),
        cmocka_unit_test(expert_and_master_leave_a_bubble_alone_if_it_holds_a_needle),
        cmocka_unit_test(expert_starts_to_dig_for_the_island_before_the_tide_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
