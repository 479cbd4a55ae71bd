#include "game/playback/replay_folder.h"

#include "common/files.h"
#include "core/base/hash.h"
#include "game/playback/replay_ledger.h"
#include "game/screens/replays/viewer.h"
#include "game/support/driver.h"
#include "game/support/recorded.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

static char data_dir[PATH_SIZE];
static Replay replay;
static ReplayFolder replays;
static ReplaySlot slot;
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
    slot = (ReplaySlot){0};
    replay.date = RECORDED_DATE + seconds;
    assert_true(replay_folder_save(data_dir, &replay, &slot, &error));
    return slot.file;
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

static const char *path_of(const char *file)
{
    static char path[PATH_SIZE];
    replay_folder_path(path, data_dir, file);
    return path;
}

static bool has(const char *file)
{
    return path_kind(path_of(file)) == PATH_FILE;
}

/* The name that fill gives its match of that number, counted from 0. It lies in the future. */
static const char *filled(int number)
{
    static char file[LEDGER_NAME_SIZE];
    (void)snprintf(file, sizeof file, "2999-01-01_%06d_00.soak", number);
    return file;
}

/* Adds as many matches as stay, without waiting for the disk each time. */
static void fill(void)
{
    Ledger ledger;
    size_t length = 0;
    uint8_t *bytes = replay_format(&replay, &length);
    assert_true(folder_make(path_of(""), &error));
    ledger_load(&ledger, path_of(""));
    for (int i = 0; i < RECENT_REPLAYS; i++) {
        LedgerEntry entry = {.hash = hash_bytes(HASH_START, bytes, length)};
        SDL_strlcpy(entry.file, filled(i), sizeof entry.file);
        FILE *file = fopen(path_of(entry.file), "wb");
        assert_true(file && fwrite(bytes, 1, length, file) == length && fclose(file) == 0);
        ledger_put(&ledger, entry);
    }
    assert_true(ledger_save(&ledger, path_of(""), &error));
    ledger_free(&ledger);
    free(bytes);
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
    save_at(0);
    replay.rules.rounds_to_win++;
    assert_true(replay_folder_save(data_dir, &replay, &slot, &error));
    list();
    assert_int_equal(replays.count, 1);
}

static void the_last_matches_stay_with_kept_ones_and_the_players_own(void **state)
{
    assert_true(replay_folder_toggle_kept(data_dir, save_at(-1), &error));
    put_file("0-from-a-friend.soak", "?", 1);
    replay.date = RECORDED_DATE;
    fill();

    for (int match = 1; match <= 3; match++) {
        save_at(match);
    }

    list();
    assert_int_equal(replays.count, RECENT_REPLAYS + 2);
    assert_true(!has(filled(2)) && has(filled(3)));
    assert_int_equal(replays.entries[RECENT_REPLAYS].keeping, KEEPING_KEPT);
    assert_int_equal(replays.entries[RECENT_REPLAYS + 1].keeping, KEEPING_OWN);
}

static void a_kept_replay_can_be_let_go_but_never_over_another_file(void **state)
{
    char *file = save_at(0);
    assert_true(replay_folder_toggle_kept(data_dir, file, &error));
    assert_true(replay_folder_toggle_kept(data_dir, file, &error));
    list();
    assert_int_equal(replays.entries[0].keeping, KEEPING_RECENT);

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

static void the_clock_does_not_decide_what_goes(void **state)
{
    fill();
    save_at(-1);
    save_at(-2);
    assert_true(has("2026-03-04_050606_00.soak") && has("2026-03-04_050605_00.soak"));
    assert_true(!has(filled(1)) && has(filled(2)));
}

static void a_file_that_was_not_recorded_here_stays_whatever_its_name(void **state)
{
    size_t length = 0;
    uint8_t *bytes = replay_format(&replay, &length);
    fill();
    put_file("2001-11-01_090000_00.soak", bytes, length);
    put_file(filled(0), "a friend's, under the name of one of ours", 41);
    free(bytes);
    save_at(1);
    save_at(2);
    assert_true(has("2001-11-01_090000_00.soak") && has(filled(0)) && !has(filled(1)));
    list();
    int own = 0;
    for (int i = 0; i < replays.count; i++) {
        own += replays.entries[i].keeping == KEEPING_OWN;
    }
    assert_int_equal(own, 2);
}

static void a_damaged_ledger_costs_no_replay(void **state)
{
    fill();
    put_file(".recorded", "0123456789abcdef match ../settings.ini\n\xff\n0123", 45);
    save_at(1);
    list();
    assert_int_equal(replays.count, RECENT_REPLAYS + 1);
}

static void replays_that_the_player_removed_leave_room(void **state)
{
    fill();
    assert_true(file_remove(path_of(filled(5)), &error));
    save_at(1);
    assert_true(has(filled(0)));
}

static void a_match_never_saves_over_what_took_its_files_place(void **state)
{
    put_file(save_at(0), "?", 1);
    assert_true(replay_folder_save(data_dir, &replay, &slot, &error));
    assert_string_equal(slot.file, "2026-03-04_050607_01.soak");
}

enum { MATCHES_EACH = 20 };

static int record_matches(void *unused)
{
    int saved = 0;
    for (int i = 0; i < MATCHES_EACH; i++) {
        Error failure;
        saved += replay_folder_save(data_dir, &replay, &(ReplaySlot){0}, &failure);
    }
    return saved;
}

static void two_recorders_in_the_same_second_lose_nothing(void **state)
{
    int saved = 0;
    save_at(0);
    SDL_Thread *other = SDL_CreateThread(record_matches, "other", NULL);
    assert_int_equal(record_matches(NULL), MATCHES_EACH);
    SDL_WaitThread(other, &saved);
    assert_int_equal(saved, MATCHES_EACH);
    list();
    assert_int_equal(replays.count, 2 * MATCHES_EACH + 1);
    for (int i = 0; i < replays.count; i++) {
        assert_int_equal(replays.entries[i].keeping, KEEPING_RECENT);
    }
}

static App *launch_a_match(void)
{
    App *app = driver_launch("--teams human,idle");
    SDL_strlcpy(data_dir, app->data_dir, sizeof data_dir);
    return app;
}

static void restarts_just_after_go_push_nothing_out(void **state)
{
    App *app = launch_a_match();
    fill();
    for (int i = 0; i < 3; i++) {
        driver_run(app, COUNTDOWN_TICKS + TICKS_PER_SECOND);
        play_rematch(driver_play(app), app);
    }
    saver_wait(app);
    assert_true(has(filled(0)));

    driver_run(app, COUNTDOWN_TICKS + 20 * TICKS_PER_SECOND);
    launch_end(app);
    assert_true(!has(filled(0)) && has(filled(1)));
}

static void the_oldest_replay_stays_once_it_is_opened_as_for_a_take_over(void **state)
{
    App *app = launch_a_match();
    fill();
    assert_int_equal(viewer_open(app, path_of(filled(0)), &error), REPLAY_OK);
    launch_end(app);
    save_at(1);
    assert_true(has(filled(0)) && !has(filled(1)));
}

static void the_file_is_never_fifteen_seconds_behind_the_match(void **state)
{
    App *app = launch_a_match();
    driver_run(app, COUNTDOWN_TICKS);
    for (int second = 1; second <= 40; second++) {
        driver_run(app, TICKS_PER_SECOND);
        list();
        int saved = replays.count > 0 ? replay_total_ticks(&replays.entries[0].summary) : 0;
        assert_true(saved > (second - 15) * TICKS_PER_SECOND);
    }
    assert_int_equal(replays.count, 1);
    launch_end(app);
}

static void play_goes_on_while_a_save_is_held_up(void **state)
{
    App *app = launch_a_match();
    FILE *lock = folder_lock(data_dir);
    for (int tick = 0; tick < COUNTDOWN_TICKS + 25 * TICKS_PER_SECOND; tick++) {
        app->settings.music_volume = tick % 100;
        app_tick(app);
    }
    app_save_settings(app);
    list();
    assert_int_equal(replays.count, 0);

    file_unlock(lock);
    launch_end(app);
    list();
    assert_int_equal(replay_total_ticks(&replays.entries[0].summary), 25 * TICKS_PER_SECOND);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_data_folder_with_no_replays_lists_none, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(matches_of_the_same_second_get_files_of_their_own, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(saving_a_match_again_replaces_its_file, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_last_matches_stay_with_kept_ones_and_the_players_own,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_kept_replay_can_be_let_go_but_never_over_another_file,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(bad_files_are_listed_with_their_faults_after_the_good_ones,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_clock_does_not_decide_what_goes, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_file_that_was_not_recorded_here_stays_whatever_its_name,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_damaged_ledger_costs_no_replay, set_up, tear_down),
        cmocka_unit_test_setup_teardown(replays_that_the_player_removed_leave_room, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_match_never_saves_over_what_took_its_files_place, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(two_recorders_in_the_same_second_lose_nothing, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(restarts_just_after_go_push_nothing_out, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            the_oldest_replay_stays_once_it_is_opened_as_for_a_take_over, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_file_is_never_fifteen_seconds_behind_the_match, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(play_goes_on_while_a_save_is_held_up, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
