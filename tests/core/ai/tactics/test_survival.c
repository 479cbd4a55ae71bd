#include "core/ai/plan/escape.h"
#include "core/ai/tactics/survival.h"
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

static bool survives_by(int x, int y)
{
    static Survival table;
    perils_from(&table.perils, &map.forecast, &walker, 0);
    survival_build(&table, &walker);
    return survival_allows(&table, &walker, cell_at(x, y));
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

static void survivability_finds_the_way_between_bursts_that_the_search_cannot(void **state)
{
    scenario_two_blasts(60, 100);
    assert_int_equal(escape.kind, REFUGE_NONE);
    assert_true(survives_by(2, 0));
    scenario_two_blasts(83, 100);
    assert_false(survives_by(2, 0));
}

static void survivability_allows_waiting_only_while_there_is_time_to_leave(void **state)
{
    for (int fuse = 8; fuse <= 9; fuse++) {
        scenario_start(&scenario, ".1.", NULL);
        scenario_balloon(&scenario, 0, 0, 0, 1, fuse);
        search();
        assert_int_equal(survives_by(1, 0), fuse == 9);
        assert_true(survives_by(2, 0));
        assert_false(survives_by(0, 0));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(survivability_finds_the_way_between_bursts_that_the_search_cannot),
        cmocka_unit_test(survivability_allows_waiting_only_while_there_is_time_to_leave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
