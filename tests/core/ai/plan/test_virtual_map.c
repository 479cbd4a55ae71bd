#include "core/ai/plan/virtual_map.h"
#include "core/sim/tide.h"
#include "support/scenario.h"
#include "support/test.h"

static Scenario scenario;
static World *const world = &scenario.world;
static VirtualMap map;

static int wet_at(int x, int y)
{
    return map.wet_at[cell_at(x, y)];
}

static void a_blast_is_timed_on_every_cell_that_it_will_cover(void **state)
{
    scenario_start(&scenario,
                   "1..#.\n"
                   "..x..\n",
                   NULL);
    scenario_balloon(&scenario, 1, 0, 0, 3, 40);
    virtual_map_build(&map, world, 0);
    assert_int_equal(wet_at(0, 0), 40);
    assert_int_equal(wet_at(1, 1), 40);
    assert_int_equal(map.dry_at[cell_at(2, 0)], 40 + WATER_TICKS);
    assert_int_equal(wet_at(4, 0), NEVER);
    assert_int_equal(wet_at(0, 1), NEVER);
    assert_int_equal(world->balloon_count, 1);
}

static void a_chained_balloon_takes_the_shorter_fuse(void **state)
{
    scenario_start(&scenario,
                   "....\n"
                   "1...\n",
                   NULL);
    scenario_balloon(&scenario, 0, 0, 0, 2, 2);
    scenario_balloon(&scenario, 2, 0, 0, 1, 10);
    virtual_map_build(&map, world, 0);
    assert_int_equal(wet_at(3, 0), 2);
    assert_int_equal(wet_at(2, 1), 2);
}

static void a_crate_broken_early_does_not_stop_a_later_ray(void **state)
{
    scenario_start(&scenario,
                   "..x..\n"
                   "1....\n",
                   NULL);
    scenario_balloon(&scenario, 0, 0, 0, 4, 90);
    scenario_balloon(&scenario, 2, 1, 0, 1, 20);
    virtual_map_build(&map, world, 0);
    assert_int_equal(wet_at(2, 0), 20);
    assert_int_equal(map.dry_at[cell_at(2, 0)], 90 + WATER_TICKS);
    assert_int_equal(wet_at(4, 0), 90);
    assert_int_equal(forecast_next_wet(&map.forecast, cell_at(2, 0), 50), 90);
}

static void a_sliding_balloon_bursts_where_it_will_stop(void **state)
{
    scenario_start(&scenario,
                   "......\n"
                   "1.....\n",
                   NULL);
    balloon_kick(world, scenario_balloon(&scenario, 0, 0, 0, 1, 100), 0, DIR_RIGHT);
    virtual_map_build(&map, world, 0);
    assert_int_equal(wet_at(5, 1), 100);
    assert_int_equal(wet_at(0, 0), NEVER);
}

static void a_thrown_balloon_bursts_where_it_will_land(void **state)
{
    scenario_start(&scenario, "1##...", NULL);
    balloon_throw(world, scenario_balloon(&scenario, 0, 0, 0, 1, 100), 0, DIR_RIGHT);
    virtual_map_build(&map, world, 0);
    assert_int_equal(wet_at(4, 0), 100);
    assert_int_equal(wet_at(0, 0), NEVER);
}

static void an_immune_player_disregards_water_until_the_immunity_ends(void **state)
{
    scenario_start(&scenario, "1....", NULL);
    scenario_balloon(&scenario, 0, 0, 0, 1, 10);
    scenario_balloon(&scenario, 4, 0, 0, 1, 50);
    virtual_map_build(&map, world, 60);
    assert_int_equal(wet_at(1, 0), NEVER);
    assert_int_equal(wet_at(3, 0), 60);
}

static void the_sea_is_forecast_once_its_first_mark_shows_and_never_dries(void **state)
{
    scenario_start(&scenario,
                   ".....\n"
                   ".....\n"
                   "..1..\n"
                   ".....\n"
                   ".....\n",
                   NULL);
    world->rules.tide = 1;
    world->tick = tide_flood_tick(world, 0) - world->rules.tuning.tide_warning_ticks - 1;
    virtual_map_build(&map, world, 0);
    assert_true(cellset_is_empty(map.threatened));
    world->tick++;
    virtual_map_build(&map, world, 0);
    assert_int_equal(map.wet_at[tide_cell(world, 0)], tide_flood_tick(world, 0));
    assert_int_equal(map.dry_at[tide_cell(world, 0)], NEVER);
}

static void a_full_forecast_errs_on_the_wet_side(void **state)
{
    map.forecast.count = 0;
    for (int i = 0; i <= MAX_WAVES; i++) {
        forecast_add(&map.forecast, i, i + 1, cellset_of(i + 1));
    }
    assert_int_equal(map.forecast.count, MAX_WAVES);
    assert_int_equal(forecast_next_wet(&map.forecast, MAX_WAVES + 1, 0), MAX_WAVES - 1);
    assert_int_equal(forecast_next_wet(&map.forecast, MAX_WAVES, MAX_WAVES), MAX_WAVES);
}

static void scatter_balloons(Rng *rng)
{
    for (int tries = 0; tries < 60; tries++) {
        int x = rng_below(rng, world->width);
        int y = rng_below(rng, world->height);
        int range = 1 + rng_below(rng, 7);
        int fuse = 1 + rng_below(rng, FUSE_TICKS);
        Direction dir = (Direction)(DIR_UP + rng_below(rng, 4));
        if (!world_is_open(world, cell_at(x, y))) {
            continue;
        }
        Balloon *balloon = scenario_balloon(&scenario, x, y, 0, range, fuse);
        if (tries % 7 == 0) {
            balloon_kick(world, balloon, 0, dir);
        } else if (tries == 1) {
            balloon_throw(world, balloon, 0, dir);
        }
    }
}

static void its_times_equal_what_the_simulation_then_does(void **state)
{
    int wet_cells = 0;
    for (uint64_t seed = 0; seed < 150; seed++) {
        Rng rng = rng_seeded(seed, RNG_STREAM_EFFECTS);
        scenario_start(&scenario,
                       "1#..x..x...o...\n"
                       "##x.>>>>>v..x#.\n"
                       "..x.^.x..v.%...\n"
                       ".#..^#.!.v.#.#x\n"
                       "x...^<<<<<...x.\n"
                       ".#x#.#.#x#.#.#.\n"
                       "..x..o...x.....\n",
                       NULL);
        scatter_balloons(&rng);
        virtual_map_build(&map, world, 0);
        for (int tick = 1; tick <= FUSE_TICKS + 3 * WATER_TICKS; tick++) {
            scenario_run(&scenario, 1);
            CellSet wet = forecast_wet(&map.forecast, tick, tick);
            for (Cell cell = 0; cell < CELL_COUNT; cell++) {
                if (cellset_has(&wet, cell) != world_is_wet(world, cell) ||
                    (world_is_wet(world, cell) && tick < map.wet_at[cell])) {
                    fail_msg("seed %d, tick %d, cell %d", (int)seed, tick, cell);
                }
            }
        }
        assert_memory_equal(map.dry_at, world->dry_at, sizeof map.dry_at);
        wet_cells += cellset_count(map.threatened);
    }
    assert_true(wet_cells > 150 * 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blast_is_timed_on_every_cell_that_it_will_cover),
        cmocka_unit_test(a_chained_balloon_takes_the_shorter_fuse),
        cmocka_unit_test(a_crate_broken_early_does_not_stop_a_later_ray),
        cmocka_unit_test(a_sliding_balloon_bursts_where_it_will_stop),
        cmocka_unit_test(a_thrown_balloon_bursts_where_it_will_land),
        cmocka_unit_test(an_immune_player_disregards_water_until_the_immunity_ends),
        cmocka_unit_test(the_sea_is_forecast_once_its_first_mark_shows_and_never_dries),
        cmocka_unit_test(a_full_forecast_errs_on_the_wet_side),
        cmocka_unit_test(its_times_equal_what_the_simulation_then_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
