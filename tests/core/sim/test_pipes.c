#include "support/scenario.h"
#include "support/test.h"

static Scenario scenario;
static World *const world = &scenario.world;
static Player *const player = &scenario.world.players[0];

#define TUNNEL "1.&.#.&..\n....#....\n"

static void walk_in(void)
{
    scenario_walk(&scenario, 0, DIR_RIGHT, 23);
}

static void a_player_comes_out_in_the_middle_of_the_other_end_and_stays(void **state)
{
    Rules rules = rules_default();
    rules.mode = MODE_TREASURE;
    scenario_start_with(&scenario, TUNNEL "........2\n", NULL, &rules, 0);
    player_place(player, cell_at(1, 0));
    player->has_pearl = true;
    world->scores[1]--;
    scenario_walk(&scenario, 0, DIR_RIGHT, 11);
    scenario_run(&scenario, 60);
    assert_int_equal(player->x, cell_centre_x(cell_at(6, 0)));
    assert_true(player->has_pearl);
    assert_int_equal(scenario.counts[EVENT_PIPE_PASSED], 1);
    assert_int_equal(scenario.last[EVENT_PIPE_PASSED].source, cell_at(2, 0));
}

static void stepping_off_and_on_goes_back(void **state)
{
    scenario_start(&scenario, TUNNEL, NULL);
    walk_in();
    scenario_walk(&scenario, 0, DIR_DOWN, 15);
    scenario_walk(&scenario, 0, DIR_UP, 10);
    assert_int_equal(player_cell(player), cell_at(2, 0));
}

static void a_balloon_or_the_sea_at_the_other_end_makes_it_floor(void **state)
{
    for (int is_sea = 0; is_sea < 2; is_sea++) {
        scenario_start(&scenario, TUNNEL, NULL);
        if (is_sea) {
            world->tiles[cell_at(6, 0)] = TILE_SEA;
        } else {
            scenario_balloon(&scenario, 6, 0, 0, 1, 40);
        }
        walk_in();
        scenario_run(&scenario, 100);
        assert_int_equal(player_cell(player), cell_at(2, 0));
        assert_int_equal(player->state, PLAYER_FREE);
    }
}

static void an_end_with_blocks_all_round_is_shut_until_one_breaks(void **state)
{
    scenario_start(&scenario, "1.&#&x.", NULL);
    assert_int_equal(world_pipe_exit(world, cell_at(2, 0)), cell_at(2, 0));
    scenario_balloon(&scenario, 6, 0, 0, 1, 1);
    walk_in();
    assert_int_equal(player_cell(player), cell_at(4, 0));
}

static void someone_whom_the_sea_shuts_in_is_sent_back(void **state)
{
    scenario_start(&scenario, "1.&#&.", NULL);
    walk_in();
    world->tiles[cell_at(5, 0)] = TILE_SEA;
    scenario_run(&scenario, 10);
    assert_int_equal(player_cell(player), cell_at(2, 0));
    assert_int_equal(scenario.counts[EVENT_PIPE_PASSED], 2);
}

static void water_at_the_way_out_catches(void **state)
{
    scenario_start(&scenario, TUNNEL, NULL);
    scenario_balloon(&scenario, 7, 0, 0, 1, 15);
    walk_in();
    assert_int_equal(player->state, PLAYER_TRAPPED);
    assert_false(world_is_wet(world, cell_at(2, 0)));
}

static void a_saucer_fits_and_a_bubble_does_not(void **state)
{
    scenario_start(&scenario, TUNNEL, NULL);
    scenario_give(&scenario, 0, ITEM_SAUCER);
    scenario_walk(&scenario, 0, DIR_RIGHT, 14);
    assert_int_equal(player_cell(player), cell_at(6, 0));

    scenario_start(&scenario, "1&.#.&.", NULL);
    scenario_soak(&scenario, 0, 0);
    scenario_walk(&scenario, 0, DIR_RIGHT, 200);
    assert_in_range(cell_x(player_cell(player)), 1, 2);
}

static void a_slide_on_a_peel_ends_at_the_way_out(void **state)
{
    scenario_start(&scenario, "&1..&", NULL);
    cellset_add(&world->peels, cell_at(2, 0));
    scenario_walk(&scenario, 0, DIR_RIGHT, 9);
    scenario_run(&scenario, 100);
    assert_int_equal(player_cell(player), cell_at(0, 0));
    assert_int_equal(scenario.counts[EVENT_PIPE_PASSED], 1);
}

static void a_kicked_balloon_slides_on_from_the_other_end(void **state)
{
    scenario_start(&scenario, TUNNEL, NULL);
    scenario_give(&scenario, 0, ITEM_KICK);
    const Balloon *balloon = scenario_balloon(&scenario, 1, 0, 0, 1, 170);
    scenario_walk(&scenario, 0, DIR_RIGHT, 2);
    scenario_run(&scenario, 100);
    assert_int_equal(balloon->cell, cell_at(8, 0));
    assert_int_equal(scenario.last[EVENT_PIPE_PASSED].seat, NO_SEAT);
}

static void a_carried_balloon_is_delivered_unless_someone_stands_there(void **state)
{
    for (int is_taken = 0; is_taken < 2; is_taken++) {
        scenario_start(&scenario, ">>&#.&..1", NULL);
        player_place(player, cell_at(is_taken ? 5 : 8, 0));
        const Balloon *balloon = scenario_balloon(&scenario, 0, 0, 0, 1, 170);
        scenario_run(&scenario, 150);
        assert_int_equal(balloon->cell, cell_at(is_taken ? 2 : 5, 0));
        assert_int_equal(balloon->motion, BALLOON_RESTING);
    }
}

static void a_thrown_balloon_lands_on_a_pipe_and_plugs_it(void **state)
{
    scenario_start(&scenario, "1..&.#.&.", NULL);
    balloon_throw(world, scenario_balloon(&scenario, 0, 0, 0, 1, 170), 0, DIR_RIGHT);
    scenario_run_until(&scenario, EVENT_BALLOON_LANDED, 100);
    assert_true(world_has_balloon(world, cell_at(3, 0)));
    assert_int_equal(world_pipe_exit(world, cell_at(7, 0)), cell_at(7, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_comes_out_in_the_middle_of_the_other_end_and_stays),
        cmocka_unit_test(stepping_off_and_on_goes_back),
        cmocka_unit_test(a_balloon_or_the_sea_at_the_other_end_makes_it_floor),
        cmocka_unit_test(an_end_with_blocks_all_round_is_shut_until_one_breaks),
        cmocka_unit_test(someone_whom_the_sea_shuts_in_is_sent_back),
        cmocka_unit_test(water_at_the_way_out_catches),
        cmocka_unit_test(a_saucer_fits_and_a_bubble_does_not),
        cmocka_unit_test(a_slide_on_a_peel_ends_at_the_way_out),
        cmocka_unit_test(a_kicked_balloon_slides_on_from_the_other_end),
        cmocka_unit_test(a_carried_balloon_is_delivered_unless_someone_stands_there),
        cmocka_unit_test(a_thrown_balloon_lands_on_a_pipe_and_plugs_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
