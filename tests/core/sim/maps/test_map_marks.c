/* Pipes, placed items, stones' looks and paths: in a map's text, and under an editor's brush. */
#include "core/sim/maps/map_check.h"
#include "core/sim/maps/map_edit.h"
#include "support/scenario.h"
#include "support/test.h"

#include <stdio.h>

#define ROWS "1.&.&\n.#+x.\n.+++.\n.x+#.\n&.&.2\n"
#define FULL                                                                                       \
    "theme = village\npipe = 1, 2 0, 0 4\npipe = 2, 4 0, 2 4\nitem = kick, 3 1, 2 2\nlook = 3, 1 " \
    "1\n\n" ROWS

static void assert_reads_as(const char *typed, const char *clean)
{
    Map map = scenario_map(typed);
    char text[MAP_TEXT_SIZE];
    map_format(&map, text);
    assert_string_equal(text, clean);
}

static void marks_are_read_and_written_back(void **state)
{
    Map map = scenario_map(FULL);
    assert_int_equal(map.tiles[cell_at(2, 1)], TILE_ICE);
    assert_int_equal(map_pipe_exit(&map, cell_at(2, 0)), cell_at(0, 4));
    assert_int_equal(map.items[cell_at(3, 1)], ITEM_KICK);
    assert_int_equal(map_stone_look(&map, cell_at(1, 1)), 2);
    assert_int_equal(map_stone_look(&map, cell_at(3, 3)), 0);
    assert_reads_as(FULL, FULL);
}

static void marks_survive_a_spreadsheet_an_input_method_and_any_order(void **state)
{
    assert_reads_as("pipe,1,2,0,0,4,,\nITEM: Kick (3, 1) (2, 2)\n" ROWS "look＝３，１　１", FULL);
}

static void pipes_with_no_line_join_the_first_to_the_last(void **state)
{
    Map map = scenario_map(ROWS);
    assert_int_equal(map_pipe_exit(&map, cell_at(2, 0)), cell_at(2, 4));
    assert_int_equal(map_pipe_exit(&map, cell_at(4, 0)), cell_at(0, 4));
}

static void titles_with_the_new_keys_and_signs_are_still_titles(void **state)
{
    static const char *const TITLES[] = {"Pipe Dream", "Look at this", "Item 2",       "pipe",
                                         "C++",        "R&B",          "+++ Yard +++", "A & B & C"};
    for (int i = 0; i < COUNT_OF(TITLES); i++) {
        char text[100];
        snprintf(text, sizeof text, "%s\n# +++ #\n1.....2\n", TITLES[i]);
        Map map = scenario_map(text);
        assert_string_equal(map.name, TITLES[i]);
        assert_int_equal(map.height, 1);
    }
}

static void each_mistake_has_its_line_and_cause(void **state)
{
    static const struct {
        const char *text;
        int line;
        ErrorCode code;
    } MISTAKES[] = {
        {"item = kick\n" ROWS, 1, ERROR_BAD_MARK},
        {"item = 3, 1, kick\n" ROWS, 1, ERROR_BAD_MARK},
        {"item = boot, 3 1\n" ROWS, 1, ERROR_UNKNOWN_WORD},
        {"item = kick, 3 1, 2\n" ROWS, 1, ERROR_BAD_MARK},
        {"item = kick, 15 1\n" ROWS, 1, ERROR_BAD_NUMBER},
        {"item = kick, 3 1\nitem = owl, 3 1\n" ROWS, 2, ERROR_MARK_TWICE},
        {"\nitem = kick, 1 1\n" ROWS, 2, ERROR_MISPLACED_MARK},
        {"look = 1, 5 0\n" ROWS, 1, ERROR_MISPLACED_MARK},
        {"look = 4, 1 1\n" ROWS, 1, ERROR_BAD_NUMBER},
        {ROWS "pipe = 1, 1 0\n", 6, ERROR_MISPLACED_MARK},
        {"pipe = 1, 2 0, 4 0, 0 4\n" ROWS, 1, ERROR_PIPE_ENDS},
        {"....\n&&&&\n&&&&\n&...\n", 3, ERROR_TOO_MANY_PIPES},
    };
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        Map map;
        Error error;
        assert_false(map_parse(&map, MISTAKES[i].text, strlen(MISTAKES[i].text), &error));
        assert_int_equal(error.code, MISTAKES[i].code);
        assert_int_equal(error.line, MISTAKES[i].line);
    }
}

static void the_check_knows_that_pipes_connect_and_when_they_do_not(void **state)
{
    Findings findings;
    Map map = scenario_map("1.#..\n..#..\n&.#.&\n..#..\n..#.2\n");
    assert_true(map_check(&map, &findings));
    assert_true(map_set_tile(&map, cell_at(4, 2), TILE_FLOOR));
    assert_false(map_check(&map, &findings));
    assert_int_equal(findings.list[0].kind, FINDING_SPAWN_CUT_OFF);
    assert_int_equal(findings.list[1].kind, FINDING_LONE_PIPE);
    assert_int_equal(findings.list[1].error.line, 3);

    map = scenario_map("1..#&\n....#\n&....\n.....\n....2\n");
    assert_false(map_check(&map, &findings));
    assert_int_equal(findings.list[0].cell, cell_at(0, 2));
}

static void new_pipes_pair_up_until_there_are_no_more_pairs(void **state)
{
    Map map = scenario_map(".........");
    for (int x = 0; x < 9; x++) {
        assert_int_equal(map_set_tile(&map, cell_at(x, 0), TILE_PIPE), x < MAX_PIPE_ENDS);
    }
    assert_int_equal(map_pipe_exit(&map, cell_at(2, 0)), cell_at(3, 0));
    assert_false(map_set_pipe(&map, cell_at(0, 0), 2));
    assert_true(map_set_tile(&map, cell_at(3, 0), TILE_CRATE));
    assert_true(map_set_tile(&map, cell_at(8, 0), TILE_PIPE));
    assert_int_equal(map_pipe_exit(&map, cell_at(2, 0)), cell_at(8, 0));
}

static void a_mark_stays_only_on_a_tile_that_can_have_it(void **state)
{
    Map map = scenario_map(FULL);
    assert_false(map_set_item(&map, cell_at(1, 1), ITEM_OWL));
    assert_false(map_set_look(&map, cell_at(0, 1), 1));
    assert_true(map_set_tile(&map, cell_at(3, 1), TILE_BUSH));
    assert_int_equal(map.items[cell_at(3, 1)], ITEM_KICK);
    assert_true(map_set_tile(&map, cell_at(3, 1), TILE_STONE));
    assert_int_equal(map.items[cell_at(3, 1)], ITEM_NONE);

    map.tiles[cell_at(1, 1)] = TILE_PIPE;
    map.pipes[cell_at(1, 1)] = 1;
    map_tidy(&map);
    assert_int_equal(map.looks[cell_at(1, 1)], 0);
    assert_int_equal(map_pipe_ends(&map, 1), 2);
}

static void any_set_of_cells_can_be_path(void **state)
{
    enum { CELLS = BOARD_MAX_WIDTH * BOARD_MAX_HEIGHT };
    for (uint64_t seed = 0; seed < 10; seed++) {
        Rng rng = rng_seeded(seed, RNG_STREAM_MAP);
        Map map = {.width = BOARD_MAX_WIDTH, .height = BOARD_MAX_HEIGHT};
        bool wanted[CELLS];
        for (int i = 0; i < CELLS; i++) {
            wanted[i] = seed == 0 ? i % 2 == 0 : rng_chance(&rng, 10 * (int)seed);
            map_set_path(&map, cell_at(i % map.width, i / map.width), wanted[i]);
        }
        char text[MAP_TEXT_SIZE];
        map_format(&map, text);
        Map read = scenario_map(text);
        for (int i = 0; i < CELLS; i++) {
            assert_int_equal(map_is_path(&read, i % map.width, i / map.width), wanted[i]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_are_read_and_written_back),
        cmocka_unit_test(marks_survive_a_spreadsheet_an_input_method_and_any_order),
        cmocka_unit_test(pipes_with_no_line_join_the_first_to_the_last),
        cmocka_unit_test(titles_with_the_new_keys_and_signs_are_still_titles),
        cmocka_unit_test(each_mistake_has_its_line_and_cause),
        cmocka_unit_test(the_check_knows_that_pipes_connect_and_when_they_do_not),
        cmocka_unit_test(new_pipes_pair_up_until_there_are_no_more_pairs),
        cmocka_unit_test(a_mark_stays_only_on_a_tile_that_can_have_it),
        cmocka_unit_test(any_set_of_cells_can_be_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
