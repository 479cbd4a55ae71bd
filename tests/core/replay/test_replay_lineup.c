#include "support/test.h"

#include "core/replay/replay_layout.h"
#include "support/recorder.h"

#include <stdlib.h>

/* Red against green. */
static Recorder *record(const char *first_name, const char *last_name)
{
    Recorder *recorder = recorder_start("random+random,random", 5);
    Lineup *lineup = &recorder->replay.lineup;
    lineup->roster.teams[2] = 2;
    memcpy(lineup->names[0], first_name, strlen(first_name));
    memcpy(lineup->names[2], last_name, strlen(last_name));
    recorder_start_round(recorder, 1);
    recorder_run(recorder, 130);
    return recorder;
}

static uint8_t *bytes_of(Recorder *recorder, size_t *length)
{
    uint8_t *bytes = replay_format(&recorder->replay, length);
    assert_non_null(bytes);
    recorder_free(recorder);
    return bytes;
}

static Lineup lineup_read_back(Recorder *recorder)
{
    size_t length = 0;
    uint8_t *bytes = bytes_of(recorder, &length);
    Replay replay;
    Error error;
    assert_int_equal(replay_parse_summary(&replay, bytes, length, &error), REPLAY_OK);
    Lineup lineup = replay.lineup;
    replay_free(&replay);
    free(bytes);
    return lineup;
}

static void assert_damaged(uint8_t *bytes, size_t length, const char *cause)
{
    Replay replay;
    Error error;
    replay_seal(bytes, length);
    assert_int_equal(replay_parse(&replay, bytes, length, &error), REPLAY_DAMAGED);
    assert_contains(error.cause, cause);
}

static void names_and_the_colours_of_teams_survive_a_file(void **state)
{
    Recorder *recorder = record("Ann", "泡泡泡泡泡泡泡泡泡泡泡泡泡泡泡泡");
    Lineup written = recorder->replay.lineup;
    Lineup read = lineup_read_back(recorder);
    assert_memory_equal(&read, &written, sizeof read);
}

static void a_file_in_which_nobody_has_a_name_has_no_part_for_them(void **state)
{
    size_t without = 0;
    size_t with = 0;
    free(bytes_of(record("", ""), &without));
    free(bytes_of(record("", "Bo"), &with));
    assert_int_equal(with - without, 3 + strlen("Bo"));
}

static void a_name_in_a_file_is_made_harmless(void **state)
{
    Lineup lineup = lineup_read_back(record("a\x1b[2J\nb", "\xff%s"));
    assert_string_equal(lineup.names[0], "a?[2J?b");
    assert_string_equal(lineup.names[2], "?%s");
}

static void a_name_that_does_not_fit_is_damage(void **state)
{
    size_t length = 0;
    uint8_t *bytes = bytes_of(record("A", "泡泡泡泡泡泡泡泡泡泡泡泡泡泡泡泡"), &length);
    uint8_t *last = bytes + length - CHECKSUM_SIZE - NAME_SIZE;
    *last = NAME_SIZE;
    assert_damaged(bytes, length, "do not fill it");
    last[-3] = NAME_SIZE;
    assert_damaged(bytes, length, "a name is too long");
    free(bytes);
}

static void a_team_that_did_not_play_cannot_have_won(void **state)
{
    Recorder *recorder = record("", "");
    recorder->replay.rounds[0].is_finished = true;
    recorder->replay.rounds[0].winner = 1;
    size_t length = 0;
    uint8_t *bytes = bytes_of(recorder, &length);
    assert_damaged(bytes, length, "winner is no team");
    free(bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_and_the_colours_of_teams_survive_a_file),
        cmocka_unit_test(a_file_in_which_nobody_has_a_name_has_no_part_for_them),
        cmocka_unit_test(a_name_in_a_file_is_made_harmless),
        cmocka_unit_test(a_name_that_does_not_fit_is_damage),
        cmocka_unit_test(a_team_that_did_not_play_cannot_have_won),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
