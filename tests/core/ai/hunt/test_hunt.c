#include "core/ai/hunt/hunt.h"
#include "support/scenario.h"
#include "support/test.h"

static Scenario scenario;
static World *const world = &scenario.world;
static Situation situation;
static Sketch sketch;

static void look(void)
{
    situation_start(&situation, world, 0, seat_bit(0), &(Traits){0});
    situation.traits = traits_of(LEVEL_MASTER);
    sketch_start(&sketch, &situation.map.forecast);
}

static Runner runner_in_seat(int seat)
{
    Walker walker = walker_of(world, &situation.terrain, &world->players[seat]);
    return runner_of(&walker, 0);
}

static HuntResult hunt_with(int balloons)
{
    HuntResult result;
    world->players[0].stats[STAT_BALLOONS] = (uint8_t)balloons;
    look();
    hunt_enemy(&situation, &sketch, 1, (HuntEffort){4, balloons, 4, false, 0}, &result);
    return result;
}

static void a_sketch_wets_each_cell_when_the_real_rules_do(void **state)
{
    Rng rng = rng_seeded(7, RNG_STREAM_EFFECTS);
    int chained = 0;
    for (int trial = 0; trial < 200; trial++) {
        scenario_start(&scenario,
                       "1......\n"
                       ".#.#.#.\n"
                       ".......\n"
                       ".#.#.#.\n"
                       "......2\n",
                       NULL);
        Cell cells[5];
        for (int i = 0; i < COUNT_OF(cells); i++) {
            do {
                cells[i] = rng_below(&rng, CELL_COUNT);
            } while (!world_is_open(world, cells[i]));
            if (i < COUNT_OF(cells) - 1) {
                balloon_add(world, cells[i], 0, 2, 20 + 40 * i);
            }
        }
        look();
        Sketch after;
        CellSet reach = water_reach(world, cells[4], 2);
        sketch_drop(&after, &sketch, (SketchDrop){cells[4], 0}, &reach);
        VirtualMap real;
        balloon_add(world, cells[4], 0, 2, FUSE_TICKS);
        virtual_map_build(&real, world, 0);
        for (Cell cell = 0; cell < CELL_COUNT; cell++) {
            assert_int_equal(sketch_next_wet(&after, cell, 0), real.wet_at[cell]);
        }
        chained += real.wet_at[cells[4]] < FUSE_TICKS;
    }
    assert_in_range(chained, 50, 190);
}

static void room_is_none_in_a_sealed_lane_and_grows_with_dry_cells_nearby(void **state)
{
    const char *const boards[] = {"1..#####2\n#########\n", "1..#####2\n.########\n",
                                  "1..#####2\n...######\n"};
    int rooms[3];
    for (int i = 0; i < 3; i++) {
        scenario_start(&scenario, boards[i], NULL);
        scenario_balloon(&scenario, 2, 0, 1, 2, 100);
        look();
        Runner runner = runner_in_seat(0);
        rooms[i] = runner_room(&runner, &sketch, 0);
    }
    assert_int_equal(rooms[0], 0);
    assert_true(rooms[1] > 0 && rooms[2] > rooms[1]);
}

static void one_who_sets_off_too_late_has_no_room(void **state)
{
    scenario_start(&scenario, ".1....#2", NULL);
    scenario_balloon(&scenario, 0, 0, 1, 3, 60);
    look();
    Runner runner = runner_in_seat(0);
    assert_true(runner_room(&runner, &sketch, 0) > 0);
    assert_int_equal(runner_room(&runner, &sketch, 30), 0);
}

static void a_way_out_is_not_sure_if_an_armed_rival_is_nearer_to_it(void **state)
{
    scenario_start(&scenario,
                   ".1...\n"
                   "####2\n",
                   NULL);
    scenario_balloon(&scenario, 0, 0, 0, 3, 150);
    look();
    Runner runner = runner_in_seat(0);
    Rival rival = {runner_in_seat(1), 0};
    assert_true(runner_outruns(&runner, &sketch, &rival, 0));
    assert_false(runner_outruns(&runner, &sketch, &rival, 1));
    rival.armed_at = 150;
    assert_true(runner_outruns(&runner, &sketch, &rival, 1));
}

static void the_hunt_finds_the_balloon_that_plugs_a_dead_end(void **state)
{
    scenario_start(&scenario,
                   "1...2\n"
                   "...##\n",
                   NULL);
    HuntResult result = hunt_with(1);
    const Line *line = &result.best.line;
    assert_int_equal(result.best.room, 0);
    assert_int_equal(line->cells[line->length - 1], cell_at(3, 0));
    assert_int_equal(line->drops, 1 << (line->length - 1));
}

static void a_catch_that_a_quicker_victim_would_slip_is_no_catch_with_a_lead(void **state)
{
    scenario_start(&scenario,
                   "1...2\n"
                   "...##\n",
                   NULL);
    assert_int_equal(hunt_with(1).best.room, 0);
    HuntResult result;
    hunt_enemy(&situation, &sketch, 1, (HuntEffort){4, 1, 4, false, .victim_lead = 6}, &result);
    assert_true(result.best.room > 0);
}

static void a_runner_has_to_itself_what_it_reaches_before_its_rival(void **state)
{
    scenario_start(&scenario, "..1....2.", NULL);
    look();
    Runner runner = runner_in_seat(0);
    Runner rival = runner_in_seat(1);
    CellSet own = runner_own_ground(&runner, &rival, runner.open, 7);
    assert_int_equal(cellset_count(own), 5);
    assert_true(cellset_has(&own, cell_at(0, 0)) && cellset_has(&own, cell_at(4, 0)));
}

static void a_lane_that_is_open_at_both_ends_takes_two_balloons(void **state)
{
    for (int balloons = 1; balloons <= 2; balloons++) {
        scenario_start(&scenario,
                       "..#..\n"
                       ".12..\n"
                       "..#..\n",
                       NULL);
        world->players[0].stats[STAT_SPEED] = 9;
        HuntResult result = hunt_with(balloons);
        assert_int_equal(result.best.worth > 0 && result.best.room == 0, balloons == 2);
    }
}

static void the_hunt_takes_no_catch_that_the_hunter_would_share(void **state)
{
    scenario_start(&scenario, "12", NULL);
    HuntResult result = hunt_with(1);
    assert_true(result.tries > 0);
    assert_int_equal(result.best.worth, 0);
}

static void a_trade_is_a_catch_that_the_hunter_shares(void **state)
{
    scenario_start(&scenario, "12", NULL);
    look();
    HuntResult result;
    HuntEffort effort = {.first_steps = 4, .balloons = 1, .beam = 1, .may_trade = true};
    hunt_enemy(&situation, &sketch, 1, effort, &result);
    assert_true(result.best.worth > 0 && result.best.room == 0 && result.best.wets_hunter);
}

static void a_line_holds_its_first_balloon_until_the_edge_of_the_cell(void **state)
{
    scenario_start(&scenario, "1...#2", NULL);
    world->players[0].stats[STAT_BALLOONS] = 2;
    Line line = {
        3, {(uint8_t)cell_at(0, 0), (uint8_t)cell_at(1, 0), (uint8_t)cell_at(2, 0)}, 5, true};
    int dropped_at[2] = {0};
    for (int count = 0; line.drops != 0 && world->tick < 60;) {
        scenario.inputs[0] =
            intent_keys_of(line_follow(&line, world, 0), world, &world->players[0]);
        if (scenario.inputs[0].drop) {
            dropped_at[count++] = world->players[0].x;
        }
        scenario_run(&scenario, 1);
    }
    assert_string_equal(scenario_picture(&scenario), "@.@.#.\n");
    assert_in_range(dropped_at[0], CELL_UNITS - 20, CELL_UNITS);
    assert_in_range(dropped_at[1], 2 * CELL_UNITS, 2 * CELL_UNITS + 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sketch_wets_each_cell_when_the_real_rules_do),
        cmocka_unit_test(room_is_none_in_a_sealed_lane_and_grows_with_dry_cells_nearby),
        cmocka_unit_test(one_who_sets_off_too_late_has_no_room),
        cmocka_unit_test(a_way_out_is_not_sure_if_an_armed_rival_is_nearer_to_it),
        cmocka_unit_test(the_hunt_finds_the_balloon_that_plugs_a_dead_end),
        cmocka_unit_test(a_catch_that_a_quicker_victim_would_slip_is_no_catch_with_a_lead),
        cmocka_unit_test(a_runner_has_to_itself_what_it_reaches_before_its_rival),
        cmocka_unit_test(a_lane_that_is_open_at_both_ends_takes_two_balloons),
        cmocka_unit_test(the_hunt_takes_no_catch_that_the_hunter_would_share),
        cmocka_unit_test(a_trade_is_a_catch_that_the_hunter_shares),
        cmocka_unit_test(a_line_holds_its_first_balloon_until_the_edge_of_the_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
