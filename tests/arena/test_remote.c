#include "support/test.h"

#include "arena/remote.h"
#include "support/scratch.h"

static void assert_input(Input input, Direction move, bool drop, bool use)
{
    assert_int_equal(input.move, move);
    assert_int_equal(input.drop, drop);
    assert_int_equal(input.use, use);
}

static FILE *stream_of(const char *text)
{
    FILE *stream = scratch_stream();
    (void)fputs(text, stream);
    rewind(stream);
    return stream;
}

static void each_part_goes_to_the_next_remote_seat(void **state)
{
    FILE *stream = stream_of("left drop;use up\n");
    Reply reply;
    Error error;
    assert_true(remote_read_reply(stream, seat_bit(1) | seat_bit(7), &reply, &error));
    assert_input(reply.inputs[0], DIR_NONE, false, false);
    assert_input(reply.inputs[1], DIR_LEFT, true, false);
    assert_input(reply.inputs[7], DIR_UP, false, true);
    (void)fclose(stream);
}

static void case_spacing_and_line_endings_do_not_matter(void **state)
{
    FILE *stream = stream_of("down drop\n  DROP\t Down \r\ndown none down drop");
    for (int line = 0; line < 3; line++) {
        Reply reply;
        Error error;
        assert_true(remote_read_reply(stream, seat_bit(0), &reply, &error));
        assert_input(reply.inputs[0], DIR_DOWN, true, false);
    }
    (void)fclose(stream);
}

static void an_empty_part_presses_nothing(void **state)
{
    Reply reply = {{{DIR_UP, true, true}, {DIR_UP, true, true}}, 5};
    Error error;
    assert_true(remote_parse_reply(";", 1, 2, &reply, &error));
    assert_input(reply.inputs[0], DIR_NONE, false, false);
    assert_input(reply.inputs[1], DIR_NONE, false, false);
}

static void a_reply_holds_for_one_tick_or_for_the_shortest_that_a_part_asks(void **state)
{
    static const struct {
        const char *line;
        int ticks;
    } CASES[] = {{"up;left", 1}, {"up for 30;left", 30}, {"FOR 9 up;left for 600", 9}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Reply reply;
        Error error;
        assert_true(remote_parse_reply(CASES[i].line, strlen(CASES[i].line), 2, &reply, &error));
        assert_int_equal(reply.ticks, CASES[i].ticks);
        assert_input(reply.inputs[0], DIR_UP, false, false);
    }
}

static void a_malformed_reply_names_its_fault(void **state)
{
    static const char *const CASES[][2] = {
        {"jump;none", "unknown word \"jump\"; choose from: none, up, right, down, left, drop, use"},
        {"none;left,drop", "unknown word \"left,drop\""},
        {"up down;none", "not both up and down"},
        {"up for;up", "for must be"},
        {"up for 0;up", "from 1 to 600"},
        {"up;up for 601", "from 1 to 600"},
        {"up", "expected 2 parts"},
        {"up;up;", "but got 3"},
    };
    Reply reply;
    Error error;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(remote_parse_reply(CASES[i][0], strlen(CASES[i][0]), 2, &reply, &error));
        assert_contains(error.cause, CASES[i][1]);
    }
    assert_false(remote_parse_reply("up\0x", 4, 1, &reply, &error));
    assert_contains(error.cause, "zero byte");
}

static void a_line_of_4_kib_is_read_and_one_byte_more_is_not(void **state)
{
    FILE *stream = scratch_stream();
    Reply reply;
    Error error;
    (void)fprintf(stream, "%4096s\n%4097s\n", "up", "up");
    rewind(stream);
    assert_true(remote_read_reply(stream, seat_bit(0), &reply, &error));
    assert_input(reply.inputs[0], DIR_UP, false, false);
    assert_false(remote_read_reply(stream, seat_bit(0), &reply, &error));
    assert_contains(error.cause, "the limit is 4 KiB");
    (void)fclose(stream);
}

static void the_end_of_input_is_a_failure(void **state)
{
    FILE *stream = stream_of("");
    Reply reply;
    Error error;
    assert_false(remote_read_reply(stream, seat_bit(0), &reply, &error));
    assert_contains(error.cause, "end of input");
    (void)fclose(stream);
}

static void a_byte_order_mark_and_full_width_letters_do_not_matter(void **state)
{
    FILE *stream = stream_of("\xef\xbb\xbf ｌｅｆｔ　drop；\"up\"\r\n");
    Reply reply;
    Error error;
    assert_true(remote_read_reply(stream, seat_bit(0) | seat_bit(1), &reply, &error));
    assert_input(reply.inputs[0], DIR_LEFT, true, false);
    assert_input(reply.inputs[1], DIR_UP, false, false);
    (void)fclose(stream);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_part_goes_to_the_next_remote_seat),
        cmocka_unit_test(case_spacing_and_line_endings_do_not_matter),
        cmocka_unit_test(an_empty_part_presses_nothing),
        cmocka_unit_test(a_reply_holds_for_one_tick_or_for_the_shortest_that_a_part_asks),
        cmocka_unit_test(a_malformed_reply_names_its_fault),
        cmocka_unit_test(a_line_of_4_kib_is_read_and_one_byte_more_is_not),
        cmocka_unit_test(the_end_of_input_is_a_failure),
        cmocka_unit_test(a_byte_order_mark_and_full_width_letters_do_not_matter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
