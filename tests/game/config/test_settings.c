#include "game/support/driver.h"

#include "common/files.h"
#include "game/config/names.h"

#include <stdio.h>

typedef struct {
    int count;
    int lines[16];
    Error last;
} Complaints;

static Settings settings;
static char text[TEXT_FILE_LIMIT];

static void collect(void *context, const Error *error, bool is_kept)
{
    Complaints *complaints = context;
    complaints->lines[complaints->count++ % COUNT_OF(complaints->lines)] = error->line;
    complaints->last = *error;
}

static Complaints parse(const char *source)
{
    Complaints complaints = {0};
    settings_default(&settings);
    settings_parse(&settings, source, strlen(source), collect, &complaints);
    return complaints;
}

static void write_in(const char *folder, const char *name, const char *contents)
{
    char path[PATH_SIZE];
    Error error;
    path_join(path, folder, name);
    assert_true(file_write(path, contents, strlen(contents), &error));
}

/* "" if it is not there. */
static const char *read_in(const char *folder, const char *name)
{
    char path[PATH_SIZE];
    FileContents contents;
    Error error;
    path_join(path, folder, name);
    bool is_there = file_read(&contents, path, (size_t)2 * TEXT_FILE_LIMIT, &error);
    SDL_strlcpy(text, is_there ? (const char *)contents.bytes : "", sizeof text);
    file_contents_free(&contents);
    return text;
}

static void what_is_written_reads_back_the_same(void **state)
{
    static Settings written;
    parse("language = zh\nmap = 我的 地图\nmode = captain\nround_seconds = 45\nshake = off\n"
          "seat8.player = human\nseat8.device = pad3\nseat8.team = teal\nseat8.character = fox\n"
          "keys1.up = Down\nkeys2.down = W\nwindow_width = 900\n");
    written = settings;
    assert_int_equal(written.seating.seats[7].device, device_of_pad(2));
    settings_format(&written, text);
    assert_int_equal(parse(text).count, 0);
    assert_memory_equal(&settings.seating, &written.seating, sizeof(Seating));
    assert_memory_equal(&settings.bindings, &written.bindings, sizeof(Bindings));
    assert_memory_equal(&settings.rules, &written.rules, sizeof(Rules));
    assert_string_equal(settings.map, "我的 地图");
    assert_true(settings.window_width == 900 && settings.shake == 0);
}

static void any_file_name_survives_a_save(void **state)
{
    static const char *const NAMES[] = {
        "a;b", "no #1", "\"q\"", " padded ", "100%", "%41", "小\xe3\x80\x80院", "bad\xff", "x\ny"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        settings_default(&settings);
        SDL_strlcpy(settings.map, NAMES[i], sizeof settings.map);
        settings_format(&settings, text);
        assert_int_equal(parse(text).count, 0);
        assert_string_equal(settings.map, NAMES[i]);
    }
}

static void every_bindable_key_survives_a_save(void **state)
{
    for (int key = 0; key < SDL_NUM_SCANCODES; key++) {
        if (key_is_bindable((SDL_Scancode)key)) {
            settings_default(&settings);
            bindings_assign(&settings.bindings, 2, CONTROL_USE, (SDL_Scancode)key);
            Bindings written = settings.bindings;
            settings_format(&settings, text);
            assert_int_equal(parse(text).count, 0);
            assert_memory_equal(&settings.bindings, &written, sizeof written);
        }
    }
}

static void good_lines_apply_and_bad_ones_are_named(void **state)
{
    Complaints complaints = parse("music_volume = 500\n"
                                  "effects_volume = 30\n"
                                  "just words\n"
                                  "\x01\x02 = 3\n"
                                  "keys1.drop = Escape\n"
                                  "mode = football\n"
                                  "tide = off\n");
    assert_int_equal(complaints.count, 5);
    assert_memory_equal(complaints.lines, ((int[]){1, 3, 4, 5, 6}), 5 * sizeof(int));
    assert_contains(complaints.last.cause, "survival, score, captain");
    assert_int_equal(settings.music_volume, 80);
    assert_int_equal(settings.effects_volume, 30);
    assert_int_equal(settings.rules.tide, 0);
}

static void a_hand_edited_file_reads_like_a_clean_one(void **state)
{
    Complaints complaints =
        parse("\xef\xbb\xbf# mine\r\n\r\n  SHAKE=OFF  ; steady\r\n\tKeys1.Drop = \"enter\"  # big");
    assert_int_equal(complaints.count, 0);
    assert_int_equal(settings.shake, 0);
    assert_int_equal(settings.bindings.keys[0][CONTROL_DROP], SDL_SCANCODE_RETURN);
    assert_int_equal(settings.bindings.keys[1][CONTROL_DROP], SDL_SCANCODE_SPACE);
}

static void a_key_given_twice_stays_with_the_first(void **state)
{
    Complaints complaints = parse("keys1.drop = Q\nkeys3.use = Q\n");
    assert_string_equal(complaints.last.cause, "the key Q is already keys1.drop");
    assert_int_equal(settings.bindings.keys[0][CONTROL_DROP], SDL_SCANCODE_Q);
    assert_int_equal(settings.bindings.keys[2][CONTROL_USE], SDL_SCANCODE_O);
}

static void a_file_full_of_unknown_keys_still_saves_within_the_limit(void **state)
{
    static char full[TEXT_FILE_LIMIT];
    for (size_t used = 0; used + 20 < sizeof full;) {
        used += (size_t)snprintf(full + used, 20, "later%d=1\n", (int)used);
    }
    parse(full);
    memset(settings.map, ';', sizeof settings.map - 1);
    memset(settings.language, ';', sizeof settings.language - 1);
    memset(settings.place, ';', sizeof settings.place - 1);
    for (int i = 0; i < KNOWN_NAMES; i++) {
        memset(settings.recent_servers[i % RECENT_SERVERS], ';', FILE_NAME_SIZE - 1);
        memset(settings.known_names[i], ';', NAME_SIZE - 1);
        names_give(&settings, i % MAX_SEATS, settings.known_names[i]);
    }
    size_t length = settings_format(&settings, text);
    assert_true(length < TEXT_FILE_LIMIT);
    assert_int_equal(text[length - 1], '\n');
}

static void change_and_quit(App *app)
{
    app->settings.effects_volume = 5;
    launch_end(app);
}

static void unknown_keys_survive_a_save(void **state)
{
    const char *folder = driver_new_data_dir();
    write_in(folder, "settings.ini", "Online.Name = 100% %s\n");
    change_and_quit(driver_relaunch(""));
    assert_contains(read_in(folder, "settings.ini"), "\nOnline.Name = 100% %s\n");
    assert_contains(text, "effects_volume = 5\n");
    assert_string_equal(read_in(folder, "settings.ini.bak"), "");
}

static void a_file_with_lines_that_would_be_lost_is_set_aside(void **state)
{
    const char *folder = driver_new_data_dir();
    write_in(folder, "settings.ini", "mode = football\n");
    change_and_quit(driver_relaunch(""));
    assert_string_equal(read_in(folder, "settings.ini.bak"), "mode = football\n");
}

static void a_file_past_the_limit_is_named_and_the_game_starts(void **state)
{
    static char huge[TEXT_FILE_LIMIT + 2];
    memset(huge, '\n', sizeof huge - 1);
    write_in(driver_new_data_dir(), "settings.ini", huge);
    App *app = driver_relaunch("");
    assert_contains(driver_notice(app), "64 KiB");
    launch_end(app);
}

static void an_unknown_language_in_the_file_is_named(void **state)
{
    write_in(driver_new_data_dir(), "settings.ini", "language = tlh\n");
    App *app = driver_relaunch("");
    assert_contains(driver_notice(app), "unknown language \"tlh\"");
    launch_end(app);
}

static void flags_are_for_one_launch_only(void **state)
{
    const char *folder = driver_new_data_dir();
    change_and_quit(
        driver_relaunch("--lang zh --window 800x600 --fullscreen --map rink --set tide=off"));
    read_in(folder, "settings.ini");
    assert_contains(text, "language = auto\n");
    assert_contains(text, "window_width = 1280\n");
    assert_contains(text, "fullscreen = off\n");
    assert_contains(text, "map = village\n");
    assert_contains(text, "tide = on\n");
}

static void a_folder_that_cannot_be_written_gets_one_notice_and_play_goes_on(void **state)
{
    App *app = driver_launch("");
    write_in(app->data_dir, "blocker", "");
    path_join(app->data_dir, app->data_dir, "blocker");
    path_join(app->settings_file.path, app->data_dir, "settings.ini");
    app->settings.shake = 0;
    driver_press(app, SDL_SCANCODE_RETURN);
    assert_contains(driver_notice(app), "cannot be saved");
    driver_run(app, 1500);
    driver_press(app, SDL_SCANCODE_RETURN);
    driver_run(app, COUNTDOWN_TICKS + 100);
    driver_press(app, SDL_SCANCODE_ESCAPE);
    driver_press(app, SDL_SCANCODE_UP);
    driver_press(app, SDL_SCANCODE_RETURN);
    driver_press(app, SDL_SCANCODE_LEFT);
    driver_press(app, SDL_SCANCODE_RETURN);
    assert_screen(app, "lobby");
    assert_string_equal(driver_notice(app), "");
    launch_end(app);
}

static void each_way_of_typing_a_setting_reads_as_the_clean_line(void **state)
{
    static char clean[TEXT_FILE_LIMIT];
    static const char *const CASES[][2] = {
        {"fullscreen = true\nrumble = no\ntide = FALSE\nshake = 0",
         "fullscreen = on\nrumble = off\ntide = off\nshake = off"},
        {"ｓｈａｋｅ＝关；注释\n＃ 注释\nmusic_volume：３０。", "shake = off\nmusic_volume = 30"},
        {"[game]\nround_seconds: 120.0\nmode = ‘score’", "round_seconds = 120\nmode = score"},
        {"```ini\n> shake = off\n>\n```", "shake = off"},
        {"shake,FALSE,\n\"map\",\"a, b\"\n,,\nrumble\toff\ntide;off",
         "shake = off\nmap = a, b\nrumble = off\ntide = off"},
        {"sep=;\nshake;off;\n\"keys1.up\";\",\"", "shake = off\nkeys1.up = ,"},
        {"keys1.up = ，\nkeys1.down = “Ｑ”", "keys1.up = ,\nkeys1.down = Q"},
        {"language = ａｕｔｏ\nmap：我的（１）", "map = 我的（１）"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(parse(CASES[i][1]).count, 0);
        settings_format(&settings, clean);
        assert_int_equal(parse(CASES[i][0]).count, 0);
        settings_format(&settings, text);
        assert_string_equal(text, clean);
    }
    assert_string_equal(settings.map, "我的（１）");
    assert_int_equal(parse("keys1.up = 、\nshake = maybe\nmap ; mine\nmusic_volume = 1.000").count,
                     4);
}

static void a_language_may_be_given_with_its_region(void **state)
{
    static const char *const FLAGS[] = {"", "--lang zh_CN", "--lang ZH-Hans-CN.UTF-8"};
    for (int i = 0; i < COUNT_OF(FLAGS); i++) {
        write_in(driver_new_data_dir(), "settings.ini", i == 0 ? "language = zh-CN\n" : "");
        App *app = driver_relaunch(FLAGS[i]);
        assert_string_equal(app->languages.list[app->language].code, "zh");
        assert_string_equal(driver_notice(app), "");
        launch_end(app);
    }
}

static void the_file_of_the_first_release_opens_whole(void **state)
{
    static char old[TEXT_FILE_LIMIT];
    SDL_strlcpy(old, read_in(SOAK_SOURCE_DIR "/tests/data/settings", "first-release.ini"),
                sizeof old);
    assert_int_equal(parse(old).count, 0);
    settings_format(&settings, text);
    int lines = 0;
    for (char *line = old, *end; (end = strchr(line, '\n')) != NULL; line = end + 1, lines++) {
        *end = '\0';
        assert_contains(text, line);
    }
    assert_true(lines > 70);
}

static void names_and_a_random_character_survive_a_save(void **state)
{
    static const char *const NAMES[] = {"Ann",      "小雨 Rain", "a;b #1", "\"q\"",
                                        "%41 100%", "a = b",     "off"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        settings_default(&settings);
        settings.seating.seats[1].character = CHARACTER_RANDOM;
        names_give(&settings, i, NAMES[i]);
        names_remember(&settings, NAMES[i]);
        settings_format(&settings, text);
        assert_contains(text, "seat2.character = random\n");
        assert_int_equal(parse(text).count, 0);
        assert_string_equal(names_of_seat(&settings, i), NAMES[i]);
        assert_string_equal(settings.known_names[0], NAMES[i]);
        assert_int_equal(settings.seating.seats[1].character, CHARACTER_RANDOM);
    }
}

static void a_name_in_the_file_is_cleaned_or_refused_and_is_never_shared(void **state)
{
    Complaints complaints = parse("seat1.name = %20A%1Bn%FFn\nseat2.name = Ann\n"
                                  "seat3.name = 泡泡泡泡泡泡泡泡泡泡泡泡泡泡泡泡泡\n");
    assert_int_equal(complaints.count, 1);
    assert_string_equal(complaints.last.cause, "seat3.name needs a name of 1 to 48 bytes");
    assert_string_equal(settings.name, "Ann");
    assert_string_equal(names_of_seat(&settings, 1), "");
}

static void a_new_name_pushes_out_the_oldest_that_no_seat_has(void **state)
{
    parse("name = a\nknown1 = a\nknown3 = a\nknown4 = b");
    assert_string_equal(names_step(&settings, "a", 1), "b");
    assert_string_equal(names_step(&settings, "b", 1), "");
    assert_string_equal(names_step(&settings, "", -1), "b");
    parse("name = a");
    for (int i = 0; i <= KNOWN_NAMES; i++) {
        names_remember(&settings, (char[]){(char)('a' + i), '\0'});
    }
    assert_string_equal(names_step(&settings, "", 1), "a");
    assert_string_equal(names_step(&settings, "a", 1), "c");
    assert_string_equal(names_step(&settings, "", -1), "m");
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_written_reads_back_the_same),
        cmocka_unit_test(any_file_name_survives_a_save),
        cmocka_unit_test(every_bindable_key_survives_a_save),
        cmocka_unit_test(good_lines_apply_and_bad_ones_are_named),
        cmocka_unit_test(a_hand_edited_file_reads_like_a_clean_one),
        cmocka_unit_test(a_key_given_twice_stays_with_the_first),
        cmocka_unit_test(a_file_full_of_unknown_keys_still_saves_within_the_limit),
        cmocka_unit_test(unknown_keys_survive_a_save),
        cmocka_unit_test(a_file_with_lines_that_would_be_lost_is_set_aside),
        cmocka_unit_test(a_file_past_the_limit_is_named_and_the_game_starts),
        cmocka_unit_test(an_unknown_language_in_the_file_is_named),
        cmocka_unit_test(flags_are_for_one_launch_only),
        cmocka_unit_test(a_folder_that_cannot_be_written_gets_one_notice_and_play_goes_on),
        cmocka_unit_test(each_way_of_typing_a_setting_reads_as_the_clean_line),
        cmocka_unit_test(a_language_may_be_given_with_its_region),
        cmocka_unit_test(the_file_of_the_first_release_opens_whole),
        cmocka_unit_test(names_and_a_random_character_survive_a_save),
        cmocka_unit_test(a_name_in_the_file_is_cleaned_or_refused_and_is_never_shared),
        cmocka_unit_test(a_new_name_pushes_out_the_oldest_that_no_seat_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
