#include "support/stage.h"
#include "support/test.h"

static Stage stage;
static World *const world = &stage.world;
static Player *const first = &stage.world.players[0];
static Balloon *const balloon = &stage.world.balloons[0];

/* Seat 0 walks right into a balloon on the second cell of the top row. */
static void kick(const char *rows)
{
    stage_start(&stage, rows, NULL);
    stage_give(&stage, 0, ITEM_KICK);
    stage_balloon(&stage, 1, 0, 0, 1, FUSE_TICKS);
    stage_walk(&stage, 0, DIR_RIGHT, 1);
}

static void start_with_glove(const char *rows, Direction facing)
{
    stage_start(&stage, rows, NULL);
    stage_give(&stage, 0, ITEM_GLOVE);
    first->facing = (uint8_t)facing;
    stage_drop(&stage, 0);
}

static const char *picture_after_throw(const char *rows, Direction facing)
{
    start_with_glove(rows, facing);
    stage_drop(&stage, 0);
    stage_run_until(&stage, EVENT_BALLOON_LANDED, 60);
    return stage_picture(&stage);
}

static void a_kicked_balloon_slides_until_something_stops_it(void **state)
{
    static const char *const CASES[][2] = {
        {"1.....", ".....@\n"}, {"1...#.", "...@#.\n"}, {"1...x.", "...@x.\n"},
        {"1...o.", "...@o.\n"}, {"1...2.", "...@..\n"}, {"1.%...", "..%..@\n"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        kick(CASES[i][0]);
        stage_run(&stage, 40);
        assert_string_equal(stage_picture(&stage), CASES[i][1]);
        assert_int_equal(balloon->motion, BALLOON_RESTING);
    }
}

static void a_kicked_balloon_passes_items_and_stops_at_another_balloon(void **state)
{
    kick("1.....");
    world->items[cell_at(2, 0)] = ITEM_STAR;
    stage_balloon(&stage, 4, 0, 0, 1, FUSE_TICKS);
    stage_run(&stage, 40);
    assert_string_equal(stage_picture(&stage), "...@@.\n");
    assert_int_equal(world->items[cell_at(2, 0)], ITEM_STAR);
}

static void a_balloon_with_no_room_to_slide_is_not_kicked(void **state)
{
    kick("1.#");
    assert_int_equal(stage.counts[EVENT_BALLOON_KICKED], 0);
}

static void a_sliding_balloon_bursts_wherever_its_fuse_ends(void **state)
{
    kick("1........");
    int x = 0;
    int y = 0;
    balloon_position(world, balloon, &x, &y);
    assert_int_equal(x, 500);
    balloon->burst_at = 18;
    stage_run(&stage, 17);
    assert_string_equal(stage_picture(&stage), "...***...\n");
}

static void a_balloon_kicked_onto_spikes_bursts_there(void **state)
{
    kick("1...!...");
    assert_int_equal(stage_run_until(&stage, EVENT_BALLOON_BURST, 30), 14);
    assert_string_equal(stage_picture(&stage), "...***..\n");
}

static void a_balloon_kicked_into_water_bursts_there(void **state)
{
    kick("1.....\n###.##");
    stage_balloon(&stage, 3, 1, 0, 1, 1);
    stage_run(&stage, 9);
    assert_string_equal(stage_picture(&stage), "..***.\n###*##\n");
}

static void a_kicked_balloon_skims_a_conveyor_but_is_carried_if_it_stops_on_one(void **state)
{
    kick("1.v.v\n##.#.");
    stage_run(&stage, 80);
    assert_string_equal(stage_picture(&stage), "..v.v\n##.#@\n");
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
    stage_drop(&stage, 0);
    stage_run(&stage, world->rules.tuning.throw_ticks / 2);
    int x = 0;
    int y = 0;
    balloon_position(world, balloon, &x, &y);
    assert_int_equal(x, 1500);
    assert_int_equal(y, 150);
}

static void only_the_owner_throws_and_only_with_a_glove(void **state)
{
    stage_start(&stage, "1...2", NULL);
    stage_drop(&stage, 0);
    stage_drop(&stage, 0);
    stage_give(&stage, 1, ITEM_GLOVE);
    player_place(&world->players[1], cell_at(0, 0));
    stage_drop(&stage, 1);
    assert_int_equal(stage.counts[EVENT_BALLOON_THROWN], 0);
}

static void a_balloon_never_bursts_in_the_air(void **state)
{
    start_with_glove("1.....", DIR_RIGHT);
    stage_run(&stage, FUSE_TICKS - 5);
    stage_drop(&stage, 0);
    stage_balloon(&stage, 3, 0, 0, 1, 1);
    stage_run(&stage, world->rules.tuning.throw_ticks - 1);
    assert_int_equal(world->balloon_count, 1);
    stage_run(&stage, 1);
    assert_string_equal(stage_picture(&stage), "..***.\n");
}

static void a_throw_onto_spikes_bursts_on_landing(void **state)
{
    assert_string_equal(picture_after_throw("1..!..", DIR_RIGHT), "..***.\n");
}

static void a_throw_whose_cell_was_taken_meanwhile_bounces_on(void **state)
{
    start_with_glove("1.....", DIR_RIGHT);
    stage_drop(&stage, 0);
    stage_balloon(&stage, 3, 0, 0, 1, FUSE_TICKS);
    stage_run_until(&stage, EVENT_BALLOON_LANDED, 60);
    assert_string_equal(stage_picture(&stage), "...@@.\n");
}

static void a_throw_with_nowhere_left_to_land_is_lost(void **state)
{
    start_with_glove("1####", DIR_RIGHT);
    stage_drop(&stage, 0);
    stage_balloon(&stage, 0, 0, 0, 1, FUSE_TICKS);
    stage_run_until(&stage, EVENT_BALLOON_SUNK, 60);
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
