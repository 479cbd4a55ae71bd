#include "core/base/error.h"
#include "support/test.h"

static void an_error_keeps_its_place_its_values_and_its_english(void **state)
{
    Error error;
    assert_false(error_at(&error, 3, 7, ERROR_TOO_MANY_PATHS, ERROR_NUMBER(2)));
    assert_false(error_locate(&error, error.line + 1, error.column));
    assert_int_equal(error.line, 4);
    assert_int_equal(error.column, 7);
    assert_int_equal(error.code, ERROR_TOO_MANY_PATHS);
    assert_string_equal(error.values[0], "2");
    assert_string_equal(error.cause, "too many paths; keep to 2");
    assert_false(error_set(&error, ERROR_NO_MEMORY));
    assert_int_equal(error.line, 0);
    assert_int_equal(error.column, 0);
}

static void quoted_text_cannot_break_the_line_or_pass_for_a_placeholder(void **state)
{
    Error error;
    error_set(&error, ERROR_ABOUT, "{2}%s", "a\nb\x1b[0m\x7f");
    assert_string_equal(error.cause, "{2}%s: a?b?[0m?");
    assert_string_equal(error.values[1], "a?b?[0m?");
}

static void a_letter_that_is_cut_in_half_leaves_valid_utf8(void **state)
{
    char words[ERROR_QUOTE_LIMIT + 2] = "";
    memset(words, 'a', ERROR_QUOTE_LIMIT - 5);
    memcpy(words + ERROR_QUOTE_LIMIT - 5, "泡泡", sizeof "泡泡");
    Error error;
    error_set(&error, ERROR_NAME_TAKEN, ERROR_QUOTE(words));
    assert_string_equal(error.values[0] + ERROR_QUOTE_LIMIT - 5, "泡??");
}

static void an_error_can_be_wrapped_in_place(void **state)
{
    Error error;
    error_set(&error, ERROR_NO_MEMORY);
    error_set(&error, ERROR_ABOUT, "yard", error.cause);
    assert_string_equal(error.cause, "yard: out of memory");
}

static void every_code_has_its_english_and_a_key_of_its_own(void **state)
{
    for (ErrorCode code = 0; code < ERROR_CODE_COUNT; code++) {
        assert_non_null(error_english(code));
        for (ErrorCode other = 0; other < code; other++) {
            assert_string_not_equal(error_key(code), error_key(other));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_error_keeps_its_place_its_values_and_its_english),
        cmocka_unit_test(quoted_text_cannot_break_the_line_or_pass_for_a_placeholder),
        cmocka_unit_test(a_letter_that_is_cut_in_half_leaves_valid_utf8),
        cmocka_unit_test(an_error_can_be_wrapped_in_place),
        cmocka_unit_test(every_code_has_its_english_and_a_key_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
