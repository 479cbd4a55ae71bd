#include "game/config/settings_file.h"

#include "common/files.h"
#include "game/support/driver.h"
#include "support/scratch.h"

/* Two copies of the game. */
static SettingsFile files[2];
static Settings settings[2];
static const char *folder;
static Error error;

static void load_both(void)
{
    settings_file_load(&files[0], folder, &settings[0]);
    settings_file_load(&files[1], folder, &settings[1]);
}

static int set_up(void **state)
{
    folder = driver_new_data_dir();
    load_both();
    return 0;
}

static void save(int copy)
{
    assert_true(settings_file_save(&files[copy], &settings[copy], &error));
}

static void assert_holds(const char *name, const char *text)
{
    FileContents contents;
    assert_true(file_read(&contents, scratch_path_in(folder, name).text, TEXT_FILE_LIMIT, &error));
    assert_contains((const char *)contents.bytes, text);
    file_contents_free(&contents);
}

static void each_copy_writes_only_what_it_changed(void **state)
{
    settings[0].music_volume = 10;
    save(0);
    settings[1].window_width = 900;
    save(1);
    settings[1].shake = 0;
    save(1);
    load_both();
    assert_int_equal(settings[0].music_volume, 10);
    assert_int_equal(settings[0].window_width, 900);
    assert_int_equal(settings[0].shake, 0);
}

static void lines_typed_while_the_game_runs_survive_its_save(void **state)
{
    scratch_file_in(folder, "settings.ini", "rumble = off\nlater = 1\nmode = football\n");
    settings[0].music_volume = 10;
    save(0);
    assert_holds("settings.ini", "rumble = off\n");
    assert_holds("settings.ini", "later = 1\n");
    assert_holds("settings.ini.bak", "mode = football\n");
}

static void a_key_that_two_copies_bind_goes_to_the_later(void **state)
{
    bindings_assign(&settings[0].bindings, 0, CONTROL_DROP, SDL_SCANCODE_Q);
    bindings_assign(&settings[1].bindings, 2, CONTROL_USE, SDL_SCANCODE_Q);
    save(0);
    save(1);
    load_both();
    assert_int_equal(files[0].complaint_count, 0);
    assert_int_equal(settings[0].bindings.keys[2][CONTROL_USE], SDL_SCANCODE_Q);
}

static void a_second_bad_file_gets_a_backup_of_its_own(void **state)
{
    static const char *const BAD[] = {"first\n", "second\n", "first\n"};
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        scratch_file_in(folder, "settings.ini", BAD[i]);
        settings[0].music_volume = i;
        save(0);
    }
    assert_holds("settings.ini.bak", "first\n");
    assert_holds("settings.ini.bak2", "second\n");
    assert_int_equal(path_kind(scratch_path_in(folder, "settings.ini.bak3").text), PATH_ABSENT);
}

static void a_change_that_failed_to_save_goes_with_the_next(void **state)
{
    assert_true(folder_make(files[0].path, &error));
    settings[0].music_volume = 10;
    assert_false(settings_file_save(&files[0], &settings[0], &error));
    SDL_strlcat(files[0].path, "2", sizeof files[0].path);
    settings[0].shake = 0;
    save(0);
    assert_holds("settings.ini2", "music_volume = 10\n");
}

static void a_bad_file_stays_when_there_is_no_room_for_its_backup(void **state)
{
    char name[FILE_NAME_SIZE] = "settings.ini.bak";
    for (int number = 2; number <= 1000; number++) {
        assert_true(folder_make(scratch_path_in(folder, name).text, &error));
        (void)snprintf(name, sizeof name, "settings.ini.bak%d", number);
    }
    scratch_file_in(folder, "settings.ini", "a bad line\n");
    settings[0].music_volume = 10;
    assert_false(settings_file_save(&files[0], &settings[0], &error));
    assert_holds("settings.ini", "a bad line\n");
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(each_copy_writes_only_what_it_changed, set_up),
        cmocka_unit_test_setup(lines_typed_while_the_game_runs_survive_its_save, set_up),
        cmocka_unit_test_setup(a_key_that_two_copies_bind_goes_to_the_later, set_up),
        cmocka_unit_test_setup(a_second_bad_file_gets_a_backup_of_its_own, set_up),
        cmocka_unit_test_setup(a_change_that_failed_to_save_goes_with_the_next, set_up),
        cmocka_unit_test_setup(a_bad_file_stays_when_there_is_no_room_for_its_backup, set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
