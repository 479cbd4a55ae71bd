#include "support/scenario.h"
#include "support/test.h"

static Scenario scenario;
static World *const world = &scenario.world;
static Player *const player = &scenario.world.players[0];

#define RINK "1+++++++.\n.+++++++.\n.+++++++.\n"

/* Ends with the player a little way into the second cell of ice, and no key held. */
static void set_off(const char *rows)
{
    scenario_start(&scenario, rows, NULL);
    scenario_walk(&scenario, 0, DIR_RIGHT, 22);
    assert_int_equal(player_cell(player), cell_at(2, 0));
}

static void a_player_glides_on_faster_than_walking_until_the_ice_ends(void **state)
{
    set_off(RINK);
    int x = player->x;
    scenario_run(&scenario, 1);
    assert_int_equal(player->x - x, player_speed(world, player) + world->rules.tuning.ice_speed);
    scenario_run(&scenario, 200);
    assert_int_equal(player_cell(player), cell_at(8, 0));
    assert_int_equal(player->gliding, DIR_NONE);
}

static void a_block_ends_a_glide(void **state)
{
    set_off("1++++x");
    scenario_run(&scenario, 100);
    assert_int_equal(player->x, cell_centre_x(cell_at(4, 0)));
    assert_int_equal(player->gliding, DIR_NONE);
}

static void a_tap_to_the_side_turns_at_the_next_middle(void **state)
{
    set_off(RINK);
    scenario_run(&scenario, 8);
    scenario_walk(&scenario, 0, DIR_DOWN, 1);
    scenario_run(&scenario, 100);
    assert_int_equal(player->x, cell_centre_x(cell_at(3, 2)));
    assert_int_equal(player->y, cell_centre_y(cell_at(3, 2)));
    assert_int_equal(scenario.counts[EVENT_ICE_SCRAPED], 1);
}

static void a_tap_backwards_stops_whenever_it_comes(void **state)
{
    for (int wait = 0; wait < 15; wait++) {
        set_off(RINK);
        scenario_run(&scenario, wait);
        scenario_walk(&scenario, 0, DIR_LEFT, 7);
        scenario_run(&scenario, 100);
        assert_in_range(cell_x(player_cell(player)), 2, 3);
        assert_int_equal(player->x, cell_centre_x(player_cell(player)));
    }
}

static void holding_backwards_goes_back_after_the_skid(void **state)
{
    set_off(RINK);
    scenario_walk(&scenario, 0, DIR_LEFT, 60);
    assert_int_equal(player_cell(player), cell_at(0, 0));
}

static void a_reversed_curse_swaps_the_brake_too(void **state)
{
    set_off(RINK);
    player->curse = CURSE_REVERSED;
    player->curse_until = 500;
    scenario_walk(&scenario, 0, DIR_RIGHT, 1);
    scenario_run(&scenario, 100);
    assert_int_equal(player->x, cell_centre_x(cell_at(2, 0)));
}

static void a_balloon_dropped_in_a_glide_stays_behind(void **state)
{
    set_off(RINK);
    scenario_drop(&scenario, 0);
    scenario_run(&scenario, 100);
    assert_true(world_has_balloon(world, cell_at(2, 0)));
    assert_int_equal(player_cell(player), cell_at(8, 0));
}

static void anyone_who_holds_the_key_kicks_a_balloon_on_ice_but_not_on_floor(void **state)
{
    set_off("1++++++.#");
    const Balloon *balloon = scenario_balloon(&scenario, 4, 0, 0, 1, 900);
    scenario_run(&scenario, 60);
    assert_int_equal(balloon->cell, cell_at(4, 0));
    scenario_walk(&scenario, 0, DIR_RIGHT, 100);
    assert_int_equal(balloon->cell, cell_at(7, 0));
    world->tiles[cell_at(8, 0)] = TILE_FLOOR;
    scenario_walk(&scenario, 0, DIR_RIGHT, 30);
    assert_int_equal(scenario.counts[EVENT_BALLOON_KICKED], 1);
}

static void bubbles_and_saucers_do_not_glide(void **state)
{
    for (int flies = 0; flies < 2; flies++) {
        set_off(RINK);
        if (flies) {
            scenario_give(&scenario, 0, ITEM_SAUCER);
        } else {
            scenario_soak(&scenario, 0, 0);
        }
        int x = player->x;
        scenario_run(&scenario, 30);
        assert_int_equal(player->x, x);
    }
}

static void a_conveyor_launches_a_player_across_it(void **state)
{
    scenario_start(&scenario, "1>+++.", NULL);
    scenario_walk(&scenario, 0, DIR_RIGHT, 10);
    scenario_run(&scenario, 200);
    assert_int_equal(player_cell(player), cell_at(5, 0));
}

static void a_box_cannot_be_pushed_onto_it_and_water_leaves_it(void **state)
{
    scenario_start(&scenario, "1o++", NULL);
    scenario_walk(&scenario, 0, DIR_RIGHT, 40);
    scenario_balloon(&scenario, 3, 0, 0, 1, 1);
    scenario_run(&scenario, 40);
    assert_string_equal(scenario_picture(&scenario), ".o++\n");
}

static void a_glide_reaches_the_hash(void **state)
{
    set_off(RINK);
    uint64_t hash = world_hash(world);
    player->glide_wish = DIR_DOWN;
    assert_true(world_hash(world) != hash);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_glides_on_faster_than_walking_until_the_ice_ends),
        cmocka_unit_test(a_block_ends_a_glide),
        cmocka_unit_test(a_tap_to_the_side_turns_at_the_next_middle),
        cmocka_unit_test(a_tap_backwards_stops_whenever_it_comes),
        cmocka_unit_test(holding_backwards_goes_back_after_the_skid),
        cmocka_unit_test(a_reversed_curse_swaps_the_brake_too),
        cmocka_unit_test(a_balloon_dropped_in_a_glide_stays_behind),
        cmocka_unit_test(anyone_who_holds_the_key_kicks_a_balloon_on_ice_but_not_on_floor),
        cmocka_unit_test(bubbles_and_saucers_do_not_glide),
        cmocka_unit_test(a_conveyor_launches_a_player_across_it),
        cmocka_unit_test(a_box_cannot_be_pushed_onto_it_and_water_leaves_it),
        cmocka_unit_test(a_glide_reaches_the_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
