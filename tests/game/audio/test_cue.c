#include "support/test.h"

#include "core/sim/items/item_kind.h"
#include "game/audio/cue.h"

static Sound sound_of(EventType type, int detail)
{
    Events events = {0};
    return cue_sound(events_add(&events, type, 0, cell_at(1, 1), detail));
}

static float pan_at(int x, int board_width)
{
    Events events = {0};
    Cue cues[SOUND_COUNT];
    events_add(&events, EVENT_BALLOON_BURST, 0, cell_at(x, 2), 1);
    assert_int_equal(cue_gather(&events, board_width, cues), 1);
    return cues[0].pan;
}

static void every_event_but_the_rounds_end_has_a_sound(void **state)
{
    for (int type = 0; type < EVENT_TYPE_COUNT; type++) {
        for (int detail = 0; detail < ITEM_COUNT; detail++) {
            assert_int_equal(sound_of(type, detail) == SOUND_NONE, type == EVENT_ROUND_OVER);
        }
    }
}

static void every_sound_of_the_world_has_an_event(void **state)
{
    bool is_used[SOUND_COUNT] = {false};
    for (int type = 0; type < EVENT_TYPE_COUNT; type++) {
        for (int detail = 0; detail < ITEM_COUNT; detail++) {
            Event with_others = {.type = (uint8_t)type, .source = (uint8_t)cell_at(0, 0)};
            with_others.detail = (uint8_t)detail;
            is_used[cue_sound(&with_others)] = true;
            is_used[sound_of(type, detail)] = true;
        }
    }
    for (int sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        assert_int_equal(is_used[sound], sound >= SOUND_DROP);
    }
}

static void a_pickup_sounds_like_what_it_does(void **state)
{
    assert_int_equal(sound_of(EVENT_ITEM_TAKEN, ITEM_RANGE), SOUND_PICKUP);
    assert_int_equal(sound_of(EVENT_ITEM_TAKEN, ITEM_MAX_RANGE), SOUND_PICKUP_BIG);
    assert_int_equal(sound_of(EVENT_ITEM_TAKEN, ITEM_STAR), SOUND_PICKUP_BIG);
    assert_int_equal(sound_of(EVENT_ITEM_TAKEN, ITEM_CURSE), SOUND_CURSE);
    assert_int_equal(sound_of(EVENT_ITEM_TAKEN, ITEM_OWL), SOUND_MOUNT);
}

static void going_out_sounds_like_its_cause(void **state)
{
    assert_int_equal(sound_of(EVENT_PLAYER_OUT, OUT_POPPED), SOUND_POPPED);
    assert_int_equal(sound_of(EVENT_PLAYER_OUT, OUT_OF_TIME), SOUND_BUBBLE_TIMEOUT);
    assert_int_equal(sound_of(EVENT_PLAYER_OUT, OUT_DROWNED), SOUND_DROWNED);
}

static void freeing_oneself_is_a_needle_and_not_a_rescue(void **state)
{
    Event by_self = {.type = EVENT_PLAYER_FREED, .seat = 2, .other = 2};
    Event by_friend = {.type = EVENT_PLAYER_FREED, .seat = 2, .other = 3};
    assert_int_equal(cue_sound(&by_self), SOUND_NEEDLE);
    assert_int_equal(cue_sound(&by_friend), SOUND_RESCUED);
}

static void the_pan_spans_a_board_of_any_width(void **state)
{
    assert_float_equal(pan_at(0, 15), -1, 1e-6);
    assert_float_equal(pan_at(7, 15), 0, 1e-6);
    assert_float_equal(pan_at(14, 15), 1, 1e-6);
    assert_float_equal(pan_at(3, 5), 0.5, 1e-6);
}

static void an_event_with_no_place_is_in_the_middle(void **state)
{
    Events events = {0};
    Cue cues[SOUND_COUNT];
    events_add(&events, EVENT_TIDE_STARTED, NO_SEAT, NO_CELL, 0);
    assert_int_equal(cue_gather(&events, 15, cues), 1);
    assert_float_equal(cues[0].pan, 0, 1e-6);
}

static void a_dart_is_heard_from_its_thrower(void **state)
{
    Events events = {0};
    Cue cues[SOUND_COUNT];
    events_add(&events, EVENT_DART_THROWN, 0, cell_at(14, 0), DIR_RIGHT)->source = cell_at(0, 0);
    assert_int_equal(cue_gather(&events, 15, cues), 1);
    assert_float_equal(cues[0].pan, -1, 1e-6);
}

static void a_chain_is_one_burst_from_its_middle(void **state)
{
    Events events = {0};
    Cue cues[SOUND_COUNT];
    for (int x = 0; x < 8; x++) {
        events_add(&events, EVENT_BALLOON_BURST, 0, cell_at(x, 0), 1);
        events_add(&events, EVENT_CRATE_BROKEN, 0, cell_at(x, 1), 0);
    }
    events_add(&events, EVENT_ROUND_OVER, NO_SEAT, NO_CELL, 0);

    assert_int_equal(cue_gather(&events, 15, cues), 2);
    assert_int_equal(cues[0].sound, SOUND_BURST);
    assert_float_equal(cues[0].pan, -0.5, 1e-6);
    assert_int_equal(cues[1].sound, SOUND_CRATE_BREAK);
}

static void a_sound_has_the_same_power_at_every_pan(void **state)
{
    int centre = cue_side_level(0);
    for (int tenth = -10; tenth <= 10; tenth++) {
        int left = cue_side_level((float)-tenth / 10);
        int right = cue_side_level((float)tenth / 10);
        assert_in_range((left * left + right * right) * 50 / (centre * centre), 99, 101);
        assert_int_equal(right > left, tenth > 0);
        assert_true(left > 0);
    }
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_but_the_rounds_end_has_a_sound),
        cmocka_unit_test(every_sound_of_the_world_has_an_event),
        cmocka_unit_test(a_pickup_sounds_like_what_it_does),
        cmocka_unit_test(going_out_sounds_like_its_cause),
        cmocka_unit_test(freeing_oneself_is_a_needle_and_not_a_rescue),
        cmocka_unit_test(the_pan_spans_a_board_of_any_width),
        cmocka_unit_test(an_event_with_no_place_is_in_the_middle),
        cmocka_unit_test(a_dart_is_heard_from_its_thrower),
        cmocka_unit_test(a_chain_is_one_burst_from_its_middle),
        cmocka_unit_test(a_sound_has_the_same_power_at_every_pan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
