#include "net/room/input_queue.h"
#include "support/test.h"

enum { GO = COUNTDOWN_TICKS };

static const Input LEFT = {DIR_LEFT, false, false};
static const Input UP_AND_DROP = {DIR_UP, true, false};

static int add(InputQueue *queue, int now, int step, Input input)
{
    return input_queue_add(queue, now, step, (uint8_t[]){input_to_code(input)}, 1);
}

static void assert_takes(InputQueue *queue, int step, Direction move, bool drop)
{
    Input input = input_queue_take(queue, step);
    assert_int_equal(input.move, move);
    assert_int_equal(input.drop, drop);
}

static void a_missing_input_is_the_direction_last_held_with_no_press(void **state)
{
    InputQueue queue = {0};
    assert_int_equal(add(&queue, GO, GO, UP_AND_DROP), 0);
    assert_takes(&queue, GO, DIR_UP, true);
    assert_takes(&queue, GO + 1, DIR_UP, false);
}

static void a_late_press_is_played_once_however_often_it_comes(void **state)
{
    InputQueue queue = {0};
    assert_takes(&queue, GO, DIR_NONE, false);
    assert_int_equal(add(&queue, GO + 1, GO, UP_AND_DROP), 1);
    assert_int_equal(add(&queue, GO + 1, GO, UP_AND_DROP), 0);
    assert_takes(&queue, GO + 1, DIR_UP, true);
    assert_takes(&queue, GO + 2, DIR_UP, false);
}

static void a_late_press_waits_behind_one_that_is_on_time(void **state)
{
    InputQueue queue = {0};
    add(&queue, GO + 1, GO, UP_AND_DROP);
    add(&queue, GO + 1, GO + 1, UP_AND_DROP);
    add(&queue, GO + 1, GO + 2, LEFT);
    assert_takes(&queue, GO + 1, DIR_UP, true);
    assert_takes(&queue, GO + 2, DIR_LEFT, true);
    assert_takes(&queue, GO + 3, DIR_LEFT, false);
}

static void a_press_from_the_countdown_or_from_long_ago_drops_nothing(void **state)
{
    InputQueue queue = {0};
    add(&queue, GO, GO - 1, UP_AND_DROP);
    assert_takes(&queue, GO, DIR_UP, false);
    add(&queue, GO + STALE_STEPS + 1, GO, UP_AND_DROP);
    assert_takes(&queue, GO + STALE_STEPS + 1, DIR_UP, false);
}

static void an_input_from_the_far_future_overwrites_nothing(void **state)
{
    InputQueue queue = {0};
    add(&queue, GO, GO, LEFT);
    add(&queue, GO, GO + QUEUE_STEPS, UP_AND_DROP);
    assert_takes(&queue, GO, DIR_LEFT, false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missing_input_is_the_direction_last_held_with_no_press),
        cmocka_unit_test(a_late_press_is_played_once_however_often_it_comes),
        cmocka_unit_test(a_late_press_waits_behind_one_that_is_on_time),
        cmocka_unit_test(a_press_from_the_countdown_or_from_long_ago_drops_nothing),
        cmocka_unit_test(an_input_from_the_far_future_overwrites_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
