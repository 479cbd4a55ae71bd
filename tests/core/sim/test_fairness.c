/* No outcome may depend on the order of the seats. */
#include "support/scenario.h"
#include "support/test.h"

static Scenario scenario;
static World *const world = &scenario.world;
static Player *const first = &scenario.world.players[0];
static Player *const second = &scenario.world.players[1];

enum { SEEDS = 200 };

/* Plays a contest between seats 0 and 1, each on its own side of the middle, and returns the
 * winner. */
typedef int Contest(void);

static void both(Direction first_dir, int ticks)
{
    scenario.inputs[1].move = (uint8_t)direction_opposite(first_dir);
    scenario_walk(&scenario, 0, first_dir, ticks);
    scenario.inputs[1].move = DIR_NONE;
}

static int winner_of(EventType type)
{
    assert_int_equal(scenario.counts[type], 1);
    return scenario.last[type].seat;
}

static int grab_an_item(void)
{
    world->items[cell_at(1, 0)] = ITEM_RANGE;
    both(DIR_RIGHT, 8);
    return winner_of(EVENT_ITEM_TAKEN);
}

static int drop_on_one_cell(void)
{
    both(DIR_RIGHT, 10);
    scenario.inputs[1].drop = true;
    scenario_drop(&scenario, 0);
    return winner_of(EVENT_BALLOON_DROPPED);
}

static int lay_a_peel_on_one_cell(void)
{
    both(DIR_RIGHT, 10);
    scenario_give(&scenario, 0, ITEM_BANANA);
    scenario_give(&scenario, 1, ITEM_BANANA);
    scenario.inputs[1].use = true;
    scenario_use(&scenario, 0);
    return winner_of(EVENT_PEEL_LAID);
}

static int push_boxes_to_one_cell(void)
{
    both(DIR_RIGHT, 12);
    return winner_of(EVENT_BOX_PUSHED);
}

static int pop_one_bubble(void)
{
    scenario_soak(&scenario, 2, 0);
    scenario_run(&scenario, 30);
    both(DIR_RIGHT, 10);
    assert_int_equal(winner_of(EVENT_PLAYER_OUT), 2);
    return scenario.last[EVENT_PLAYER_OUT].other;
}

static int throw_to_one_cell(void)
{
    both(DIR_RIGHT, 1);
    scenario_give(&scenario, 0, ITEM_GLOVE);
    scenario_give(&scenario, 1, ITEM_GLOVE);
    for (int press = 0; press < 2; press++) {
        scenario.inputs[1].drop = true;
        scenario_drop(&scenario, 0);
    }
    scenario_run_until(&scenario, EVENT_BALLOON_LANDED, 30);
    return winner_of(EVENT_BALLOON_LANDED);
}

static int count_second_wins(const char *rows, Contest *contest, int head_start)
{
    Rules rules = rules_default();
    int wins = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        scenario_start_with(&scenario, rows, NULL, &rules, seed);
        first->x = (int16_t)(first->x + int_max(-head_start, 0));
        second->x = (int16_t)(second->x - int_max(head_start, 0));
        wins += contest();
    }
    return wins;
}

static void a_dead_heat_is_settled_by_an_even_draw(void **state)
{
    assert_in_range(count_second_wins("1.2", grab_an_item, 0), 80, 120);
    assert_in_range(count_second_wins("1.2", drop_on_one_cell, 0), 80, 120);
    assert_in_range(count_second_wins("1.2", lay_a_peel_on_one_cell, 0), 80, 120);
    assert_in_range(count_second_wins("132", pop_one_bubble, 0), 80, 120);
    assert_in_range(count_second_wins("1o.o2", push_boxes_to_one_cell, 0), 80, 120);
    assert_in_range(count_second_wins("1.....2", throw_to_one_cell, 0), 80, 120);
}

static void otherwise_the_nearer_player_wins(void **state)
{
    Contest *const contests[] = {grab_an_item, drop_on_one_cell, lay_a_peel_on_one_cell};
    for (int i = 0; i < COUNT_OF(contests); i++) {
        assert_int_equal(count_second_wins("1.2", contests[i], 1), SEEDS);
        assert_int_equal(count_second_wins("1.2", contests[i], -1), 0);
    }
}

static int spawn_index(const Map *map, int seat)
{
    int index = 0;
    while (index < MAX_SEATS - 1 && map->spawns[index] != player_cell(&world->players[seat])) {
        index++;
    }
    return index;
}

static void teams_take_spawns_in_turn_and_every_seat_gets_each_as_often(void **state)
{
    Map map = scenario_map("12345678");
    Roster roster = {4, {0, 0, 1, 1}, {0}};
    Rules rules = rules_default();
    int counts[4][MAX_SEATS] = {{0}};
    for (uint64_t seed = 0; seed < 1000; seed++) {
        world_start(world, &map, &roster, &rules, seed);
        assert_int_equal(int_abs(spawn_index(&map, 0) - spawn_index(&map, 1)), 2);
        for (int seat = 0; seat < 4; seat++) {
            counts[seat][spawn_index(&map, seat)]++;
        }
    }
    for (int i = 0; i < 16; i++) {
        assert_in_range(counts[i / 4][i % 4], 200, 300);
    }
}

static void uneven_teams_fill_the_first_spawns_with_no_gap(void **state)
{
    Map map = scenario_map("12345678");
    Roster roster = {6, {0, 1, 1, 1, 1, 2}, {0}};
    Rules rules = rules_default();
    for (uint64_t seed = 0; seed < 20; seed++) {
        world_start(world, &map, &roster, &rules, seed);
        unsigned taken = 0;
        for (int seat = 0; seat < 6; seat++) {
            taken |= 1U << spawn_index(&map, seat);
        }
        assert_int_equal(taken, 0x3f);
        assert_true(spawn_index(&map, 0) < 3 && spawn_index(&map, 5) < 3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dead_heat_is_settled_by_an_even_draw),
        cmocka_unit_test(otherwise_the_nearer_player_wins),
        cmocka_unit_test(teams_take_spawns_in_turn_and_every_seat_gets_each_as_often),
        cmocka_unit_test(uneven_teams_fill_the_first_spawns_with_no_gap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
