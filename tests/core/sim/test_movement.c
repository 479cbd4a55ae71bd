#include "support/scenario.h"
#include "support/test.h"

static Scenario scenario;
static World *const world = &scenario.world;
static Player *const first = &scenario.world.players[0];
static Player *const second = &scenario.world.players[1];

#define PILLAR "1....\n.....\n..#..\n.....\n.....\n"

static void speed_is_five_units_and_three_for_each_level(void **state)
{
    for (int level = 5; level <= 9; level++) {
        scenario_start(&scenario, "1.........", NULL);
        first->stats[STAT_SPEED] = (uint8_t)level;
        scenario_walk(&scenario, 0, DIR_RIGHT, TICKS_PER_SECOND);
        assert_int_equal(first->x, HALF_CELL + TICKS_PER_SECOND * (5 + 3 * level));
        assert_int_equal(first->y, HALF_CELL);
    }
}

static void a_player_stops_flush_against_every_block_and_the_edge(void **state)
{
    static const char *const BOARDS[] = {"1.#.", "1.x.", "1.o#", "1."};
    for (int i = 0; i < COUNT_OF(BOARDS); i++) {
        scenario_start(&scenario, BOARDS[i], NULL);
        scenario_give(&scenario, 0, ITEM_SPEED);
        scenario_walk(&scenario, 0, DIR_RIGHT, 60);
        assert_int_equal(first->x, 450);
    }
}

static void a_player_rests_wherever_the_key_is_released_and_keeps_facing(void **state)
{
    scenario_start(&scenario, ".1.", NULL);
    scenario_walk(&scenario, 0, DIR_LEFT, 4);
    assert_true(first->is_walking);
    scenario_run(&scenario, 10);
    assert_int_equal(first->x, 370);
    assert_int_equal(first->facing, DIR_LEFT);
    assert_false(first->is_walking);
}

static void players_pass_through_each_other(void **state)
{
    scenario_start(&scenario, "1..2", NULL);
    scenario.inputs[1].move = DIR_LEFT;
    scenario_walk(&scenario, 0, DIR_RIGHT, 45);
    assert_int_equal(first->x, 1050);
    assert_int_equal(second->x, 150);
}

/* Walks at the pillar from a cell away, `offset` units off its middle, for a cell's worth of slide
 * and two of travel. Returns how far along it got. */
static int walk_at_pillar(Direction dir, int offset, int level)
{
    Rules rules = rules_default();
    rules.tuning.owl_level = (int16_t)level;
    scenario_start_with(&scenario, PILLAR, NULL, &rules, 0);
    scenario_give(&scenario, 0, ITEM_OWL);
    int dx = direction_dx(dir);
    int dy = direction_dy(dir);
    first->x = (int16_t)(750 - dx * 310 + int_abs(dy) * offset);
    first->y = (int16_t)(750 - dy * 310 + int_abs(dx) * offset);
    const Input inputs[] = {{(uint8_t)dir, false, false}};
    int speed = player_speed(world, first);
    int along = -310;
    int aside = int_abs(offset);
    for (int budget = 0; budget < 2 * CELL_UNITS; budget += speed) {
        world_tick(world, inputs, &scenario.events);
        world->is_over = false;
        int now_along = (first->x - 750) * dx + (first->y - 750) * dy;
        int now_aside = int_abs((first->x - 750) * dy + (first->y - 750) * dx);
        int moved = now_along - along + now_aside - aside;
        /* The unit that takes a centre past an edge is extra. */
        bool is_just_past = (now_along != along && (now_along + CELL_UNITS) % CELL_UNITS == 151) ||
                            (now_aside != aside && now_aside == 151);
        moved -= is_just_past && moved == speed + 1;
        assert_true(now_along >= along && now_aside >= aside && now_aside <= CELL_UNITS);
        assert_true(int_abs(offset) < HALF_CELL ? moved <= speed : moved == speed);
        assert_false(player_overlaps(first, cell_at(2, 2)));
        along = now_along;
        aside = now_aside;
    }
    return along;
}

static void a_corner_clipped_by_up_to_half_a_cell_is_rounded_smoothly(void **state)
{
    FOR_EACH_DIRECTION (dir) {
        for (int level = 0; level <= STAT_LIMIT; level++) {
            for (int offset = -CELL_UNITS; offset <= CELL_UNITS; offset++) {
                int along = walk_at_pillar(dir, offset, level);
                assert_true(int_abs(offset) < HALF_CELL ? along == -CELL_UNITS : along > 0);
            }
        }
    }
}

static void a_slide_stops_when_the_key_is_released(void **state)
{
    scenario_start(&scenario, "1.\n.#", NULL);
    first->y += 100;
    scenario_walk(&scenario, 0, DIR_RIGHT, 2);
    scenario_run(&scenario, 10);
    assert_int_equal(first->x, 150);
    assert_int_equal(first->y, 210);
}

static void nobody_slides_along_a_wall_with_no_gap(void **state)
{
    scenario_start(&scenario, "1#\n.#", NULL);
    first->y += 140;
    scenario_walk(&scenario, 0, DIR_RIGHT, 20);
    assert_int_equal(first->y, 290);
}

static void a_wider_slide_setting_reaches_the_next_lane(void **state)
{
    Rules rules = rules_default();
    rules.tuning.corner_slide = 200;
    scenario_start_with(&scenario, "1#\n..", NULL, &rules, 0);
    first->y += 100;
    scenario_walk(&scenario, 0, DIR_RIGHT, 25);
    assert_int_equal(first->x, 450);
    assert_int_equal(first->y, 450);
}

static void a_balloon_lets_you_walk_off_and_is_then_solid(void **state)
{
    scenario_start(&scenario, ".1..", NULL);
    scenario_drop(&scenario, 0);
    scenario_walk(&scenario, 0, DIR_RIGHT, 30);
    assert_int_equal(first->x, 1050);
    scenario_walk(&scenario, 0, DIR_LEFT, 40);
    assert_int_equal(first->x, 750);
}

static void a_balloon_dropped_under_a_rival_lets_them_off_too(void **state)
{
    scenario_start(&scenario, "12.", NULL);
    scenario_walk(&scenario, 0, DIR_RIGHT, 9);
    scenario_drop(&scenario, 1);
    scenario_walk(&scenario, 0, DIR_RIGHT, 30);
    assert_int_equal(first->x, 750);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speed_is_five_units_and_three_for_each_level),
        cmocka_unit_test(a_player_stops_flush_against_every_block_and_the_edge),
        cmocka_unit_test(a_player_rests_wherever_the_key_is_released_and_keeps_facing),
        cmocka_unit_test(players_pass_through_each_other),
        cmocka_unit_test(a_corner_clipped_by_up_to_half_a_cell_is_rounded_smoothly),
        cmocka_unit_test(a_slide_stops_when_the_key_is_released),
        cmocka_unit_test(nobody_slides_along_a_wall_with_no_gap),
        cmocka_unit_test(a_wider_slide_setting_reaches_the_next_lane),
        cmocka_unit_test(a_balloon_lets_you_walk_off_and_is_then_solid),
        cmocka_unit_test(a_balloon_dropped_under_a_rival_lets_them_off_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
