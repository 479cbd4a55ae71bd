#include "core/sim/water.h"
#include "support/scenario.h"
#include "support/test.h"

static Scenario scenario;
static World *const world = &scenario.world;
static Player *const first = &scenario.world.players[0];
static Player *const second = &scenario.world.players[1];

static void a_balloon_lands_on_the_cell_under_the_players_centre(void **state)
{
    scenario_start(&scenario, "1..\n2..", NULL);
    first->x = 299;
    second->x = 300;
    scenario.inputs[1].drop = true;
    scenario_drop(&scenario, 0);
    assert_string_equal(scenario_picture(&scenario), "@..\n.@.\n");
}

static void drops_are_one_a_cell_and_up_to_capacity_until_one_bursts(void **state)
{
    scenario_start(&scenario, "1....", NULL);
    scenario_give(&scenario, 0, ITEM_BALLOON);
    for (int cell = 0; cell < 4; cell++) {
        scenario_drop(&scenario, 0);
        scenario_drop(&scenario, 0);
        scenario_walk(&scenario, 0, DIR_RIGHT, 15);
    }
    assert_string_equal(scenario_picture(&scenario), "@@...\n");
    scenario_run_until(&scenario, EVENT_BALLOON_BURST, FUSE_TICKS);
    assert_int_equal(player_balloons_left(world, 0), 2);
}

static void a_balloon_bursts_after_180_ticks_and_its_water_lasts_18(void **state)
{
    scenario_start(&scenario, "1..", NULL);
    scenario.inputs[0] = (Input){DIR_RIGHT, true, false};
    assert_int_equal(scenario_run_until(&scenario, EVENT_BALLOON_BURST, 200), 180);
    scenario_run(&scenario, 17);
    assert_string_equal(scenario_picture(&scenario), "**.\n");
    scenario_run(&scenario, 1);
    assert_string_equal(scenario_picture(&scenario), "...\n");
}

static void a_balloon_keeps_the_range_that_it_was_dropped_with(void **state)
{
    scenario_start(&scenario, "1....", NULL);
    scenario_give(&scenario, 0, ITEM_RANGE);
    scenario_drop(&scenario, 0);
    scenario_give(&scenario, 0, ITEM_RANGE);
    scenario_run_until(&scenario, EVENT_BALLOON_BURST, FUSE_TICKS);
    assert_string_equal(scenario_picture(&scenario), "***..\n");
}

static void water_stops_before_stone_and_on_the_first_wood(void **state)
{
    scenario_start(&scenario,
                   "1..x....\n"
                   "...o....\n"
                   ".#......\n"
                   "...x....\n"
                   "...x....\n",
                   NULL);
    scenario_balloon(&scenario, 3, 2, 0, 3, 1);
    assert_int_equal(cellset_count(water_reach(world, cell_at(3, 2), 3)), 7);
    scenario_run(&scenario, 1);
    assert_string_equal(scenario_picture(&scenario), "...x....\n"
                                                     "...*....\n"
                                                     ".#*****.\n"
                                                     "...*....\n"
                                                     "...x....\n");
    scenario_run(&scenario, WATER_TICKS);
    assert_int_equal(scenario.counts[EVENT_CRATE_BROKEN], 2);
    assert_true(world_is_open(world, cell_at(3, 1)) && world_is_open(world, cell_at(3, 3)));
}

static void water_passes_players_balloons_and_items_and_destroys_the_items(void **state)
{
    scenario_start(&scenario, ".1....", NULL);
    world->items[cell_at(3, 0)] = ITEM_STAR;
    scenario_balloon(&scenario, 0, 0, 0, 4, 1);
    scenario_balloon(&scenario, 2, 0, 0, 0, 100);
    scenario_run(&scenario, 1);
    assert_string_equal(scenario_picture(&scenario), "*****.\n");
    assert_int_equal(world->items[cell_at(3, 0)], ITEM_NONE);
    assert_int_equal(scenario.last[EVENT_ITEM_DESTROYED].detail, ITEM_STAR);
}

static void water_knows_which_cells_it_joins(void **state)
{
    scenario_start(&scenario, "...1\n.###", NULL);
    scenario_balloon(&scenario, 0, 0, 0, 2, 1);
    scenario_run(&scenario, 1);
    assert_int_equal(world->water_shape[cell_at(0, 0)],
                     WATER_CENTRE | WATER_JOINS(DIR_RIGHT) | WATER_JOINS(DIR_DOWN));
    assert_int_equal(world->water_shape[cell_at(1, 0)],
                     WATER_JOINS(DIR_LEFT) | WATER_JOINS(DIR_RIGHT));
    assert_int_equal(world->water_shape[cell_at(2, 0)], WATER_JOINS(DIR_LEFT));
}

static void a_whole_chain_bursts_in_one_tick(void **state)
{
    scenario_start(&scenario, ".....\n1#.#.\n.....", NULL);
    scenario_balloon(&scenario, 4, 2, 0, 1, 100);
    scenario_balloon(&scenario, 2, 2, 0, 2, 100);
    scenario_balloon(&scenario, 2, 0, 0, 2, 100);
    scenario_balloon(&scenario, 1, 0, 0, 1, 1);
    scenario_run(&scenario, 1);
    assert_int_equal(scenario.counts[EVENT_BALLOON_BURST], 4);
    assert_string_equal(scenario_picture(&scenario), "*****\n.#*#*\n*****\n");
}

static void a_balloon_dropped_in_lingering_water_bursts_at_once(void **state)
{
    scenario_start(&scenario, ".1..", NULL);
    scenario_give(&scenario, 0, ITEM_SHIELD);
    scenario_use(&scenario, 0);
    scenario_balloon(&scenario, 0, 0, 0, 1, 1);
    scenario_run(&scenario, 10);
    scenario_drop(&scenario, 0);
    assert_string_equal(scenario_picture(&scenario), "***.\n");
}

static void rays_of_one_tick_stop_at_the_same_crate_but_a_later_one_passes(void **state)
{
    for (int delay = 0; delay <= 1; delay++) {
        scenario_start(&scenario, ".xx\n#.#\n1##", NULL);
        scenario_balloon(&scenario, 1, 1, 0, 1, 1);
        scenario_balloon(&scenario, 0, 0, 0, 2, 1 + delay);
        scenario_run(&scenario, 2);
        assert_int_equal(world->tiles[cell_at(2, 0)], delay ? TILE_FLOOR : TILE_CRATE);
    }
}

static void a_crates_item_appears_once_its_cell_has_dried(void **state)
{
    scenario_start(&scenario, ".x.#1", NULL);
    world->contents[cell_at(1, 0)] = ITEM_KICK;
    scenario_balloon(&scenario, 0, 0, 0, 1, 1);
    scenario_balloon(&scenario, 2, 0, 0, 1, 10);
    assert_int_equal(scenario_run_until(&scenario, EVENT_ITEM_APPEARED, 60), 10 + WATER_TICKS);
    assert_int_equal(world->items[cell_at(1, 0)], ITEM_KICK);
}

static PlayerState state_when_standing_at(int x)
{
    scenario_start(&scenario, "1..\n#.#", NULL);
    first->x = (int16_t)x;
    scenario_balloon(&scenario, 1, 1, 0, 1, 1);
    scenario_run(&scenario, WATER_TICKS);
    return first->state;
}

static void a_hit_needs_both_feet_in_the_water(void **state)
{
    assert_int_equal(state_when_standing_at(329), PLAYER_FREE);
    assert_int_equal(state_when_standing_at(330), PLAYER_TRAPPED);
    assert_int_equal(state_when_standing_at(570), PLAYER_TRAPPED);
    assert_int_equal(state_when_standing_at(571), PLAYER_FREE);
}

static void walking_into_water_is_a_hit_until_it_dries(void **state)
{
    for (int late = 0; late <= 1; late++) {
        scenario_start(&scenario, "1..", NULL);
        scenario_balloon(&scenario, 2, 0, 0, 1, 1);
        scenario_run(&scenario, WATER_TICKS - 9 + late);
        scenario_walk(&scenario, 0, DIR_RIGHT, 9);
        assert_int_equal(first->state, late ? PLAYER_FREE : PLAYER_TRAPPED);
    }
}

static void own_water_is_own_doing_unless_another_started_the_chain(void **state)
{
    for (int starter = 0; starter <= 1; starter++) {
        scenario_start(&scenario, "1..#2", NULL);
        scenario_balloon(&scenario, 1, 0, 0, 1, 100);
        scenario_balloon(&scenario, 2, 0, starter, 1, 1);
        scenario_run(&scenario, 1);
        assert_int_equal(scenario.last[EVENT_PLAYER_TRAPPED].other, 0);
        assert_int_equal(scenario.last[EVENT_PLAYER_TRAPPED].detail, starter == 0);
    }
}

static void mixed_water_is_credited_to_an_enemy_before_a_teammate_before_oneself(void **state)
{
    for (int last_owner = 0; last_owner <= 2; last_owner++) {
        scenario_start(&scenario, "1...#2.3", "001");
        for (int owner = 0; owner <= last_owner; owner++) {
            scenario_balloon(&scenario, 1 + owner, 0, owner, 3, 1);
        }
        scenario_run(&scenario, 1);
        assert_int_equal(first->trapped_by, last_owner);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_balloon_lands_on_the_cell_under_the_players_centre),
        cmocka_unit_test(drops_are_one_a_cell_and_up_to_capacity_until_one_bursts),
        cmocka_unit_test(a_balloon_bursts_after_180_ticks_and_its_water_lasts_18),
        cmocka_unit_test(a_balloon_keeps_the_range_that_it_was_dropped_with),
        cmocka_unit_test(water_stops_before_stone_and_on_the_first_wood),
        cmocka_unit_test(water_passes_players_balloons_and_items_and_destroys_the_items),
        cmocka_unit_test(water_knows_which_cells_it_joins),
        cmocka_unit_test(a_whole_chain_bursts_in_one_tick),
        cmocka_unit_test(a_balloon_dropped_in_lingering_water_bursts_at_once),
        cmocka_unit_test(rays_of_one_tick_stop_at_the_same_crate_but_a_later_one_passes),
        cmocka_unit_test(a_crates_item_appears_once_its_cell_has_dried),
        cmocka_unit_test(a_hit_needs_both_feet_in_the_water),
        cmocka_unit_test(walking_into_water_is_a_hit_until_it_dries),
        cmocka_unit_test(own_water_is_own_doing_unless_another_started_the_chain),
        cmocka_unit_test(mixed_water_is_credited_to_an_enemy_before_a_teammate_before_oneself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
