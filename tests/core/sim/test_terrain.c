#include "core/sim/view.h"
#include "support/scenario.h"
#include "support/test.h"

static Scenario scenario;
static World *const world = &scenario.world;
static Player *const first = &scenario.world.players[0];

static void a_box_moves_one_cell_after_twelve_ticks_with_its_item(void **state)
{
    scenario_start(&scenario, "1o..", NULL);
    world->contents[cell_at(1, 0)] = ITEM_OWL;
    scenario.inputs[0].move = DIR_RIGHT;
    assert_int_equal(scenario_run_until(&scenario, EVENT_BOX_PUSHED, 20), 12);
    assert_string_equal(scenario_picture(&scenario), "..o.\n");
    assert_int_equal(world->contents[cell_at(2, 0)], ITEM_OWL);
}

static void letting_go_or_turning_starts_a_push_again(void **state)
{
    scenario_start(&scenario, "1o.\no..\n...", NULL);
    scenario_walk(&scenario, 0, DIR_RIGHT, 11);
    scenario_run(&scenario, 1);
    scenario_walk(&scenario, 0, DIR_RIGHT, 11);
    scenario_walk(&scenario, 0, DIR_DOWN, 11);
    assert_int_equal(scenario.counts[EVENT_BOX_PUSHED], 0);
}

static bool box_moves(void)
{
    scenario_walk(&scenario, 0, DIR_RIGHT, 15);
    return world->tiles[cell_at(1, 0)] != TILE_BOX;
}

static void a_box_moves_only_onto_bare_floor(void **state)
{
    static const char *const BLOCKED[] = {"1o", "1o#", "1ox", "1oo.", "1o%", "1o!", "1o>"};
    for (int i = 0; i < COUNT_OF(BLOCKED); i++) {
        scenario_start(&scenario, BLOCKED[i], NULL);
        assert_false(box_moves());
    }
}

static void a_box_crushes_no_item_peel_or_balloon(void **state)
{
    scenario_start(&scenario, "1o.", NULL);
    world->items[cell_at(2, 0)] = ITEM_STAR;
    assert_false(box_moves());
    scenario_start(&scenario, "1o.", NULL);
    cellset_add(&world->peels, cell_at(2, 0));
    assert_false(box_moves());
    scenario_start(&scenario, "1o.", NULL);
    scenario_balloon(&scenario, 2, 0, 0, 1, FUSE_TICKS);
    assert_false(box_moves());
}

static void a_box_waits_until_a_player_is_wholly_out_of_its_way(void **state)
{
    scenario_start(&scenario, "1o.2", NULL);
    world->players[1].x--;
    assert_false(box_moves());
    world->players[1].x++;
    assert_true(box_moves());
}

static void a_bubble_pushes_nothing(void **state)
{
    scenario_start(&scenario, "1o.", NULL);
    scenario_soak(&scenario, 0, 0);
    assert_false(box_moves());
}

static void a_bush_hides_a_player_and_a_balloon_but_not_a_bubble(void **state)
{
    scenario_start(&scenario, "1%%", NULL);
    scenario_walk(&scenario, 0, DIR_RIGHT, 7);
    assert_false(player_is_under_cover(world, first));
    scenario_walk(&scenario, 0, DIR_RIGHT, 1);
    scenario_drop(&scenario, 0);
    assert_true(player_is_under_cover(world, first));
    assert_true(balloon_is_under_cover(world, &world->balloons[0]));
    assert_false(world->balloons[0].was_seen);
    first->state = PLAYER_TRAPPED;
    assert_false(player_is_under_cover(world, first));
}

static void a_bush_rustles_only_while_someone_moves_in_it(void **state)
{
    scenario_start(&scenario, "1%", NULL);
    scenario_walk(&scenario, 0, DIR_RIGHT, 16);
    scenario_run(&scenario, 60);
    assert_int_equal(scenario.counts[EVENT_BUSH_RUSTLED], 2);
    assert_int_equal(scenario.last[EVENT_BUSH_RUSTLED].seat, NO_SEAT);
}

static void water_passes_through_bushes_and_clears_them_but_leaves_spikes_and_belts(void **state)
{
    scenario_start(&scenario, ".%!>%%1", NULL);
    scenario_balloon(&scenario, 0, 0, 0, 4, 1);
    scenario_run(&scenario, 1 + WATER_TICKS);
    assert_string_equal(scenario_picture(&scenario), "..!>.%.\n");
    assert_int_equal(scenario.counts[EVENT_BUSH_CLEARED], 2);
}

static void spikes_are_harmless_until_a_balloon_is_dropped_on_them(void **state)
{
    scenario_start(&scenario, "1!.", NULL);
    scenario_walk(&scenario, 0, DIR_RIGHT, 15);
    assert_int_equal(first->state, PLAYER_FREE);
    scenario_drop(&scenario, 0);
    assert_string_equal(scenario_picture(&scenario), "***\n");
    assert_true(scenario.last[EVENT_PLAYER_TRAPPED].detail);
}

static void a_conveyor_adds_its_speed_to_a_walk(void **state)
{
    static const int MOVES[][2] = {{DIR_NONE, 6}, {DIR_RIGHT, 26}, {DIR_LEFT, -14}};
    for (int i = 0; i < COUNT_OF(MOVES); i++) {
        scenario_start(&scenario, "1>>>>", NULL);
        first->x = 751; /* odd, so that no step ends on an edge */
        scenario_walk(&scenario, 0, (Direction)MOVES[i][0], 10);
        assert_int_equal(first->x, 751 + 10 * MOVES[i][1]);
    }
}

static void a_conveyor_carries_a_bubble_up_to_a_block(void **state)
{
    scenario_start(&scenario, "1>>x", NULL);
    player_place(first, cell_at(1, 0));
    scenario_soak(&scenario, 0, 0);
    scenario_run(&scenario, 100);
    assert_int_equal(first->state, PLAYER_TRAPPED);
    assert_int_equal(first->x, 750);
}

#define LOOP "1....\n.>>v.\n.^.v.\n.^<<.\n....."

static void a_player_rides_round_a_loop_in_the_middle_of_the_lane(void **state)
{
    scenario_start(&scenario, LOOP, NULL);
    player_place(first, cell_at(1, 1));
    for (int tick = 0; tick < 8 * 50; tick++) {
        scenario_run(&scenario, 1);
        assert_int_equal(int_max(int_abs(first->x - 750), int_abs(first->y - 750)), CELL_UNITS);
    }
    assert_int_equal(first->x, 451); /* the unit that took it over the first edge */
    assert_int_equal(first->y, 450);
}

static void a_balloon_rides_round_a_loop_at_the_same_pace(void **state)
{
    scenario_start(&scenario, LOOP, NULL);
    scenario_balloon(&scenario, 1, 1, 0, 1, 1000);
    scenario_run(&scenario, 5 * 50);
    assert_int_equal(world->balloons[0].cell, cell_at(2, 3));
    assert_int_equal(world->balloons[0].offset, 0);
}

static void balloons_queue_at_the_end_of_a_conveyor(void **state)
{
    scenario_start(&scenario, "1>>>..", NULL);
    scenario_balloon(&scenario, 1, 0, 0, 1, 1000);
    scenario_balloon(&scenario, 2, 0, 0, 1, 1000);
    scenario_run(&scenario, 200);
    assert_string_equal(scenario_picture(&scenario), ".>>@@.\n");
}

static void a_conveyor_delivers_a_balloon_to_spikes(void **state)
{
    scenario_start(&scenario, "1>>!.", NULL);
    scenario_balloon(&scenario, 1, 0, 0, 1, FUSE_TICKS);
    assert_int_equal(scenario_run_until(&scenario, EVENT_BALLOON_BURST, 100), 75);
    assert_string_equal(scenario_picture(&scenario), ".>***\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_moves_one_cell_after_twelve_ticks_with_its_item),
        cmocka_unit_test(letting_go_or_turning_starts_a_push_again),
        cmocka_unit_test(a_box_moves_only_onto_bare_floor),
        cmocka_unit_test(a_box_crushes_no_item_peel_or_balloon),
        cmocka_unit_test(a_box_waits_until_a_player_is_wholly_out_of_its_way),
        cmocka_unit_test(a_bubble_pushes_nothing),
        cmocka_unit_test(a_bush_hides_a_player_and_a_balloon_but_not_a_bubble),
        cmocka_unit_test(a_bush_rustles_only_while_someone_moves_in_it),
        cmocka_unit_test(water_passes_through_bushes_and_clears_them_but_leaves_spikes_and_belts),
        cmocka_unit_test(spikes_are_harmless_until_a_balloon_is_dropped_on_them),
        cmocka_unit_test(a_conveyor_adds_its_speed_to_a_walk),
        cmocka_unit_test(a_conveyor_carries_a_bubble_up_to_a_block),
        cmocka_unit_test(a_player_rides_round_a_loop_in_the_middle_of_the_lane),
        cmocka_unit_test(a_balloon_rides_round_a_loop_at_the_same_pace),
        cmocka_unit_test(balloons_queue_at_the_end_of_a_conveyor),
        cmocka_unit_test(a_conveyor_delivers_a_balloon_to_spikes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
