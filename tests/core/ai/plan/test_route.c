#include "core/ai/bots/mind.h"
#include "support/scenario.h"
#include "support/test.h"

static Scenario scenario;
static Mind mind;

static void route_to(const char *rows, int x, int y)
{
    scenario_start(&scenario, rows, NULL);
    mind_explain(&mind, &scenario.world, 0, cell_at(x, y));
}

static int tiles_on_route(Tile tile)
{
    int count = 0;
    for (int i = 0; i < mind.route_length; i++) {
        count += scenario.world.tiles[mind.route[i]] == tile;
    }
    return count;
}

static void open_floor_costs_one_a_cell_and_the_route_turns_as_little_as_it_can(void **state)
{
    route_to("1...\n"
             "....\n"
             "....\n",
             3, 2);
    assert_int_equal(mind.route_cost, 5);
    assert_int_equal(mind.route_length, 5);
    assert_int_equal(mind.route[1], cell_at(0, 2));
    assert_int_equal(mind.route[4], cell_at(3, 2));
}

static void routes_from_mirrored_spawns_are_mirrored(void **state)
{
    static const char *const BOARDS[] = {"1..\n.#.\n...", "..1\n.#.\n...", "...\n.#.\n1..",
                                         "...\n.#.\n..1"};
    Cell first_steps[COUNT_OF(BOARDS)];
    for (int corner = 0; corner < COUNT_OF(BOARDS); corner++) {
        BoardOrder order = board_order_from(corner, 3, 3);
        Cell goal = board_order_cell(order, 2, 2);
        scenario_start(&scenario, BOARDS[corner], NULL);
        /* Facing the wall, so that neither way saves a turn. */
        scenario.world.players[0].facing = corner & CORNER_BOTTOM ? DIR_DOWN : DIR_UP;
        mind_explain(&mind, &scenario.world, 0, goal);
        first_steps[corner] = mind.route[0];
        assert_int_equal(first_steps[corner],
                         board_order_cell(order, cell_x(first_steps[0]), cell_y(first_steps[0])));
    }
}

static void a_short_detour_beats_a_crate(void **state)
{
    route_to("1x.\n"
             "...\n",
             2, 0);
    assert_int_equal(mind.route_cost, 4);
    assert_int_equal(tiles_on_route(TILE_CRATE), 0);
}

static void a_crate_beats_a_long_detour(void **state)
{
    route_to("1x.\n"
             ".#.\n"
             ".#.\n"
             "...\n",
             2, 0);
    assert_int_equal(mind.route_cost, CRATE_COST + FLOOR_COST);
}

static void of_equal_costs_the_way_through_fewer_crates_wins(void **state)
{
    route_to("1x.\n"
             ".#.\n"
             "...\n",
             2, 0);
    assert_int_equal(mind.route_cost, 6);
    assert_int_equal(tiles_on_route(TILE_CRATE), 0);
}

static void where_wood_cannot_be_avoided_it_goes_through_the_least(void **state)
{
    route_to("1xxx.\n"
             ".xx..\n"
             ".x...\n",
             4, 0);
    assert_int_equal(tiles_on_route(TILE_CRATE), 1);
}

static void stone_is_never_entered(void **state)
{
    route_to("1#.\n"
             ".#.\n",
             2, 0);
    assert_int_equal(mind.route_length, 0);
    route_to("1#.", 1, 0);
    assert_int_equal(mind.route_length, 0);
}

static void it_goes_round_boxes_curses_and_peels(void **state)
{
    scenario_start(&scenario,
                   "1o.....\n"
                   ".......\n",
                   NULL);
    scenario.world.items[cell_at(3, 1)] = ITEM_CURSE;
    cellset_add(&scenario.world.peels, cell_at(5, 0));
    mind_explain(&mind, &scenario.world, 0, cell_at(6, 0));
    assert_int_equal(mind.route_cost, 10);
    assert_int_equal(mind.route_length, 10);
}

static void a_saucer_flies_straight_over_crates(void **state)
{
    scenario_start(&scenario,
                   "1xx.\n"
                   "....\n",
                   NULL);
    scenario_give(&scenario, 0, ITEM_SAUCER);
    mind_explain(&mind, &scenario.world, 0, cell_at(3, 0));
    assert_int_equal(mind.route_cost, 3);
}

/* Relaxes every cell until nothing changes: slow, but plainly right. */
static int cheapest_cost(Cell goal)
{
    int costs[CELL_COUNT];
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        costs[cell] = cell == cell_at(0, 0) ? 0 : NEVER;
    }
    for (int pass = 0; pass < 60; pass++) {
        for (Cell cell = cell_at(0, 0); cell <= goal; cell++) {
            Tile tile = scenario.world.tiles[cell];
            FOR_EACH_DIRECTION (dir) {
                int step = tile == TILE_CRATE ? CRATE_COST : FLOOR_COST;
                int cost = tile == TILE_STONE ? NEVER : costs[cell_step(cell, dir)] + step;
                costs[cell] = int_min(costs[cell], cost);
            }
        }
    }
    return costs[goal] == NEVER ? 0 : costs[goal];
}

static void its_cost_is_the_least_on_any_board(void **state)
{
    Rng rng = rng_seeded(5, RNG_STREAM_EFFECTS);
    int found = 0;
    for (int board = 0; board < 200; board++) {
        char rows[8 * 10 + 1] = "";
        for (int i = 0; i < 8 * 10; i++) {
            rows[i] = "...xx#\n"[i % 10 == 9 ? 6 : rng_below(&rng, 6)];
        }
        rows[0] = '1';
        route_to(rows, 8, 7);
        assert_int_equal(mind.route_cost, cheapest_cost(cell_at(8, 7)));
        found += mind.route_length > 0;
    }
    assert_true(found > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(open_floor_costs_one_a_cell_and_the_route_turns_as_little_as_it_can),
        cmocka_unit_test(routes_from_mirrored_spawns_are_mirrored),
        cmocka_unit_test(a_short_detour_beats_a_crate),
        cmocka_unit_test(a_crate_beats_a_long_detour),
        cmocka_unit_test(of_equal_costs_the_way_through_fewer_crates_wins),
        cmocka_unit_test(where_wood_cannot_be_avoided_it_goes_through_the_least),
        cmocka_unit_test(stone_is_never_entered),
        cmocka_unit_test(it_goes_round_boxes_curses_and_peels),
        cmocka_unit_test(a_saucer_flies_straight_over_crates),
        cmocka_unit_test(its_cost_is_the_least_on_any_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
