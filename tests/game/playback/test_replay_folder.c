#include "game/playback/replay_folder.h"

#include "common/files.h"
#include "game/support/recorded.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

static char data_dir[PATH_SIZE];
static Replay replay;
static ReplayFolder replays;
static Error error;

static int set_up(void **state)
{
    static int folders;
    (void)snprintf(data_dir, sizeof data_dir, "%s/data-%d", SOAK_TEST_TMP, folders++);
    replay = recorded_match("random,random", 1, 1);
    return 0;
}

static int tear_down(void **state)
{
    replay_free(&replay);
    replay_folder_free(&replays);
    return 0;
}

/* The name lasts until the next call. */
static char *save_at(int seconds)
{
    static char file[FILE_NAME_SIZE];
    file[0] = '\0';
    replay.date = RECORDED_DATE + seconds;
    assert_true(replay_folder_save(data_dir, &replay, file, &error));
    return file;
}

static void put_file(const char *file, const void *bytes, size_t length)
{
    char path[PATH_SIZE];
    replay_folder_path(path, data_dir, file);
    assert_true(file_write(path, bytes, length, &error));
}

static void list(void)
{
    replay_folder_free(&replays);
    assert_true(replay_folder_load(&replays, data_dir, &error));
}

static void a_data_folder_with_no_replays_lists_none(void **state)
{
    list();
    assert_int_equal(replays.count, 0);
}

static void matches_of_the_same_second_get_files_of_their_own(void **state)
{
    char *first = save_at(0);
    assert_string_equal(first, "2026-03-04_050607_00.soak");
    assert_true(replay_folder_toggle_kept(data_dir, first, &error));
    assert_string_equal(save_at(0), "2026-03-04_050607_01.soak");
    assert_string_equal(save_at(0), "2026-03-04_050607_02.soak");
}

static void saving_a_match_again_replaces_its_file(void **state)
{
    assert_true(replay_folder_save(data_dir, &replay, save_at(0), &error));
    list();
    assert_int_equal(replays.count, 1);
}

static void the_newest_fifty_stay_with_kept_ones_and_the_players_own(void **state)
{
    assert_true(replay_folder_toggle_kept(data_dir, save_at(0), &error));
    put_file("0-from-a-friend.soak", "?", 1);

    for (int match = 1; match <= RECENT_REPLAYS + 3; match++) {
        save_at(match);
    }

    list();
    assert_int_equal(replays.count, RECENT_REPLAYS + 2);
    for (int i = 0; i < RECENT_REPLAYS; i++) {
        assert_int_equal(replays.entries[i].summary.date, RECORDED_DATE + RECENT_REPLAYS + 3 - i);
    }
    assert_int_equal(replay_keeping(replays.entries[RECENT_REPLAYS].file), KEEPING_KEPT);
    assert_int_equal(replay_keeping(replays.entries[RECENT_REPLAYS + 1].file), KEEPING_OWN);

    /* Even a clock that has gone back does not cost the match just played. */
    save_at(-1000);
    list();
    assert_int_equal(replays.count, RECENT_REPLAYS + 2);
    assert_int_equal(replays.entries[RECENT_REPLAYS].summary.date, RECORDED_DATE - 1000);
}

static void a_kept_replay_can_be_let_go_but_never_over_another_file(void **state)
{
    char *file = save_at(0);
    assert_true(replay_folder_toggle_kept(data_dir, file, &error));
    assert_true(replay_folder_toggle_kept(data_dir, file, &error));
    assert_int_equal(replay_keeping(file), KEEPING_RECENT);

    put_file("kept-2026-03-04_050607_00.soak", "?", 1);
    assert_false(replay_folder_toggle_kept(data_dir, file, &error));
    assert_contains(error.cause, "already");
    list();
    assert_int_equal(replays.count, 2);
}

static void bad_files_are_listed_with_their_faults_after_the_good_ones(void **state)
{
    save_at(0);
    size_t length = 0;
    uint8_t *bytes = replay_format(&replay, &length);
    put_file("c.soak", bytes, length / 2);
    bytes[length / 2] ^= 1;
    put_file("b.soak", bytes, length);
    put_file("a.soak", "a shopping list, and long enough", 32);
    free(bytes);

    list();
    assert_int_equal(replays.count, 4);
    assert_int_equal(replays.entries[0].status, REPLAY_OK);
    assert_int_equal(replays.entries[1].status, REPLAY_CUT_SHORT);
    assert_int_equal(replays.entries[2].status, REPLAY_DAMAGED);
    assert_int_equal(replays.entries[3].status, REPLAY_NOT_A_REPLAY);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_data_folder_with_no_replays_lists_none, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(matches_of_the_same_second_get_files_of_their_own, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(saving_a_match_again_replaces_its_file, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_newest_fifty_stay_with_kept_ones_and_the_players_own,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_kept_replay_can_be_let_go_but_never_over_another_file,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(bad_files_are_listed_with_their_faults_after_the_good_ones,
                                        set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
