#include "core/base/error.h"
#include "support/test.h"

static void an_error_keeps_its_place_and_cause(void **state)
{
    Error error;
    assert_false(error_at(&error, 3, 7, "%d too many", 2));
    assert_false(error_locate(&error, error.line + 1, error.column));
    assert_int_equal(error.line, 4);
    assert_int_equal(error.column, 7);
    assert_string_equal(error.cause, "2 too many");
    assert_false(error_set(&error, "nowhere"));
    assert_int_equal(error.line, 0);
    assert_int_equal(error.column, 0);
}

static void quoted_text_cannot_break_the_line(void **state)
{
    Error error;
    error_set(&error, "<%s>", "a\nb\x1b[0m\x7f");
    assert_string_equal(error.cause, "<a?b?[0m?>");
}

static void a_letter_that_is_cut_in_half_leaves_valid_utf8(void **state)
{
    Error error;
    error_set(&error, "<%.5s>", "\xe6\xb3\xa1\xe6\xb3\xa1");
    assert_string_equal(error.cause, "<\xe6\xb3\xa1?"
                                     "?>");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_error_keeps_its_place_and_cause),
        cmocka_unit_test(quoted_text_cannot_break_the_line),
        cmocka_unit_test(a_letter_that_is_cut_in_half_leaves_valid_utf8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
