#include "core/sim/items/gull.h"
#include "support/scenario.h"
#include "support/test.h"

static Scenario scenario;
static World *const world = &scenario.world;

/* What the crates of many rounds hold; index ITEM_NONE counts the empty ones. */
static void count_contents(ItemSupply supply, int counts[ITEM_COUNT])
{
    Map map = scenario_map("1xxxxxxxxxx\n2oooooooooo");
    Roster roster = {2, {0, 1}, {0}};
    Rules rules = rules_default();
    rules.items = (int16_t)supply;
    for (uint64_t seed = 0; seed < 500; seed++) {
        world_start(world, &map, &roster, &rules, seed);
        for (int i = 0; i < 20; i++) {
            counts[world->contents[cell_at(1 + i / 2, i % 2)]]++;
        }
    }
}

static void four_crates_in_ten_hold_an_item_and_three_quarters_are_basic(void **state)
{
    int counts[ITEM_COUNT] = {0};
    count_contents(ITEMS_ALL, counts);
    assert_in_range(counts[ITEM_NONE], 5850, 6150);
    assert_in_range(counts[ITEM_BALLOON] + counts[ITEM_RANGE] + counts[ITEM_SPEED], 2850, 3150);
    for (int kind = 0; kind < ITEM_COUNT; kind++) {
        if (counts[kind] == 0) {
            fail_msg("no crate held a %s", item_name(kind));
        }
    }
}

static void the_items_setting_narrows_what_crates_hold(void **state)
{
    int basic[ITEM_COUNT] = {0};
    count_contents(ITEMS_BASIC, basic);
    assert_in_range(basic[ITEM_NONE], 5850, 6150);
    assert_int_equal(basic[ITEM_NONE] + basic[ITEM_BALLOON] + basic[ITEM_RANGE] + basic[ITEM_SPEED],
                     10000);
    int none[ITEM_COUNT] = {0};
    count_contents(ITEMS_NONE, none);
    assert_int_equal(none[ITEM_NONE], 10000);
}

static void a_gull_crosses_every_thirty_seconds_and_drops_one_or_two_items(void **state)
{
    Rules rules = rules_default();
    int dropped = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        scenario_start_with(&scenario, "1#x%!\n#>x..", NULL, &rules, seed);
        assert_int_equal(scenario_run_until(&scenario, EVENT_GULL_ARRIVED, 2000), 1800);
        int start = gull_x(world);
        scenario_run(&scenario, rules.tuning.gull_flight_ticks - 1);
        assert_true(int_min(start, gull_x(world)) < 0 && int_max(start, gull_x(world)) > 1500);
        assert_in_range(scenario.counts[EVENT_ITEM_APPEARED], 1, 2);
        assert_int_equal(world->tiles[scenario.last[EVENT_ITEM_APPEARED].cell], TILE_FLOOR);
        dropped += scenario.counts[EVENT_ITEM_APPEARED];
    }
    assert_in_range(dropped, 9, 15);
    scenario_run_until(&scenario, EVENT_GULL_ARRIVED, 2000);
    assert_int_equal(world->tick, 3600);
}

static void at_full_power_no_crate_holds_what_would_only_add_power(void **state)
{
    Rules rules = rules_default();
    rules.start = START_FULL;
    Map map = scenario_map("1xxxxxxxxxx\n2oooooooooo");
    int found = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        world_start(world, &map, &(Roster){2, {0, 1}, {0}}, &rules, seed);
        for (Cell cell = 0; cell < CELL_COUNT; cell++) {
            assert_true(world->contents[cell] == ITEM_NONE || world->contents[cell] >= ITEM_KICK);
            found += world->contents[cell] != ITEM_NONE;
        }
    }
    assert_in_range(found, 350, 450);
    rules.items = ITEMS_BASIC;
    scenario_start_with(&scenario, "1....", NULL, &rules, 0);
    scenario_run(&scenario, 2100);
    assert_int_equal(scenario.counts[EVENT_GULL_ARRIVED], 0);
}

static void no_gull_comes_when_there_are_no_items(void **state)
{
    Rules rules = rules_default();
    rules.items = ITEMS_NONE;
    scenario_start_with(&scenario, "1....", NULL, &rules, 0);
    scenario_run(&scenario, 2100);
    assert_int_equal(scenario.counts[EVENT_GULL_ARRIVED], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_crates_in_ten_hold_an_item_and_three_quarters_are_basic),
        cmocka_unit_test(the_items_setting_narrows_what_crates_hold),
        cmocka_unit_test(a_gull_crosses_every_thirty_seconds_and_drops_one_or_two_items),
        cmocka_unit_test(at_full_power_no_crate_holds_what_would_only_add_power),
        cmocka_unit_test(no_gull_comes_when_there_are_no_items),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
