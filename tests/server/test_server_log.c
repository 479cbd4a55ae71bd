#include "support/test.h"

#include "net/reach/address.h"
#include "server/server_log.h"
#include "support/scratch.h"

static void a_name_cannot_pass_for_the_rest_of_a_line(void **state)
{
    ServerLog log = {.stream = scratch_stream()};
    ServerNote note = {
        .type = NOTE_ARRIVED, .room = 3, .address = IP_LOOPBACK, .name = "%s\" left"};
    server_log_note(&log, &note, 60, 0);
    assert_string_equal(scratch_stream_text(log.stream),
                        "1970-01-01T00:01:00Z room 3: 127.0.0.1 \"%s\\\" left\" arrived\n");
}

static void a_flood_of_refusals_is_counted_and_hides_no_arrival(void **state)
{
    ServerLog log = {.stream = scratch_stream(), .is_json = true};
    ServerNote refusal = {.type = NOTE_SENT_AWAY, .address = 1, .reason = GOODBYE_WRONG_CODE};
    for (int i = 0; i < LOGGED_REFUSALS + 1000; i++) {
        server_log_note(&log, &refusal, 0, i);
        server_log_catch_up(&log, 0, i, false);
    }
    server_log_note(&log, &(ServerNote){.type = NOTE_ARRIVED, .room = 1}, 0, SECONDS(1));
    server_log_catch_up(&log, 0, SECONDS(REFUSAL_SECONDS), false);

    const char *text = scratch_stream_text(log.stream);
    int lines = 0;
    for (const char *at = text; *at != '\0'; at++) {
        lines += *at == '\n';
    }
    assert_int_equal(lines, LOGGED_REFUSALS + 2);
    assert_contains(text, "\"arrived\"");
    assert_contains(text, "\"count\":1000}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_cannot_pass_for_the_rest_of_a_line),
        cmocka_unit_test(a_flood_of_refusals_is_counted_and_hides_no_arrival),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
