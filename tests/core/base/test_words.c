#include "core/base/words.h"
#include "support/test.h"

static const char *fruit_name(int index)
{
    static const char *const NAMES[] = {"fig", "lime", "plum"};
    return NAMES[index];
}

static void words_match_whole_and_in_any_case(void **state)
{
    assert_int_equal(word_find("LiMe", fruit_name, 3), 1);
    assert_true(word_find("lim", fruit_name, 3) < 0);
    assert_true(word_find("limes", fruit_name, 3) < 0);
    assert_true(word_find("", fruit_name, 3) < 0);
}

static void an_unknown_name_lists_the_valid_ones_and_changes_nothing(void **state)
{
    Error error;
    int index = 0;
    assert_true(word_choose("plum", "fruit", fruit_name, 3, &index, &error));
    assert_false(word_choose("%s", "fruit", fruit_name, 3, &index, &error));
    assert_string_equal(error.cause, "unknown fruit \"%s\"; choose from: fig, lime, plum");
    assert_int_equal(index, 2);
}

static void a_huge_word_does_not_crowd_out_the_valid_names(void **state)
{
    char word[2 * ERROR_CAUSE_SIZE] = "";
    memset(word, 'z', sizeof word - 1);
    Error error;
    int index = 0;
    assert_false(word_choose(word, "fruit", fruit_name, 3, &index, &error));
    assert_contains(error.cause, "fig, lime, plum");
}

static void numbers_are_read_up_to_the_ends_of_their_range(void **state)
{
    Error error;
    int value = 0;
    assert_true(word_to_int("-5", "n", -5, 9, &value, &error));
    assert_true(value == -5);
    assert_true(word_to_int("+009", "n", -5, 9, &value, &error));
    assert_int_equal(value, 9);
    assert_true(word_to_int("2147483647", "n", 0, INT32_MAX, &value, &error));
    assert_int_equal(value, INT32_MAX);
}

static void anything_else_is_refused_with_the_range(void **state)
{
    static const char *const BAD[] = {
        "", "-", "10", "-6", "1.5", "3x", "0x3", "4294967299", "99999999999999999999999"};
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        Error error;
        int value = 7;
        assert_false(word_to_int(BAD[i], "n", -5, 9, &value, &error));
        assert_contains(error.cause, "n must be a whole number from -5 to 9");
        assert_int_equal(value, 7);
    }
}

static void a_word_or_a_number_may_be_typed_in_look_alikes(void **state)
{
    Error error;
    int value = 0;
    assert_int_equal(word_find("“ＬＩｍｅ”。", fruit_name, 3), 1);
    assert_true(word_find("true", fruit_name, 2) < 0);
    assert_true(word_to_int("－１８０.0", "n", -200, 9, &value, &error));
    assert_true(value == -180);
    assert_false(word_to_int("1.000", "n", 0, 2000, &value, &error));
    assert_false(word_to_int("1,000", "n", 0, 2000, &value, &error));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_match_whole_and_in_any_case),
        cmocka_unit_test(an_unknown_name_lists_the_valid_ones_and_changes_nothing),
        cmocka_unit_test(a_huge_word_does_not_crowd_out_the_valid_names),
        cmocka_unit_test(numbers_are_read_up_to_the_ends_of_their_range),
        cmocka_unit_test(anything_else_is_refused_with_the_range),
        cmocka_unit_test(a_word_or_a_number_may_be_typed_in_look_alikes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
