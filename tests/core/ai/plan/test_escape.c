#include "core/ai/plan/drop_check.h"
#include "support/scenario.h"
#include "support/test.h"

static Scenario scenario;
static World *const world = &scenario.world;
static Terrain terrain;
static VirtualMap map;
static Walker walker;
static Escape escape;

/* At the starting speed a step takes 15 ticks, and leaving a cell from its middle takes 8. */
static void search(void)
{
    terrain_read(&terrain, world);
    walker = walker_of(world, &terrain, &world->players[0]);
    virtual_map_build(&map, world, 0);
    escape_find_all(&escape, &map, &walker, 0);
}

static bool may_drop(void)
{
    DropCheck check;
    search();
    return drop_check(&check, world, &terrain, 0, &walker);
}

static void the_nearest_safe_cell_is_the_refuge(void **state)
{
    scenario_start(&scenario,
                   "..1....\n"
                   ".##.##.\n",
                   NULL);
    scenario_balloon(&scenario, 1, 0, 0, 5, 170);
    search();
    assert_int_equal(escape.kind, REFUGE_SAFE);
    assert_int_equal(escape.cell, cell_at(3, 1));
    assert_int_equal(escape.path.length, 2);
    assert_int_equal(cellset_count(escape.safe), 2);
}

static void a_cell_whose_time_has_run_out_is_discarded(void **state)
{
    for (int fuse = 37; fuse <= 38; fuse++) {
        scenario_start(&scenario,
                       ".1..\n"
                       "###.\n",
                       NULL);
        scenario_balloon(&scenario, 0, 0, 0, 3, fuse);
        search();
        assert_int_equal(escape.kind, fuse == 38 ? REFUGE_SAFE : REFUGE_NONE);
    }
}

static void the_place_within_the_cell_counts(void **state)
{
    scenario_start(&scenario, ".1.", NULL);
    scenario_balloon(&scenario, 0, 0, 0, 1, 4);
    search();
    assert_int_equal(escape.kind, REFUGE_NONE);
    world->players[0].x += 100;
    search();
    assert_int_equal(escape.cell, cell_at(2, 0));
}

/* The player's row bursts late, and the pocket below its end bursts early. */
static void scenario_two_blasts(int early, int late)
{
    scenario_start(&scenario,
                   ".1.#\n"
                   "##..\n",
                   NULL);
    scenario_balloon(&scenario, 0, 0, 0, 2, late);
    scenario_balloon(&scenario, 3, 1, 0, 1, early);
    search();
}

static void a_cell_next_to_one_that_bursts_three_steps_earlier_is_semi_safe(void **state)
{
    scenario_two_blasts(55, 100);
    assert_int_equal(escape.kind, REFUGE_SEMI_SAFE);
    assert_int_equal(escape.cell, cell_at(2, 0));
    scenario_two_blasts(56, 100);
    assert_int_equal(escape.kind, REFUGE_NONE);
}

static void a_far_safe_refuge_beats_a_near_semi_safe_one(void **state)
{
    scenario_start(&scenario,
                   ".1......\n"
                   "#.######\n"
                   "#.######\n",
                   NULL);
    scenario_balloon(&scenario, 0, 0, 0, 6, 170);
    scenario_balloon(&scenario, 1, 2, 0, 1, 20);
    search();
    assert_true(cellset_has(&escape.semi_safe, cell_at(1, 0)));
    assert_int_equal(escape.cell, cell_at(7, 0));
}

static void of_equally_near_semi_safe_refuges_the_wider_gap_wins(void **state)
{
    for (int wider = 1; wider <= 3; wider += 2) {
        scenario_start(&scenario,
                       "..1.#\n"
                       "#.#.#\n"
                       "#.#.#\n",
                       NULL);
        scenario_balloon(&scenario, 0, 0, 0, 3, 170);
        scenario_balloon(&scenario, wider, 2, 0, 1, 30);
        scenario_balloon(&scenario, 4 - wider, 2, 0, 1, 90);
        search();
        assert_int_equal(escape.kind, REFUGE_SEMI_SAFE);
        assert_int_equal(escape.cell, cell_at(wider, 0));
    }
}

static void firm_ground_is_a_better_refuge_than_a_conveyor(void **state)
{
    scenario_start(&scenario,
                   ".1..\n"
                   "#>##\n",
                   NULL);
    scenario_balloon(&scenario, 0, 0, 0, 2, 170);
    search();
    assert_int_equal(escape.cell, cell_at(3, 0));
}

static void a_drop_needs_a_safe_refuge(void **state)
{
    scenario_start(&scenario, "1.x", NULL);
    assert_false(may_drop());
    scenario_start(&scenario,
                   "1.x\n"
                   "#.#\n",
                   NULL);
    assert_true(may_drop());
    assert_int_equal(world->balloon_count, 0);
}

static void a_semi_safe_refuge_is_not_enough_for_a_drop(void **state)
{
    scenario_start(&scenario,
                   "1.#\n"
                   "#..\n",
                   NULL);
    scenario_balloon(&scenario, 2, 1, 0, 1, 30);
    assert_false(may_drop());
    virtual_map_build_with_drop(&map, world, 0, cell_at(0, 0));
    escape_find(&escape, &map, &walker, 0);
    assert_int_equal(escape.kind, REFUGE_SEMI_SAFE);
}

static void a_drop_is_refused_when_a_chain_would_cut_its_fuse_too_short(void **state)
{
    for (int fuse = 20; fuse <= 60; fuse += 40) {
        scenario_start(&scenario, ".1..", NULL);
        scenario_balloon(&scenario, 0, 0, 0, 1, fuse);
        assert_int_equal(may_drop(), fuse == 60);
    }
}

static void a_drop_on_spikes_is_refused(void **state)
{
    scenario_start(&scenario,
                   "1..\n"
                   "...\n",
                   NULL);
    world->tiles[cell_at(0, 0)] = TILE_SPIKES;
    assert_false(may_drop());
}

static void a_drop_never_takes_a_teammates_last_refuge_but_may_take_an_enemys(void **state)
{
    scenario_start(&scenario, "21..", "00");
    assert_false(may_drop());
    scenario_start(&scenario, "21..", "01");
    assert_true(may_drop());
    scenario_start(&scenario, ".21..", "00");
    assert_true(may_drop());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nearest_safe_cell_is_the_refuge),
        cmocka_unit_test(a_cell_whose_time_has_run_out_is_discarded),
        cmocka_unit_test(the_place_within_the_cell_counts),
        cmocka_unit_test(a_cell_next_to_one_that_bursts_three_steps_earlier_is_semi_safe),
        cmocka_unit_test(a_far_safe_refuge_beats_a_near_semi_safe_one),
        cmocka_unit_test(of_equally_near_semi_safe_refuges_the_wider_gap_wins),
        cmocka_unit_test(firm_ground_is_a_better_refuge_than_a_conveyor),
        cmocka_unit_test(a_drop_needs_a_safe_refuge),
        cmocka_unit_test(a_semi_safe_refuge_is_not_enough_for_a_drop),
        cmocka_unit_test(a_drop_is_refused_when_a_chain_would_cut_its_fuse_too_short),
        cmocka_unit_test(a_drop_on_spikes_is_refused),
        cmocka_unit_test(a_drop_never_takes_a_teammates_last_refuge_but_may_take_an_enemys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
