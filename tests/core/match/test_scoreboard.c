#include "core/match/scoreboard.h"
#include "support/scenario.h"
#include "support/test.h"

static Scenario scenario;
static Scoreboard board;

static void start(void)
{
    scenario_start(&scenario, "1.2.3", "001");
    memset(&board, 0, sizeof board);
}

static void count(void)
{
    scoreboard_count(&board, &scenario.world, &scenario.events);
}

static void visit(int visitor, int seat)
{
    scenario_run(&scenario, 30);
    player_place(&scenario.world.players[visitor], player_cell(&scenario.world.players[seat]));
    scenario_run(&scenario, 1);
    count();
}

static void a_trap_is_counted_by_whose_water_it_was(void **state)
{
    for (int owner = 0; owner < 3; owner++) {
        start();
        scenario_soak(&scenario, 0, owner);
        count();
        assert_int_equal(board.seats[0].trapped, 1);
        assert_int_equal(board.seats[0].self_trapped, owner == 0);
        assert_int_equal(board.seats[0].trapped_by_enemy, owner == 2);
        assert_int_equal(board.seats[owner].traps, owner == 2);
    }
}

static void a_touch_is_a_rescue_but_a_needle_is_not(void **state)
{
    start();
    scenario_give(&scenario, 1, ITEM_NEEDLE);
    scenario_soak(&scenario, 1, 2);
    scenario_use(&scenario, 1);
    count();
    scenario_soak(&scenario, 0, 2);
    visit(1, 0);
    assert_int_equal(board.seats[1].rescues, 1);
}

static void the_last_pop_wins_a_round_and_enough_rounds_win_the_match(void **state)
{
    start();
    scenario_soak(&scenario, 2, 0);
    visit(1, 2);
    assert_int_equal(board.seats[1].pops, 1);
    assert_int_equal(board.rounds, 1);
    assert_true(scoreboard_champion(&board, &scenario.world.rules) == NO_TEAM);
    scenario.world.rules.rounds_to_win = 1;
    assert_int_equal(scoreboard_champion(&board, &scenario.world.rules), 0);
}

static void drops_and_pickups_are_counted(void **state)
{
    start();
    scenario.world.items[cell_at(2, 0)] = ITEM_SPEED;
    scenario_drop(&scenario, 2);
    count();
    assert_int_equal(board.seats[1].items, 1);
    assert_int_equal(board.seats[2].drops, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trap_is_counted_by_whose_water_it_was),
        cmocka_unit_test(a_touch_is_a_rescue_but_a_needle_is_not),
        cmocka_unit_test(the_last_pop_wins_a_round_and_enough_rounds_win_the_match),
        cmocka_unit_test(drops_and_pickups_are_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
