#include "support/scenario.h"
#include "support/test.h"

static Scenario scenario;
static World *const world = &scenario.world;
static Player *const first = &scenario.world.players[0];
static Balloon *const balloon = &scenario.world.balloons[0];

/* Seat 0 walks right into a balloon on the second cell of the top row. */
static void kick(const char *rows)
{
    scenario_start(&scenario, rows, NULL);
    scenario_give(&scenario, 0, ITEM_KICK);
    scenario_balloon(&scenario, 1, 0, 0, 1, FUSE_TICKS);
    scenario_walk(&scenario, 0, DIR_RIGHT, 1);
}

static void start_with_glove(const char *rows, Direction facing)
{
    scenario_start(&scenario, rows, NULL);
    scenario_give(&scenario, 0, ITEM_GLOVE);
    first->facing = (uint8_t)facing;
    scenario_drop(&scenario, 0);
}

static const char *picture_after_throw(const char *rows, Direction facing)
{
    start_with_glove(rows, facing);
    scenario_drop(&scenario, 0);
    scenario_run_until(&scenario, EVENT_BALLOON_LANDED, 60);
    return scenario_picture(&scenario);
}

static void a_kicked_balloon_slides_until_something_stops_it(void **state)
{
    static const char *const CASES[][2] = {
        {"1.....", ".....@\n"}, {"1...#.", "...@#.\n"}, {"1...x.", "...@x.\n"},
        {"1...o.", "...@o.\n"}, {"1...2.", "...@..\n"}, {"1.%...", "..%..@\n"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        kick(CASES[i][0]);
        scenario_run(&scenario, 40);
        assert_string_equal(scenario_picture(&scenario), CASES[i][1]);
        assert_int_equal(balloon->motion, BALLOON_RESTING);
    }
}

static void a_kicked_balloon_passes_items_and_stops_at_another_balloon(void **state)
{
    kick("1.....");
    world->items[cell_at(2, 0)] = ITEM_STAR;
    scenario_balloon(&scenario, 4, 0, 0, 1, FUSE_TICKS);
    scenario_run(&scenario, 40);
    assert_string_equal(scenario_picture(&scenario), "...@@.\n");
    assert_int_equal(world->items[cell_at(2, 0)], ITEM_STAR);
}

static void a_balloon_with_no_room_to_slide_is_not_kicked(void **state)
{
    kick("1.#");
    assert_int_equal(scenario.counts[EVENT_BALLOON_KICKED], 0);
}

static void a_sliding_balloon_bursts_wherever_its_fuse_ends(void **state)
{
    kick("1........");
    int x = 0;
    int y = 0;
    balloon_position(world, balloon, &x, &y);
    assert_int_equal(x, 500);
    balloon->burst_at = 18;
    scenario_run(&scenario, 17);
    assert_string_equal(scenario_picture(&scenario), "...***...\n");
}

static void a_balloon_kicked_onto_spikes_bursts_there(void **state)
{
    kick("1...!...");
    assert_int_equal(scenario_run_until(&scenario, EVENT_BALLOON_BURST, 30), 14);
    assert_string_equal(scenario_picture(&scenario), "...***..\n");
}

static void a_balloon_kicked_into_water_bursts_there(void **state)
{
    kick("1.....\n###.##");
    scenario_balloon(&scenario, 3, 1, 0, 1, 1);
    scenario_run(&scenario, 9);
    assert_string_equal(scenario_picture(&scenario), "..***.\n###*##\n");
}

static void a_kicked_balloon_skims_a_conveyor_but_is_carried_if_it_stops_on_one(void **state)
{
    kick("1.v.v\n##.#.");
    scenario_run(&scenario, 80);
    assert_string_equal(scenario_picture(&scenario), "..v.v\n##.#@\n");
}

static void a_throw_clears_blocks_and_lands_on_the_first_free_cell_from_the_third(void **state)
{
    assert_string_equal(picture_after_throw("1.....", DIR_RIGHT), "...@..\n");
    assert_string_equal(picture_after_throw("1#.xo..", DIR_RIGHT), ".#.xo@.\n");
    assert_string_equal(picture_after_throw("1\n#\n#\n.\n.", DIR_DOWN), ".\n#\n#\n@\n.\n");
}

static void a_throw_over_the_edge_comes_in_at_the_other_side(void **state)
{
    assert_string_equal(picture_after_throw(".1....", DIR_LEFT), "....@.\n");
    assert_string_equal(picture_after_throw("1\n.\n.\n.\n.", DIR_UP), ".\n.\n@\n.\n.\n");
    assert_string_equal(picture_after_throw("1#xxx", DIR_RIGHT), "@#xxx\n");
}

static void a_balloon_in_the_air_is_drawn_along_its_way(void **state)
{
    start_with_glove("1.....", DIR_LEFT);
    scenario_drop(&scenario, 0);
    scenario_run(&scenario, world->rules.tuning.throw_ticks / 2);
    int x = 0;
    int y = 0;
    balloon_position(world, balloon, &x, &y);
    assert_int_equal(x, 1500);
    assert_int_equal(y, 150);
}

static void only_the_owner_throws_and_only_with_a_glove(void **state)
{
    scenario_start(&scenario, "1...2", NULL);
    scenario_drop(&scenario, 0);
    scenario_drop(&scenario, 0);
    scenario_give(&scenario, 1, ITEM_GLOVE);
    player_place(&world->players[1], cell_at(0, 0));
    scenario_drop(&scenario, 1);
    assert_int_equal(scenario.counts[EVENT_BALLOON_THROWN], 0);
}

static void a_balloon_never_bursts_in_the_air(void **state)
{
    start_with_glove("1.....", DIR_RIGHT);
    scenario_run(&scenario, FUSE_TICKS - 5);
    scenario_drop(&scenario, 0);
    scenario_balloon(&scenario, 3, 0, 0, 1, 1);
    scenario_run(&scenario, world->rules.tuning.throw_ticks - 1);
    assert_int_equal(world->balloon_count, 1);
    scenario_run(&scenario, 1);
    assert_string_equal(scenario_picture(&scenario), "..***.\n");
}

static void a_throw_onto_spikes_bursts_on_landing(void **state)
{
    assert_string_equal(picture_after_throw("1..!..", DIR_RIGHT), "..***.\n");
}

static void a_throw_whose_cell_was_taken_meanwhile_bounces_on(void **state)
{
    start_with_glove("1.....", DIR_RIGHT);
    scenario_drop(&scenario, 0);
    scenario_balloon(&scenario, 3, 0, 0, 1, FUSE_TICKS);
    scenario_run_until(&scenario, EVENT_BALLOON_LANDED, 60);
    assert_string_equal(scenario_picture(&scenario), "...@@.\n");
}

static void a_throw_with_nowhere_left_to_land_is_lost(void **state)
{
    start_with_glove("1####", DIR_RIGHT);
    scenario_drop(&scenario, 0);
    scenario_balloon(&scenario, 0, 0, 0, 1, FUSE_TICKS);
    scenario_run_until(&scenario, EVENT_BALLOON_SUNK, 60);
    assert_int_equal(world->balloon_count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kicked_balloon_slides_until_something_stops_it),
        cmocka_unit_test(a_kicked_balloon_passes_items_and_stops_at_another_balloon),
        cmocka_unit_test(a_balloon_with_no_room_to_slide_is_not_kicked),
        cmocka_unit_test(a_sliding_balloon_bursts_wherever_its_fuse_ends),
        cmocka_unit_test(a_balloon_kicked_onto_spikes_bursts_there),
        cmocka_unit_test(a_balloon_kicked_into_water_bursts_there),
        cmocka_unit_test(a_kicked_balloon_skims_a_conveyor_but_is_carried_if_it_stops_on_one),
        cmocka_unit_test(a_throw_clears_blocks_and_lands_on_the_first_free_cell_from_the_third),
        cmocka_unit_test(a_throw_over_the_edge_comes_in_at_the_other_side),
        cmocka_unit_test(a_balloon_in_the_air_is_drawn_along_its_way),
        cmocka_unit_test(only_the_owner_throws_and_only_with_a_glove),
        cmocka_unit_test(a_balloon_never_bursts_in_the_air),
        cmocka_unit_test(a_throw_onto_spikes_bursts_on_landing),
        cmocka_unit_test(a_throw_whose_cell_was_taken_meanwhile_bounces_on),
        cmocka_unit_test(a_throw_with_nowhere_left_to_land_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
