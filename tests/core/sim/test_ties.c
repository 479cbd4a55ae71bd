/* The ties that once went to one side of the board, each on a drawn position. test_symmetry.c looks
 * for others. */
#include "core/sim/tide.h"
#include "support/scenario.h"
#include "support/test.h"

static Scenario scenario;
static World *const world = &scenario.world;
static Player *const first = &scenario.world.players[0];

/* Kicks a balloon from each side at the middle cell, and returns the owner of the one that gets
 * it: 0 from the left, 1 from the right. */
static int roll_at_the_middle(int revision, uint64_t seed, int right_lead)
{
    Rules rules = rules_default();
    rules.revision = (int16_t)revision;
    scenario_start_with(&scenario, ".....\n1...2", NULL, &rules, seed);
    assert_true(balloon_kick(world, scenario_balloon(&scenario, 1, 0, 0, 1, 99), 0, DIR_RIGHT));
    assert_true(balloon_kick(world, scenario_balloon(&scenario, 3, 0, 1, 1, 99), 1, DIR_LEFT));
    world->balloons[right_lead > 0].offset = (int16_t)int_abs(right_lead);
    scenario_run(&scenario, 20);
    int index = balloon_find(world, cell_at(2, 0));
    assert_true(index >= 0);
    assert_int_equal(world->balloons[1 - index].cell, world->balloons[1 - index].origin);
    return world->balloons[index].owner;
}

static void of_two_rolling_balloons_the_one_ahead_gets_the_cell(void **state)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        assert_int_equal(roll_at_the_middle(REVISION_LATEST, seed, 1), 1);
        assert_int_equal(roll_at_the_middle(REVISION_LATEST, seed, -1), 0);
        assert_int_equal(roll_at_the_middle(REVISION_FIRST, seed, 1), 0);
    }
}

static void a_dead_heat_of_rolling_balloons_is_an_even_draw(void **state)
{
    int wins = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        wins += roll_at_the_middle(REVISION_LATEST, seed, 0);
    }
    assert_in_range(wins, 80, 120);
}

static void a_step_that_would_end_on_an_edge_crosses_it(void **state)
{
    FOR_EACH_DIRECTION (dir) {
        scenario_start(&scenario, "...\n.1.\n...", NULL);
        first->x = (int16_t)(first->x + 10 * direction_dx(dir));
        first->y = (int16_t)(first->y + 10 * direction_dy(dir));
        scenario_walk(&scenario, 0, dir, 7);
        assert_int_equal(player_cell(first), cell_step(cell_at(1, 1), dir));
        assert_int_equal(int_abs(first->x - 450) + int_abs(first->y - 450), HALF_CELL + 1);
    }
}

static void a_player_who_comes_onto_a_peel_by_its_corner_slips_straight_on(void **state)
{
    scenario_start(&scenario, "1vv.\n....\n....", NULL);
    cellset_add(&world->peels, cell_at(2, 1));
    first->x = 570;
    first->y = 298;
    scenario_give(&scenario, 0, ITEM_MAX_SPEED);
    scenario_walk(&scenario, 0, DIR_RIGHT, 1);
    assert_int_equal(first->slipping, DIR_RIGHT);
}

static void the_sea_pushes_a_player_straight_off_its_corner(void **state)
{
    scenario_start(&scenario, "1....\n.....\n.....\n.....\n.....", NULL);
    world->tide_corner = 0;
    world->tick = tide_flood_tick(world, 0) - 1;
    first->x = first->y = 400;
    scenario_run(&scenario, 1);
    assert_int_equal(first->x, 450);
    assert_int_equal(first->y, 450);
}

static void every_corner_is_drawn_as_often(void **state)
{
    int counts[CORNER_COUNT] = {0};
    Rules rules = rules_default();
    for (int seed = 0; seed < 200 * CORNER_COUNT; seed++) {
        scenario_start_with(&scenario, "1.2", NULL, &rules, (uint64_t)seed);
        counts[world->tide_corner]++;
    }
    for (int corner = 0; corner < CORNER_COUNT; corner++) {
        assert_in_range(counts[corner], 160, 240);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(of_two_rolling_balloons_the_one_ahead_gets_the_cell),
        cmocka_unit_test(a_dead_heat_of_rolling_balloons_is_an_even_draw),
        cmocka_unit_test(a_step_that_would_end_on_an_edge_crosses_it),
        cmocka_unit_test(a_player_who_comes_onto_a_peel_by_its_corner_slips_straight_on),
        cmocka_unit_test(the_sea_pushes_a_player_straight_off_its_corner),
        cmocka_unit_test(every_corner_is_drawn_as_often),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
