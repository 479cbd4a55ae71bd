/* Maps as an input method, a spreadsheet or a chat window leaves them. */
#include "core/base/rng.h"
#include "core/base/utf8.h"
#include "core/sim/maps/map_generate.h"
#include "support/scenario.h"
#include "support/test.h"

#include <stdio.h>

#define REST ".#x!x#.\n>v^<xxx\n"
#define ROWS "1...%.2\n" REST
#define NAMED "name = Yard\n" ROWS
#define CELLS "1,.,.,.,%,.,2\n.,#,x,!,x,#,.\n>,v,^,<,x,x,x\n"

static void assert_reads_as(const char *typed, const char *clean)
{
    Map map;
    Map expected = scenario_map(clean);
    Error error;
    char texts[2][MAP_TEXT_SIZE];
    if (!map_parse(&map, typed, strlen(typed), &error)) {
        fail_msg("line %d: %s, in\n%s", error.line, error.cause, typed);
    }
    map_format(&map, texts[0]);
    map_format(&expected, texts[1]);
    assert_string_equal(texts[0], texts[1]);
}

static void each_way_of_typing_it_reads_as_the_clean_file(void **state)
{
    static const char *const CASES[][2] = {
        {"name: Yard\n" ROWS, NAMED},
        {"ｎａｍｅ　：Yard\n" ROWS, NAMED},
        {"name\tYard\n" ROWS, NAMED},
        {"name;Yard;;\npath;0;1;2;1\n" ROWS, "path = 0, 1, 2, 1\n" NAMED},
        {"Yard\n\n" ROWS, NAMED},
        {"Draft\n" NAMED, NAMED},
        {"Orchard\n" ROWS, "name = Orchard\n" ROWS},
        {"Room 1\n" ROWS, "name = Room 1\n" ROWS},
        {"Level 1: Box\n" ROWS, "name = Level 1: Box\n" ROWS},
        {"后院\n" ROWS, "name = 后院\n" ROWS},
        {"name＝后院（１）：a=b！\n" ROWS, "name = 后院（１）：a=b！\n" ROWS},
        {"# my map\n#后院\n## Box ##\n# -----\n// a = b\n[map]\n" ROWS, ROWS},
        {"1...%.2 # the top\n＃ 中间\n；注释\n" REST "# name = old", ROWS},
        {"theme＝ＩＣＥ。；冰\npath：０，1、２ 1.0\nstones = “3 2 1”\n" ROWS,
         "theme = ice\npath = 0, 1, 2, 1\nstones = 3, 2, 1\n" ROWS},
        {"１。。。％。２\n·＃×！ｘ＃．\n》ｖ……《ＸＸＸ", ROWS},
        {"1…%.2\n" REST, ROWS},
        {"1……\n" REST, "1......\n" REST},
        {"Try this:\n```text\n" NAMED "```\nHave fun!", NAMED},
        {"```"
         "1...%.2\n.#x!x#.\n>v^<xxx```",
         ROWS},
        {"```xxxxxxx\n" REST "```", "xxxxxxx\n" REST},
        {"> name = Yard\n>\n> 1...%.2\n> .#x!x#.\n> >v^<xxx", NAMED},
        {"name = Yard,,,,,,\n,,,,,,\n" CELLS, NAMED},
        {"\"name\",\"Yard, \"\"B\"\"\",\"\"\n\"path = 0, 1, 2, 1\",,\n" CELLS,
         "name = Yard, \"B\"\npath = 0, 1, 2, 1\n" ROWS},
        {"sep=;\nname;Yard;\n; mine\n;;\n1;.;2;\n", "name = Yard\n1.2"},
        {"\"1\";\".\";\"2\"\n", "1.2"},
        {"| 1 | . | 2 |\n|---|---|---|\n| # | x | # |", "1.2\n#x#"},
        {"# # #\n# x #\n> . .", "###\n#x#\n>.."},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_reads_as(CASES[i][0], CASES[i][1]);
    }
}

static void what_could_be_misread_is_refused_by_its_cause(void **state)
{
    static const struct {
        const char *text;
        int line, column;
        ErrorCode code;
    } CASES[] = {
        {"l...%.2\n" REST, 1, 1, ERROR_UNKNOWN_SIGN},
        {"# . a . # . .\n" REST, 1, 5, ERROR_UNKNOWN_SIGN},
        {"-------\n" REST, 1, 1, ERROR_UNKNOWN_SIGN},
        {"~~~~~~~\n" REST, 1, 1, ERROR_UNKNOWN_SIGN},
        {"1..:..2\n" REST, 1, 4, ERROR_UNKNOWN_SIGN},
        {"１。？", 1, 3, ERROR_UNKNOWN_SIGN},
        {ROWS "the end", 4, 1, ERROR_UNKNOWN_SIGN},
        {"wwwwwww\n" REST, 1, 0, ERROR_TITLE_OR_ROW},
        {"墙墙墙门墙墙墙\n" REST, 1, 0, ERROR_TITLE_OR_ROW},
        {"1 a b c d e 2\n" REST, 1, 0, ERROR_TITLE_OR_ROW},
        {ROWS "#wwwww#", 4, 0, ERROR_TITLE_OR_ROW},
        {"them: ice\n" ROWS, 1, 1, ERROR_UNKNOWN_WORD},
        {"theme lava\n" ROWS, 1, 1, ERROR_UNKNOWN_WORD},
        {"1,,x,2\n.,,x,.", 1, 4, ERROR_ROW_GAP},
        {"1\tx\t\t2\n.\tx\t\t.", 1, 6, ERROR_ROW_GAP},
        {",1,x\n2,x,", 2, 1, ERROR_ROW_GAP},
        {"1.x x.2", 1, 5, ERROR_ROW_GAP},
        {"> 1 . 2\n> . x .", 1, 1, ERROR_QUOTE_OR_BELT},
        {"1……2\n.…….", 1, 0, ERROR_ELLIPSIS},
        {"1…2\n...", 1, 0, ERROR_ELLIPSIS},
        {"name: \xba\xf3\xd4\xba\n" ROWS, 1, 0, ERROR_NOT_TEXT},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Map map;
        Error error = {0};
        if (map_parse(&map, CASES[i].text, strlen(CASES[i].text), &error) ||
            error.code != CASES[i].code || error.line != CASES[i].line ||
            error.column != CASES[i].column) {
            fail_msg("%d:%d: %s, for\n%s", error.line, error.column, error.cause, CASES[i].text);
        }
    }
}

static void a_file_that_always_loaded_keeps_its_meaning(void **state)
{
    Error error;
    assert_string_equal(scenario_map("name = “Ａ：×…；” # b,,\n.").name, "“Ａ：×…；” # b,,");
    assert_int_equal(scenario_map(">\n>\n>").height, 3);
    assert_int_equal(scenario_map("#xo\n...").height, 2);
    Map map = scenario_map("1;.;x;.;2\n.;.;.;.;.");
    assert_int_equal(map.width, 1);
    assert_false(map_seats(&map, 1, &error));
    assert_int_equal(error.code, ERROR_SEMICOLON_ROWS);
}

static void a_cell_is_placed_where_it_was_typed(void **state)
{
    Map map = scenario_map("  １ ， x ， 2");
    assert_int_equal(map_column(&map, map.spawns[1]), 11);
}

enum { ROUNDS = 2000, TYPED_SIZE = 8192 };

#define ONE_OF(rng, list) (list)[rng_below(rng, COUNT_OF(list))]

static void append(char typed[TYPED_SIZE], const char *text)
{
    size_t used = strlen(typed);
    (void)snprintf(typed + used, TYPED_SIZE - used, "%s", text);
}

static void append_sign(char typed[TYPED_SIZE], char sign, Rng *rng)
{
    static const char SIGNS[] = ".x<>";
    static const char *const LOOK_ALIKES[] = {"。", "×", "《", "》"};
    char letter[UTF8_LONGEST + 1] = "";
    const char *known = strchr(SIGNS, sign);
    (void)utf8_encode(rng_chance(rng, 30) ? sign - '!' + 0xff01 : sign, letter);
    append(typed, known && rng_chance(rng, 30) ? LOOK_ALIKES[known - SIGNS] : letter);
    append(typed, rng_chance(rng, 3) ? "\xe2\x80\x8b" : "");
}

static void mangle(const char *clean, char typed[TYPED_SIZE], Rng *rng)
{
    static const char *const GAPS[] = {"", " ", "\t", ",", ", ", "，", "、", "　", " | "};
    static const char *const EQUALS[] = {"=", ": ", "＝", "：", "\t", ","};
    static const char *const ENDS[] = {"\n", "\r\n", " \n\n", "\n# a note\n"};
    const char *gap = ONE_OF(rng, GAPS);
    const char *quote = gap[0] == ',' && rng_chance(rng, 50) ? "\"" : "";
    const char *start = rng_chance(rng, 30) ? "> " : "";
    bool is_fenced = rng_chance(rng, 30);
    (void)snprintf(typed, TYPED_SIZE, "%s", is_fenced ? "My map:\n```\n" : "");
    for (const char *end = NULL; (end = strchr(clean, '\n')) != NULL; clean = end + 1) {
        char line[MAP_TEXT_SIZE];
        (void)snprintf(line, sizeof line, "%.*s", (int)(end - clean), clean);
        char *equals = strstr(line, " = ");
        append(typed, start);
        if (equals) {
            *equals = '\0';
            append(typed, line);
            append(typed, ONE_OF(rng, EQUALS));
            append(typed, equals + 3);
        }
        for (const char *sign = line; !equals && *sign != '\0'; sign++) {
            append(typed, quote);
            append_sign(typed, *sign, rng);
            append(typed, quote);
            append(typed, sign[1] != '\0' || rng_chance(rng, 50) ? gap : "");
        }
        append(typed, ONE_OF(rng, ENDS));
    }
    append(typed, is_fenced ? "```" : "");
}

static void any_clean_map_survives_being_mangled(void **state)
{
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        Rng rng = rng_seeded(seed, RNG_STREAM_EFFECTS);
        Map map;
        char clean[MAP_TEXT_SIZE];
        char typed[TYPED_SIZE];
        map_generate(&map, seed);
        (void)snprintf(map.name, sizeof map.name, "后院：Ｎo. %d！", (int)seed);
        map_format(&map, clean);
        mangle(clean, typed, &rng);
        assert_reads_as(typed, clean);
    }
}

static void a_first_row_with_slips_in_it_is_never_taken_for_a_title(void **state)
{
    static const char SLIPS[] = "abcdelwsz09O?-_*:=/";
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        Rng rng = rng_seeded(seed, RNG_STREAM_EFFECTS);
        Map map;
        Map read;
        Error error;
        char text[MAP_TEXT_SIZE];
        map_generate(&map, seed);
        map.width = BOARD_MIN_SIZE + rng_below(&rng, BOARD_MAX_WIDTH - BOARD_MIN_SIZE + 1);
        map_format(&map, text);
        char *rows = strstr(text, "\n\n") + 2;
        for (int slip = rng_below(&rng, 2); slip >= 0; slip--) {
            rows[rng_below(&rng, map.width)] = SLIPS[rng_below(&rng, (int)strlen(SLIPS))];
        }
        if (map_parse(&read, rows, strlen(rows), &error) && read.height != map.height) {
            fail_msg("a row was lost from\n%s", rows);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_way_of_typing_it_reads_as_the_clean_file),
        cmocka_unit_test(what_could_be_misread_is_refused_by_its_cause),
        cmocka_unit_test(a_file_that_always_loaded_keeps_its_meaning),
        cmocka_unit_test(a_cell_is_placed_where_it_was_typed),
        cmocka_unit_test(any_clean_map_survives_being_mangled),
        cmocka_unit_test(a_first_row_with_slips_in_it_is_never_taken_for_a_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
