#include "core/coach/incident.h"
#include "support/test.h"

static void drowning_in_a_bubble_is_not_a_second_catch(void **state)
{
    ReplayMark marks[] = {
        {0, 10, {EVENT_PLAYER_TRAPPED, .seat = 0, .other = 1}},
        {0, 20, {EVENT_PLAYER_OUT, .seat = 1, .other = NO_SEAT, .detail = OUT_DROWNED}},
        {0, 30, {EVENT_PLAYER_OUT, .seat = 0, .other = NO_SEAT, .detail = OUT_DROWNED}},
    };
    ReplayPlayer player = {.marks = marks, .mark_count = COUNT_OF(marks)};
    Catch caught;

    assert_true(catch_of_mark(&player, 1, &caught));
    assert_true(caught.is_sea);
    assert_int_equal(caught.by, NO_SEAT);
    assert_false(catch_of_mark(&player, 2, &caught));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drowning_in_a_bubble_is_not_a_second_catch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
