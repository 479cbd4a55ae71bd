#include "core/match/lineup.h"
#include "support/test.h"

static void seats_are_numbered_in_the_order_written(void **state)
{
    Lineup lineup;
    Error error;
    assert_true(lineup_parse(&lineup, "Human:CAT + hard, idle ,easy : panda", SEAT_HUMAN, &error));
    const Roster roster = {4, {0, 0, 1, 2}, {CHARACTER_CAT, 0, 0, CHARACTER_PANDA}};
    const SeatKind kinds[] = {SEAT_HUMAN, SEAT_HARD, SEAT_IDLE, SEAT_EASY};
    assert_memory_equal(&lineup.roster, &roster, sizeof roster);
    assert_memory_equal(lineup.kinds, kinds, sizeof kinds);
    assert_int_equal(lineup_team_count(&lineup), 3);
}

static void the_arena_has_remote_seats_where_the_game_has_people(void **state)
{
    Lineup lineup;
    Error error;
    assert_true(lineup_parse(&lineup, "remote,random", SEAT_REMOTE, &error));
    assert_int_equal(lineup.kinds[0], SEAT_REMOTE);
    assert_false(lineup_parse(&lineup, "human,random", SEAT_REMOTE, &error));
    assert_contains(error.cause, "idle, random, remote");
    assert_false(lineup_parse(&lineup, "remote,random", SEAT_HUMAN, &error));
    assert_contains(error.cause, "idle, random, human");
}

static void each_mistake_names_its_cause(void **state)
{
    static const char *const MISTAKES[][2] = {
        {"", "unknown seat \"\"; choose from: easy, normal, hard, expert"},
        {"idle,", "unknown seat \"\""},
        {"idle++idle,idle", "unknown seat \"\""},
        {"idle+idle", "two teams or more"},
        {"idle:yak,idle", "choose from: frog, duck, cat, penguin, bunny, bear, fox, panda"},
        {"idle:cat:fox,idle", "one character"},
        {"idle,idle,idle,idle,idle,idle,idle,idle,idle", "at most 8"},
        {"idle,idleidleidleidleidleidleidleidleidleidleidleidleidleidleidleidleidle",
         "unknown seat"},
    };
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        Lineup lineup;
        Error error;
        assert_false(lineup_parse(&lineup, MISTAKES[i][0], SEAT_HUMAN, &error));
        assert_contains(error.cause, MISTAKES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seats_are_numbered_in_the_order_written),
        cmocka_unit_test(the_arena_has_remote_seats_where_the_game_has_people),
        cmocka_unit_test(each_mistake_names_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
