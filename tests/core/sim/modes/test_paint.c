#include "core/sim/modes/paint.h"
#include "support/scenario.h"
#include "support/test.h"

static Scenario scenario;
static World *const world = &scenario.world;

static void start(const char *rows, const char *teams)
{
    Rules rules = rules_default();
    rules.mode = MODE_PAINT;
    scenario_start_with(&scenario, rows, teams, &rules, 0);
}

/* A row of the floor, with a team's number for its paint. */
static const char *row(int y)
{
    static char text[BOARD_MAX_WIDTH + 1];
    memset(text, 0, sizeof text);
    for (int x = 0; x < world->width; x++) {
        text[x] = ".01234567"[world->paint[cell_at(x, y)]];
    }
    return text;
}

static void burst(int x, int y, int owner, int range)
{
    scenario_balloon(&scenario, x, y, owner, range, 1);
    scenario_run(&scenario, WATER_TICKS + 1);
}

static void water_paints_the_floor_and_a_broken_crate_but_not_stone(void **state)
{
    start("#...xx\n"
          "1####2\n",
          NULL);
    burst(2, 0, 0, 5);
    assert_string_equal(row(0), ".0000.");
    assert_int_equal(world->scores[0], 4);
}

static void later_water_takes_the_floor_over(void **state)
{
    start("......\n"
          "1####2\n",
          "25");
    burst(2, 0, 0, 2);
    burst(4, 0, 1, 1);
    assert_string_equal(row(0), "222555");
    assert_int_equal(world->scores[2], 3);
    assert_int_equal(world->scores[5], 3);
}

static void rivals_wash_the_floor_bare_where_their_waters_mix_and_teammates_do_not(void **state)
{
    for (int other = 1; other <= 2; other++) {
        start(".......\n"
              "1#####2\n"
              "######3\n",
              "010");
        burst(3, 0, 0, 0);
        scenario_balloon(&scenario, 2, 0, 0, 1, 1);
        burst(4, 0, other, 1);
        assert_string_equal(row(0), other == 1 ? ".00.11." : ".00000.");
    }
}

static void a_balloon_in_a_chain_paints_for_its_owner(void **state)
{
    start("........\n"
          "1######2\n",
          NULL);
    scenario_balloon(&scenario, 4, 0, 1, 1, 100);
    burst(2, 0, 0, 2);
    assert_string_equal(row(0), "000..1..");
}

static void a_box_scrapes_the_paint_off(void **state)
{
    start("1o..#2", NULL);
    burst(3, 0, 1, 0);
    burst(2, 0, 1, 0);
    scenario.inputs[0].move = DIR_RIGHT;
    scenario_run_until(&scenario, EVENT_BOX_PUSHED, 30);
    assert_string_equal(row(0), "...1..");
    assert_int_equal(world->scores[1], 1);
}

static void one_who_goes_out_keeps_their_paint_and_comes_back(void **state)
{
    start("1...2", NULL);
    world->rules.bubbles = 0;
    burst(2, 0, 0, 0);
    scenario_soak(&scenario, 0, 1);
    scenario_run_until(&scenario, EVENT_PLAYER_BACK, 200);
    assert_string_equal(row(0), "1.0..");
}

static void the_most_floor_wins_at_the_limit_and_level_floors_play_on(void **state)
{
    start("1.....2", "03");
    burst(2, 0, 0, 0);
    burst(3, 0, 1, 0);
    world->tick = world_time_limit(world) - 1;
    scenario_run_until(&scenario, EVENT_OVERTIME, 1);
    burst(4, 0, 1, 0);
    assert_true(world->is_over);
    assert_int_equal(world->winner, 3);
}

static void the_best_rivals_floor_is_worth_twice_as_much(void **state)
{
    start(".......\n"
          "1##2##3\n",
          NULL);
    burst(1, 0, 1, 1);
    burst(5, 0, 2, 0);
    assert_int_equal(paint_gain(world, 0, PAINT_BARE), 1);
    assert_int_equal(paint_gain(world, 0, 1), 0);
    assert_int_equal(paint_gain(world, 0, 2), 2);
    assert_int_equal(paint_gain(world, 0, 3), 1);
    assert_int_equal(paint_gain(world, 1, 3), 2);
}

static void paint_that_disagrees_with_the_scores_or_the_board_is_a_fault(void **state)
{
    start("1.x.2", "02");
    world->paint[cell_at(1, 0)] = 1;
    assert_contains(world_find_fault(world), "number of painted cells");
    world->paint[cell_at(1, 0)] = 2;
    assert_contains(world_find_fault(world), "no team's");
    world->paint[cell_at(1, 0)] = PAINT_BARE;
    world->paint[cell_at(2, 0)] = 1;
    world->scores[0] = 1;
    assert_contains(world_find_fault(world), "under a block");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(water_paints_the_floor_and_a_broken_crate_but_not_stone),
        cmocka_unit_test(later_water_takes_the_floor_over),
        cmocka_unit_test(rivals_wash_the_floor_bare_where_their_waters_mix_and_teammates_do_not),
        cmocka_unit_test(a_balloon_in_a_chain_paints_for_its_owner),
        cmocka_unit_test(a_box_scrapes_the_paint_off),
        cmocka_unit_test(one_who_goes_out_keeps_their_paint_and_comes_back),
        cmocka_unit_test(the_most_floor_wins_at_the_limit_and_level_floors_play_on),
        cmocka_unit_test(the_best_rivals_floor_is_worth_twice_as_much),
        cmocka_unit_test(paint_that_disagrees_with_the_scores_or_the_board_is_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
