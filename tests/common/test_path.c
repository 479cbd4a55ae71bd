#include "support/test.h"

#include "common/path.h"
#include "common/report.h"

static void joining_puts_one_separator_between(void **state)
{
    char path[PATH_SIZE];
    assert_true(path_join(path, "data/", "maps"));
    assert_true(path_join(path, path, "后院.map"));
    assert_string_equal(path, "data/maps/后院.map");
}

static void a_path_too_long_comes_out_empty_and_stays_so(void **state)
{
    char path[PATH_SIZE] = "";
    memset(path, 'a', PATH_SIZE - 2);
    assert_false(path_join(path, path, "b"));
    assert_false(path_join(path, path, "c"));
    assert_string_equal(path, "");
}

static void a_path_splits_into_folder_name_and_stem(void **state)
{
    static const char *const CASES[][4] = {
        {"a/b.c/d.e.map", "a/b.c", "d.e.map", "d.e"},
        {"yard.map", ".", "yard.map", "yard"},
        {"/yard", "/", "yard", "yard"},
        {"a/.hidden", "a", ".hidden", ".hidden"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char folder[PATH_SIZE];
        char stem[FILE_NAME_SIZE];
        path_folder(folder, CASES[i][0]);
        path_stem(stem, CASES[i][0]);
        assert_string_equal(folder, CASES[i][1]);
        assert_string_equal(path_name(CASES[i][0]), CASES[i][2]);
        assert_string_equal(stem, CASES[i][3]);
    }
}

static void an_extension_matches_in_any_case_but_only_on_the_name(void **state)
{
    assert_true(path_has_extension("a/YARD.MAP", ".map"));
    assert_false(path_has_extension("a.map/yard", ".map"));
    assert_false(path_has_extension("yard.map.bak", ".map"));
}

static void a_report_is_one_line_with_as_much_of_the_place_as_is_known(void **state)
{
    char text[REPORT_SIZE];
    report_format(text, "a.map", &(Error){.line = 3, .column = 7, .cause = "bad"});
    assert_string_equal(text, "a.map:3:7: bad");
    report_format(text, "a.map", &(Error){.line = 3, .column = 0, .cause = "bad"});
    assert_string_equal(text, "a.map:3: bad");
    report_format(text, "100%s\n.map", &(Error){.line = 0, .column = 0, .cause = "bad"});
    assert_string_equal(text, "100%s?.map: bad");
    report_format(text, NULL, &(Error){.line = 3, .column = 7, .cause = "bad"});
    assert_string_equal(text, "bad");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(joining_puts_one_separator_between),
        cmocka_unit_test(a_path_too_long_comes_out_empty_and_stays_so),
        cmocka_unit_test(a_path_splits_into_folder_name_and_stem),
        cmocka_unit_test(an_extension_matches_in_any_case_but_only_on_the_name),
        cmocka_unit_test(a_report_is_one_line_with_as_much_of_the_place_as_is_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
