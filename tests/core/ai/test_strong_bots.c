#include "support/bout.h"
#include "support/test.h"

static Stage stage;
static Bout bout;
static World *const world = &stage.world;

static int times_trapped(int seat)
{
    return bout.scores.seats[seat].trapped;
}

static void hard_sets_off_to_cross_between_two_bursts_where_normal_waits(void **state)
{
    const char *const seats[] = {"hard idle", "normal idle"};
    for (int is_normal = 0; is_normal < 2; is_normal++) {
        stage_start(&stage,
                    "1##.##2\n"
                    ".....##\n"
                    "###.###\n",
                    NULL);
        world->items[cell_at(3, 2)] = ITEM_SPEED;
        stage_balloon(&stage, 4, 1, 0, 4, 170);
        stage_balloon(&stage, 3, 0, 0, 1, 10);
        bout_start(&bout, &stage, seats[is_normal]);
        bout_run(&bout, 1);
        assert_int_equal(bout.arbiter.inputs[0].move, is_normal ? DIR_NONE : DIR_DOWN);
        bout_run_until(&bout, EVENT_ITEM_TAKEN, 120);
        assert_int_equal(times_trapped(0), 0);
    }
}

static void hard_leaves_a_dead_end_before_an_enemy_can_seal_it(void **state)
{
    stage_start(&stage,
                "1#########\n"
                ".#########\n"
                ".........2\n"
                "..########\n"
                "..########\n",
                NULL);
    world->players[1].stats[STAT_RANGE] = 3;
    bout_start(&bout, &stage, "hard normal");
    bout_run(&bout, 400);
    assert_int_equal(times_trapped(0), 0);
}

static void hard_breaks_crates_for_items_where_normal_does_not(void **state)
{
    const char *const seats[] = {"hard idle", "normal idle"};
    for (int is_normal = 0; is_normal < 2; is_normal++) {
        stage_start(&stage, "1...x#2", NULL);
        world->contents[cell_at(4, 0)] = ITEM_SPEED;
        bout_start(&bout, &stage, seats[is_normal]);
        bout_run(&bout, 400);
        assert_int_equal(bout.scores.seats[0].items, !is_normal);
    }
}

static void hard_plans_the_one_drop_that_seals_a_pocket(void **state)
{
    stage_start(&stage,
                "...1.#\n"
                ".###2#\n"
                "####.#\n"
                "####.#\n",
                NULL);
    world->players[0].stats[STAT_RANGE] = 3;
    bout_start(&bout, &stage, "hard idle");
    bout_run(&bout, 1);
    assert_int_equal(bout.arbiter.agents[0].trap.kind, TRAP_SEAL);
    bout_run_until(&bout, EVENT_PLAYER_TRAPPED, 220);
    assert_int_equal(bout.last[EVENT_PLAYER_TRAPPED].seat, 1);
}

static void expert_shuts_a_corridor_with_two_balloons(void **state)
{
    stage_start(&stage,
                ".....\n"
                "..#..\n"
                ".12..\n"
                "..#..\n"
                ".....\n",
                NULL);
    world->players[0].stats[STAT_BALLOONS] = 2;
    world->players[0].stats[STAT_SPEED] = 9;
    bout_start(&bout, &stage, "expert idle");
    bout_run(&bout, 25);
    assert_true(world_has_balloon(&bout.arbiter.world, cell_at(1, 2)));
    assert_true(world_has_balloon(&bout.arbiter.world, cell_at(3, 2)));
    bout_run(&bout, 200);
    assert_int_equal(times_trapped(0), 0);
    assert_int_equal(times_trapped(1), 1);
}

static void expert_drops_into_a_chain_too_late_for_the_enemy_to_react(void **state)
{
    stage_start(&stage,
                ".......\n"
                "....1..\n"
                ".......\n"
                ".......\n"
                "....2..\n"
                ".......\n",
                NULL);
    world->players[0].stats[STAT_RANGE] = 4;
    stage_balloon(&stage, 0, 1, 1, 4, 70);
    bout_start(&bout, &stage, "expert idle");
    int dropped_at = bout_run_until(&bout, EVENT_BALLOON_DROPPED, 70);
    assert_true(dropped_at > 70 - 22);
    assert_int_equal(dropped_at + bout_run_until(&bout, EVENT_PLAYER_TRAPPED, 30), 70);
    assert_int_equal(times_trapped(0), 0);
}

static void a_shield_is_saved_for_the_moment_when_nothing_else_would_do(void **state)
{
    stage_start(&stage, "1.#2", NULL);
    stage_give(&stage, 0, ITEM_SHIELD);
    stage_balloon(&stage, 1, 0, 0, 1, 100);
    bout_start(&bout, &stage, "hard idle");
    assert_true(bout_run_until(&bout, EVENT_SHIELD_RAISED, 100) > 90);
    bout_run(&bout, 40);
    assert_int_equal(times_trapped(0), 0);
}

static void a_dart_bursts_a_balloon_that_an_enemy_stands_beside(void **state)
{
    stage_start(&stage,
                "1.....\n"
                "####2.\n"
                "####..\n",
                NULL);
    stage_give(&stage, 0, ITEM_DART);
    stage_balloon(&stage, 4, 0, 0, 1, 170);
    bout_start(&bout, &stage, "hard idle");
    assert_true(bout_run_until(&bout, EVENT_PLAYER_TRAPPED, 170) < 5);
    assert_int_equal(bout.counts[EVENT_DART_THROWN], 1);
    assert_int_equal(times_trapped(1), 1);
}

static void a_kick_opens_a_sealed_pocket(void **state)
{
    stage_start(&stage, "1.....#2", NULL);
    stage_give(&stage, 0, ITEM_KICK);
    stage_balloon(&stage, 1, 0, 0, 1, 100);
    bout_start(&bout, &stage, "hard idle");
    bout_run(&bout, 130);
    assert_int_equal(bout.counts[EVENT_BALLOON_KICKED], 1);
    assert_int_equal(times_trapped(0), 0);
}

static void a_glove_throws_a_balloon_over_a_wall_into_an_enemys_pocket(void **state)
{
    stage_start(&stage,
                "..1##.2\n"
                "...####\n",
                NULL);
    stage_give(&stage, 0, ITEM_GLOVE);
    stage_balloon(&stage, 2, 0, 0, 1, 170);
    bout_start(&bout, &stage, "hard idle");
    bout_run_until(&bout, EVENT_PLAYER_TRAPPED, 180);
    assert_int_equal(bout.counts[EVENT_BALLOON_THROWN], 1);
    assert_int_equal(times_trapped(1), 1);
}

static void a_peel_goes_down_in_the_way_of_an_enemy_close_behind(void **state)
{
    stage_start(&stage,
                "2.1.....\n"
                "###.....\n",
                NULL);
    stage_give(&stage, 0, ITEM_BANANA);
    stage_balloon(&stage, 7, 1, 0, 0, 170);
    world->items[cell_at(4, 0)] = ITEM_SPEED;
    bout_start(&bout, &stage, "hard idle");
    bout_run_until(&bout, EVENT_PEEL_LAID, 10);
    assert_int_equal(bout.last[EVENT_PEEL_LAID].cell, cell_at(2, 0));
}

static void expert_leaves_an_item_to_a_nearer_teammate(void **state)
{
    const char *const seats[] = {"expert expert idle", "hard hard idle"};
    for (int is_hard = 0; is_hard < 2; is_hard++) {
        stage_start(&stage, ".2..1......#3", "001");
        world->items[cell_at(0, 0)] = world->items[cell_at(10, 0)] = ITEM_SPEED;
        bout_start(&bout, &stage, seats[is_hard]);
        bout_run(&bout, 1);
        assert_int_equal(bout_task(&bout, 0)->target, is_hard ? cell_at(0, 0) : cell_at(10, 0));
    }
}

static void expert_comes_at_an_enemy_from_the_side_that_its_teammate_is_not_on(void **state)
{
    stage_start(&stage,
                "1..2...\n"
                ".#####3\n"
                ".......\n",
                "001");
    bout_start(&bout, &stage, "expert idle idle");
    bout_run(&bout, 1);
    assert_int_equal(bout.arbiter.inputs[0].move, DIR_DOWN);
    bout_start(&bout, &stage, "hard idle idle");
    bout_run(&bout, 1);
    assert_int_equal(bout.arbiter.inputs[0].move, DIR_RIGHT);
}

static void expert_bars_a_rescuers_way_to_a_bubble_that_it_cannot_yet_pop(void **state)
{
    stage_start(&stage,
                "3...1..2.\n"
                "...#.####\n"
                "...#...##\n"
                "...#...##\n",
                "011");
    stage_soak(&stage, 1, 0);
    stage_balloon(&stage, 8, 0, 2, 1, 30);
    bout_start(&bout, &stage, "expert idle idle");
    bout_run(&bout, 1);
    assert_int_equal(bout_task(&bout, 0)->kind, TASK_POP);
    assert_true(world_has_balloon(&bout.arbiter.world, cell_at(4, 0)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hard_sets_off_to_cross_between_two_bursts_where_normal_waits),
        cmocka_unit_test(hard_leaves_a_dead_end_before_an_enemy_can_seal_it),
        cmocka_unit_test(hard_breaks_crates_for_items_where_normal_does_not),
        cmocka_unit_test(hard_plans_the_one_drop_that_seals_a_pocket),
        cmocka_unit_test(expert_shuts_a_corridor_with_two_balloons),
        cmocka_unit_test(expert_drops_into_a_chain_too_late_for_the_enemy_to_react),
        cmocka_unit_test(a_shield_is_saved_for_the_moment_when_nothing_else_would_do),
        cmocka_unit_test(a_dart_bursts_a_balloon_that_an_enemy_stands_beside),
        cmocka_unit_test(a_kick_opens_a_sealed_pocket),
        cmocka_unit_test(a_glove_throws_a_balloon_over_a_wall_into_an_enemys_pocket),
        cmocka_unit_test(a_peel_goes_down_in_the_way_of_an_enemy_close_behind),
        cmocka_unit_test(expert_leaves_an_item_to_a_nearer_teammate),
        cmocka_unit_test(expert_comes_at_an_enemy_from_the_side_that_its_teammate_is_not_on),
        cmocka_unit_test(expert_bars_a_rescuers_way_to_a_bubble_that_it_cannot_yet_pop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
