#include "common/catalog.h"
#include "common/files.h"
#include "game/support/driver.h"
#include "game/text/cause.h"

#include <errno.h>
#include <string.h>

static int set_up(void **state)
{
    *state = driver_launch("--lang zh");
    return 0;
}

static int tear_down(void **state)
{
    launch_end(*state);
    return 0;
}

static void assert_told(const App *app, const Error *error, const char *expected)
{
    Phrase told = cause_phrase(app->lang, error);
    assert_contains(told.text, expected);
}

static void a_broken_map_is_explained_with_its_place(void **state)
{
    static const char *const CASES[][2] = {
        {"1.2\n.?.", "第 2 行第 2 列：无法识别的符号"},
        {"1.2\n..", "第 2 行第 3 列：这一行必须和第一行一样长"},
        {"", "第 1 行：地图里一行格子也没有"},
        {"theme = moon\n1.2", "无法识别“moon”，请从这些里选：village, harbour"},
        {"1\xff.2", "这不是纯文本"},
        {"........................................", "这一行太长了"},
        {".\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.", "地图的行数太多了"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Map map;
        Error error;
        assert_false(map_parse(&map, CASES[i][0], strlen(CASES[i][0]), &error));
        assert_told(*state, &error, CASES[i][1]);
    }
}

static void trouble_with_a_file_is_explained(void **state)
{
    const App *app = *state;
    char path[PATH_SIZE];
    FileContents contents;
    Error error;
    assert_true(path_join(path, app->data_dir, "file"));

    assert_false(file_read(&contents, path, 1, &error));
    assert_told(app, &error, "找不到这个文件");
    assert_false(file_read(&contents, app->data_dir, 1, &error));
    assert_told(app, &error, "它不是普通文件");
    assert_false(file_write(app->data_dir, "abc", 3, &error));
    assert_told(app, &error, "它不是普通文件");

    assert_true(file_write(path, "abc", 3, &error));
    assert_false(file_read(&contents, path, 1, &error));
    assert_told(app, &error, "文件太大了");
    assert_false(folder_make(path, &error));
    assert_told(app, &error, "被一个文件占用了");
}

static void the_systems_refusals_are_explained(void **state)
{
    Error error = {.code = ERROR_SYSTEM, .system_error = ENOSPC};
    assert_told(*state, &error, "磁盘已满");
    error.system_error = EACCES;
    assert_told(*state, &error, "没有访问权限");
    error.system_error = EROFS;
    assert_told(*state, &error, "磁盘是只读的");
}

static void a_bad_setting_is_told_of_in_the_players_language(void **state)
{
    static const char TEXT[] = "language = zh\nmusic_volume = loud\n";
    char path[PATH_SIZE];
    Error error;
    launch_end(*state);
    assert_true(path_join(path, driver_new_data_dir(), "settings.ini"));
    assert_true(file_write(path, TEXT, strlen(TEXT), &error));
    *state = driver_relaunch("");
    assert_string_equal(driver_notice(*state),
                        "已忽略 settings.ini:2: “loud”不是 0 到 100 之间的整数");
}

static void a_cause_with_no_translation_is_shown_in_english(void **state)
{
    Error error;
    error_at(&error, 3, 0, ERROR_ABOUT, "something {1}", "odd");
    assert_told(*state, &error, "第 3 行：something {1}: odd");
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_broken_map_is_explained_with_its_place, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(trouble_with_a_file_is_explained, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_systems_refusals_are_explained, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_cause_with_no_translation_is_shown_in_english, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_bad_setting_is_told_of_in_the_players_language, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
