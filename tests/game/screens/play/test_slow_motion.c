#include "game/screens/play/slow_motion.h"

#include "support/test.h"

enum { ROUND_TICKS = 2000 };

static ReplayMark trapped(int tick, int seat)
{
    return (ReplayMark){0, tick, {.type = EVENT_PLAYER_TRAPPED, .seat = (uint8_t)seat}};
}

static ReplayMark out(int tick, int seat, OutCause cause)
{
    return (ReplayMark){
        0, tick, {.type = EVENT_PLAYER_OUT, .seat = (uint8_t)seat, .detail = (uint8_t)cause}};
}

/* Seats 0 and 1 have beaten seats 2 and 3. */
static DecidingMoment moment_of(ReplayMark *marks, int count)
{
    ReplayRound round = {.tick_count = ROUND_TICKS, .is_finished = true, .winner = 0};
    Replay replay = {.lineup.roster = {4, {0, 0, 1, 1}, {0}}, .round_count = 1, .rounds = &round};
    ReplayPlayer player = {.replay = &replay, .marks = marks, .mark_count = count};
    return deciding_moment_find(&player, 0);
}

static void the_last_pop_of_a_loser_decides_the_round(void **state)
{
    ReplayMark marks[] = {out(500, 2, OUT_POPPED), trapped(700, 3), out(1000, 3, OUT_POPPED),
                          out(1500, 0, OUT_POPPED)};
    DecidingMoment moment = moment_of(marks, COUNT_OF(marks));
    assert_int_equal(moment.tick, 1000);
    assert_int_equal(moment.seat, 3);
    assert_in_range(moment.start, 900, 960);
}

static void a_quick_pop_is_shown_from_before_its_trap(void **state)
{
    ReplayMark marks[] = {trapped(910, 3), out(1000, 3, OUT_POPPED)};
    assert_in_range(moment_of(marks, COUNT_OF(marks)).start, 850, 900);
}

static void a_bubble_that_ran_out_was_decided_by_its_trap(void **state)
{
    ReplayMark marks[] = {trapped(30, 2), trapped(100, 0), out(390, 2, OUT_OF_TIME)};
    DecidingMoment moment = moment_of(marks, COUNT_OF(marks));
    assert_int_equal(moment.tick, 30);
    assert_int_equal(moment.start, 0);
}

static void the_captain_matters_and_not_those_who_go_out_with_them(void **state)
{
    ReplayMark marks[] = {out(800, 2, OUT_DROWNED), out(800, 3, OUT_WITH_CAPTAIN)};
    assert_int_equal(moment_of(marks, COUNT_OF(marks)).seat, 2);
}

static void with_nobody_out_it_is_the_end_of_the_round(void **state)
{
    DecidingMoment moment = moment_of(NULL, 0);
    assert_int_equal(moment.tick, ROUND_TICKS);
    assert_int_equal(moment.seat, NO_SEAT);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_pop_of_a_loser_decides_the_round),
        cmocka_unit_test(a_quick_pop_is_shown_from_before_its_trap),
        cmocka_unit_test(a_bubble_that_ran_out_was_decided_by_its_trap),
        cmocka_unit_test(the_captain_matters_and_not_those_who_go_out_with_them),
        cmocka_unit_test(with_nobody_out_it_is_the_end_of_the_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
