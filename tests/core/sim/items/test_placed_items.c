#include "support/scenario.h"
#include "support/test.h"

static const World *start(ItemSupply supply, StartPower power)
{
    static World world;
    Map map = scenario_map("item = range, 1 0\nitem = kick, 2 0, 3 0\n1.+x");
    Rules rules = rules_default();
    rules.items = (int16_t)supply;
    rules.start = (int16_t)power;
    rules.tuning.crate_item_percent = 0;
    world_start(&world, &map, &(Roster){.seat_count = 1}, &rules, 1);
    assert_null(world_find_fault(&world));
    return &world;
}

static void assert_dealt(const World *world, ItemKind basic, ItemKind special)
{
    assert_int_equal(world->items[cell_at(1, 0)], basic);
    assert_int_equal(world->items[cell_at(2, 0)], special);
    assert_int_equal(world->contents[cell_at(3, 0)], special);
}

static void they_lie_on_the_ground_or_wait_in_their_crates(void **state)
{
    assert_dealt(start(ITEMS_ALL, START_NORMAL), ITEM_RANGE, ITEM_KICK);
}

static void the_items_setting_leaves_out_what_it_does_not_supply(void **state)
{
    assert_dealt(start(ITEMS_BASIC, START_NORMAL), ITEM_RANGE, ITEM_NONE);
    assert_dealt(start(ITEMS_NONE, START_NORMAL), ITEM_NONE, ITEM_NONE);
}

static void a_full_start_leaves_out_what_would_do_nothing(void **state)
{
    assert_dealt(start(ITEMS_ALL, START_FULL), ITEM_NONE, ITEM_KICK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_lie_on_the_ground_or_wait_in_their_crates),
        cmocka_unit_test(the_items_setting_leaves_out_what_it_does_not_supply),
        cmocka_unit_test(a_full_start_leaves_out_what_would_do_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
