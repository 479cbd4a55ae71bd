#include "core/base/utf8.h"
#include "core/base/util.h"
#include "support/test.h"

static void known_letters_encode_to_their_bytes(void **state)
{
    char out[UTF8_LONGEST];
    assert_int_equal(utf8_encode(0xe9, out), 2);
    assert_memory_equal(out, "\xc3\xa9", 2);
    assert_int_equal(utf8_encode(0x6ce1, out), 3);
    assert_memory_equal(out, "\xe6\xb3\xa1", 3);
    assert_int_equal(utf8_encode(0x1f388, out), 4);
    assert_memory_equal(out, "\xf0\x9f\x8e\x88", 4);
}

static void every_code_point_survives_a_round_trip(void **state)
{
    for (int32_t code = 0; code <= 0x10ffff; code = code == 0xd7ff ? 0xe000 : code + 1) {
        char out[UTF8_LONGEST];
        const uint8_t *at = (const uint8_t *)out;
        const uint8_t *end = at + utf8_encode(code, out);
        assert_int_equal(utf8_decode(&at, end), code);
        assert_ptr_equal(at, end);
    }
}

static void bad_bytes_are_skipped_one_at_a_time(void **state)
{
    static const char *const BAD[] = {
        "\x80\x80",         /* no lead */
        "\xe6\xb3",         /* cut short */
        "\xc3x",            /* no follower */
        "\xc0\xaf",         /* longer than it need be */
        "\xed\xa0\x80",     /* a surrogate */
        "\xf4\x90\x80\x80", /* past the last code point */
        "\xff\x80\x80\x80",
    };
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        const uint8_t *at = (const uint8_t *)BAD[i];
        assert_true(utf8_decode(&at, at + strlen(BAD[i])) == UTF8_INVALID);
        assert_ptr_equal(at, BAD[i] + 1);
    }
}

static void a_string_is_read_no_further_than_its_end(void **state)
{
    const char *text = "a\xe6\xb3\xa1\xe6\xb3";
    assert_int_equal(utf8_take(&text), 'a');
    assert_int_equal(utf8_take(&text), 0x6ce1);
    assert_true(utf8_take(&text) == UTF8_INVALID);
    assert_true(utf8_take(&text) == UTF8_INVALID);
    assert_string_equal(text, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_letters_encode_to_their_bytes),
        cmocka_unit_test(every_code_point_survives_a_round_trip),
        cmocka_unit_test(bad_bytes_are_skipped_one_at_a_time),
        cmocka_unit_test(a_string_is_read_no_further_than_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
