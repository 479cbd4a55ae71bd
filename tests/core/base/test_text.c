#include "core/base/text.h"
#include "support/test.h"

#include <stdio.h>

/* Every line as `number:column:text|`, or `number:fault|`. */
static const char *read_all(const void *bytes, size_t length)
{
    static char all[4 * TEXT_LINE_SIZE];
    TextReader reader;
    TextLine line;
    Error error;
    assert_true(text_open(&reader, bytes, length, &error));
    size_t used = 0;
    all[0] = '\0';
    while (text_next_line(&reader, &line)) {
        char *end = all + used;
        size_t room = sizeof all - used;
        used +=
            (size_t)(line.fault
                         ? snprintf(end, room, "%d:%s|", line.number, error_english(line.fault))
                         : snprintf(end, room, "%d:%d:%s|", line.number, line.column, line.text));
    }
    return all;
}

#define READ(literal) read_all(literal, sizeof(literal) - 1)
#define NOT_TEXT "this line is not plain text; save the file as UTF-8|"

static void every_kind_of_line_end_counts_once(void **state)
{
    assert_string_equal(READ("a\nb\r\nc\rd\r\r\ne"), "1:1:a|2:1:b|3:1:c|4:1:d|6:1:e|");
    assert_string_equal(READ("a\r"), "1:1:a|");
}

static void an_empty_file_has_no_lines(void **state)
{
    assert_string_equal(read_all(NULL, 0), "");
    assert_string_equal(READ("\n"), "");
    assert_string_equal(READ("\xef\xbb\xbf"), "");
}

static void comments_blank_lines_and_outer_space_are_left_out(void **state)
{
    assert_string_equal(READ("; note\n\n \t a b \t; more\n   \n"), "3:4:a b|");
}

static void pasted_wide_and_unbreakable_spaces_are_spaces(void **state)
{
    assert_string_equal(READ("\xc2\xa0\xe3\x80\x80x\xe3\x80\x80"), "1:3:x|");
}

static void a_comment_may_hold_any_bytes(void **state)
{
    assert_string_equal(READ("x ; caf\xe9 \x01\ny"), "1:1:x|2:1:y|");
}

static void a_byte_order_mark_takes_no_column(void **state)
{
    assert_string_equal(READ("\xef\xbb\xbfx"), "1:1:x|");
}

static void utf16_reads_in_either_order_with_or_without_a_mark(void **state)
{
    const char *expected = "1:1:x|2:1:\xe6\xb3\xa1\xf0\x9f\x8e\x88|";
    const char little[] = "\xff\xfex\0\r\0\n\0\xe1\x6c\x3c\xd8\x88\xdf";
    const char big[] = "\xfe\xff\0x\0\r\0\n\x6c\xe1\xd8\x3c\xdf\x88";
    assert_string_equal(READ(little), expected);
    assert_string_equal(READ(big), expected);
    assert_string_equal(read_all(little + 2, sizeof little - 3), expected);
    assert_string_equal(read_all(big + 2, sizeof big - 3), expected);
}

static void broken_utf16_spoils_only_its_own_line(void **state)
{
    assert_string_equal(READ("\xff\xfe\x3c\xd8\n\0x\0"), "1:" NOT_TEXT "2:1:x|");
    assert_string_equal(READ("\xff\xfe\x88\xdf\x88\xdf\n\0x\0"), "1:" NOT_TEXT "2:1:x|");
    assert_string_equal(READ("\xff\xfex\0\n\0y"), "1:1:x|2:" NOT_TEXT);
}

static void binary_and_legacy_bytes_spoil_only_their_own_line(void **state)
{
    assert_string_equal(READ("ok\nx\0y\ncaf\xe9\nz"), "1:1:ok|2:" NOT_TEXT "3:" NOT_TEXT "4:1:z|");
}

static void an_overlong_line_is_a_fault_but_trailing_space_is_not(void **state)
{
    char text[2 * TEXT_LINE_SIZE];
    memset(text, 'x', sizeof text);
    text[sizeof text - 2] = '\n';
    assert_string_equal(read_all(text, sizeof text),
                        "1:this line is too long; the limit is about 1,000 bytes|2:1:x|");
    memset(text + 1, ' ', sizeof text - 3);
    assert_string_equal(read_all(text, sizeof text), "1:1:x|2:1:x|");
}

static void a_pair_splits_at_its_first_equals_sign(void **state)
{
    const char text[] = " My Key =  A = B \nplain";
    TextReader reader;
    TextLine line;
    Error error;
    assert_true(text_open(&reader, text, sizeof text - 1, &error));
    assert_true(text_next_line(&reader, &line));
    assert_true(line.is_pair);
    assert_string_equal(line.key, "my key");
    assert_string_equal(line.value, "A = B");
    assert_true(text_next_line(&reader, &line));
    assert_false(line.is_pair);
    assert_string_equal(line.key, "");
}

static void a_file_is_refused_one_byte_past_the_limit(void **state)
{
    static const char OVERSIZED[TEXT_FILE_LIMIT + 1] = "";
    TextReader reader;
    Error error;
    assert_true(text_open(&reader, OVERSIZED, TEXT_FILE_LIMIT, &error));
    assert_false(text_open(&reader, OVERSIZED, sizeof OVERSIZED, &error));
    assert_contains(error.cause, "64 KiB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_line_end_counts_once),
        cmocka_unit_test(an_empty_file_has_no_lines),
        cmocka_unit_test(comments_blank_lines_and_outer_space_are_left_out),
        cmocka_unit_test(pasted_wide_and_unbreakable_spaces_are_spaces),
        cmocka_unit_test(a_comment_may_hold_any_bytes),
        cmocka_unit_test(a_byte_order_mark_takes_no_column),
        cmocka_unit_test(utf16_reads_in_either_order_with_or_without_a_mark),
        cmocka_unit_test(broken_utf16_spoils_only_its_own_line),
        cmocka_unit_test(binary_and_legacy_bytes_spoil_only_their_own_line),
        cmocka_unit_test(an_overlong_line_is_a_fault_but_trailing_space_is_not),
        cmocka_unit_test(a_pair_splits_at_its_first_equals_sign),
        cmocka_unit_test(a_file_is_refused_one_byte_past_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
