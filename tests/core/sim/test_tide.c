#include "core/sim/tide.h"
#include "support/scenario.h"
#include "support/test.h"

static Scenario scenario;
static World *const world = &scenario.world;
static Player *const first = &scenario.world.players[0];
static Player *const second = &scenario.world.players[1];

#define FIELD "1....\n.....\n..2..\n.....\n....."

/* The top left cell floods on the next tick, and then the rest of the top row, left to right. */
static void start_at_the_flood(void)
{
    scenario_start(&scenario, FIELD, NULL);
    world->tide_corner = 0;
    world->tick = tide_flood_tick(world, 0) - 1;
}

static void the_spiral_takes_each_cell_but_the_island_once_on_any_board(void **state)
{
    for (int i = 0; i < 11 * 9 * CORNER_COUNT; i++) {
        World board = {
            .width = 5 + i % 11, .height = 5 + i / 11 % 9, .tide_corner = (uint8_t)(i / 99)};
        CellSet taken = tide_island(&board);
        assert_true(cellset_count(taken) >= 9);
        for (int index = 0; index < tide_length(&board); index++) {
            Cell cell = tide_cell(&board, index);
            assert_false(cellset_has(&taken, cell));
            assert_true(index == 0 || cell_distance(cell, tide_cell(&board, index - 1)) == 1);
            cellset_add(&taken, cell);
        }
        assert_int_equal(cellset_count(taken), board.width * board.height);
    }
}

static void the_seed_picks_any_of_the_four_corners(void **state)
{
    Rules rules = rules_default();
    CellSet corners = CELLSET_EMPTY;
    for (uint64_t seed = 0; seed < 30; seed++) {
        scenario_start_with(&scenario, FIELD, NULL, &rules, seed);
        cellset_add(&corners, tide_cell(world, 0));
    }
    assert_int_equal(cellset_count(corners), 4);
}

static void the_sea_comes_at_two_thirds_with_a_seconds_warning_and_leaves_25_seconds(void **state)
{
    scenario_start(&scenario, ".....\n.1x#.\n.o%!.\n..2..\n.....", NULL);
    world->rules.items = ITEMS_NONE;
    assert_int_equal(scenario_run_until(&scenario, EVENT_TIDE_STARTED, 8000),
                     119 * TICKS_PER_SECOND);
    assert_int_equal(tide_marked_end(world), 1);
    assert_int_equal(scenario_run_until(&scenario, EVENT_CELL_FLOODED, 100), TICKS_PER_SECOND);
    scenario_run(&scenario, 35 * TICKS_PER_SECOND - 1);
    assert_int_equal(world->flooded_count, 15);
    scenario_run(&scenario, 1);
    assert_string_equal(scenario_picture(&scenario), "~~~~~\n~...~\n~.#!~\n~...~\n~~~~~\n");
    assert_int_equal(scenario_run_until(&scenario, EVENT_ROUND_OVER, 2000), 25 * TICKS_PER_SECOND);
}

static void the_shortest_round_still_floods_in_full(void **state)
{
    Rules rules = rules_default();
    rules.round_seconds = 1;
    scenario_start_with(&scenario, ".....\n.1...\n.....\n...2.\n.....", NULL, &rules, 0);
    assert_int_equal(scenario_run_until(&scenario, EVENT_ROUND_OVER, 100), 60);
    assert_int_equal(scenario.counts[EVENT_TIDE_STARTED], 1);
    assert_int_equal(world->flooded_count, 16);
}

static void with_the_tide_off_nothing_floods(void **state)
{
    start_at_the_flood();
    world->rules.tide = 0;
    scenario_run(&scenario, 300);
    assert_int_equal(tide_marked_end(world), 0);
}

static void no_mount_shield_or_bubble_saves_a_player_from_the_sea(void **state)
{
    for (int kind = ITEM_TURTLE; kind <= ITEM_SAUCER; kind++) {
        start_at_the_flood();
        scenario_give(&scenario, 0, (ItemKind)kind);
        scenario_give(&scenario, 0, ITEM_SHIELD);
        scenario_use(&scenario, 0);
        assert_int_equal(scenario.last[EVENT_PLAYER_OUT].detail, OUT_DROWNED);
    }
    start_at_the_flood();
    scenario_soak(&scenario, 0, 1);
    assert_int_equal(scenario.last[EVENT_PLAYER_OUT].detail, OUT_DROWNED);
}

static void a_player_who_only_overlaps_is_pushed_clear_the_short_way(void **state)
{
    static const int PUSHES[][4] = {
        {300, 150, 450, 150}, {200, 310, 200, 450}, {440, 310, 450, 310}, {310, 440, 310, 450}};
    for (int i = 0; i < COUNT_OF(PUSHES); i++) {
        start_at_the_flood();
        first->x = (int16_t)PUSHES[i][0];
        first->y = (int16_t)PUSHES[i][1];
        scenario_run(&scenario, 1);
        assert_int_equal(first->state, PLAYER_FREE);
        assert_int_equal(first->x, PUSHES[i][2]);
        assert_int_equal(first->y, PUSHES[i][3]);
    }
}

static void the_sea_is_solid_to_saucers_and_water(void **state)
{
    start_at_the_flood();
    player_place(first, cell_at(1, 0));
    scenario_give(&scenario, 0, ITEM_SAUCER);
    scenario_run(&scenario, 1);
    scenario_walk(&scenario, 0, DIR_LEFT, 10);
    scenario_balloon(&scenario, 0, 1, 1, 1, 1);
    scenario_run(&scenario, 1);
    assert_int_equal(first->x, 450);
    assert_false(world_is_wet(world, cell_at(0, 0)));
}

static void the_sea_swallows_items_and_balloons_without_a_burst(void **state)
{
    start_at_the_flood();
    player_place(first, cell_at(1, 1));
    world->items[cell_at(0, 0)] = ITEM_STAR;
    scenario_balloon(&scenario, 0, 0, 0, 1, 10);
    scenario_run(&scenario, 20);
    assert_int_equal(scenario.counts[EVENT_BALLOON_BURST], 0);
    assert_int_equal(scenario.counts[EVENT_ITEM_DESTROYED], 1);
    assert_int_equal(world->balloon_count, 0);
}

static void the_last_teams_drowning_together_is_a_draw(void **state)
{
    start_at_the_flood();
    player_place(second, cell_at(0, 0));
    scenario_run(&scenario, 1);
    assert_true(world->is_over && world->winner == NO_TEAM);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_spiral_takes_each_cell_but_the_island_once_on_any_board),
        cmocka_unit_test(the_seed_picks_any_of_the_four_corners),
        cmocka_unit_test(the_sea_comes_at_two_thirds_with_a_seconds_warning_and_leaves_25_seconds),
        cmocka_unit_test(the_shortest_round_still_floods_in_full),
        cmocka_unit_test(with_the_tide_off_nothing_floods),
        cmocka_unit_test(no_mount_shield_or_bubble_saves_a_player_from_the_sea),
        cmocka_unit_test(a_player_who_only_overlaps_is_pushed_clear_the_short_way),
        cmocka_unit_test(the_sea_is_solid_to_saucers_and_water),
        cmocka_unit_test(the_sea_swallows_items_and_balloons_without_a_burst),
        cmocka_unit_test(the_last_teams_drowning_together_is_a_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
