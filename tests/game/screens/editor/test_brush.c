#include "game/screens/editor/brush.h"

#include "core/base/rng.h"
#include "support/test.h"

#define BARE ".....\n.....\n.....\n.....\n.....\n"

static Map drawn(const char *text)
{
    Map map;
    Error error;
    assert_true(map_parse(&map, text, strlen(text), &error));
    return map;
}

static void assert_rows(const Map *map, const char *rows)
{
    char text[MAP_TEXT_SIZE];
    map_format(map, text);
    assert_string_equal(strstr(text, "\n\n") + 2, rows);
}

static bool paint(Map *map, Symmetry symmetry, int x, int y, BrushKind kind, int value)
{
    return brush_paint(map, symmetry, (BrushSpot){cell_at(x, y), {kind, value}});
}

static void each_symmetry_repeats_a_tile_and_can_be_told_from_the_result(void **state)
{
    static const char *const EXPECTED[SYMMETRY_COUNT] = {
        [SYMMETRY_NONE] = ".x...\n.....\n.....\n.....\n.....\n",
        [SYMMETRY_LEFT_RIGHT] = ".x.x.\n.....\n.....\n.....\n.....\n",
        [SYMMETRY_TOP_BOTTOM] = ".x...\n.....\n.....\n.....\n.x...\n",
        [SYMMETRY_FOUR_WAY] = ".x.x.\n.....\n.....\n.....\n.x.x.\n",
        [SYMMETRY_HALF_TURN] = ".x...\n.....\n.....\n.....\n...x.\n",
    };
    for (Symmetry symmetry = SYMMETRY_NONE; symmetry < SYMMETRY_COUNT; symmetry++) {
        Map map = drawn(BARE);
        paint(&map, symmetry, 1, 0, BRUSH_TILE, TILE_CRATE);
        assert_rows(&map, EXPECTED[symmetry]);
        assert_int_equal(brush_find_symmetry(&map), symmetry);
    }
}

static void conveyors_turn_with_their_image(void **state)
{
    Map map = drawn(BARE);
    paint(&map, SYMMETRY_FOUR_WAY, 1, 0, BRUSH_TILE, TILE_BELT_RIGHT);
    paint(&map, SYMMETRY_FOUR_WAY, 0, 1, BRUSH_TILE, TILE_BELT_DOWN);
    paint(&map, SYMMETRY_HALF_TURN, 2, 1, BRUSH_TILE, TILE_BELT_RIGHT);
    assert_rows(&map, ".>.<.\nv.>.v\n.....\n^.<.^\n.>.<.\n");
}

static void a_conveyor_on_the_mirror_line_points_as_painted(void **state)
{
    Map map = drawn(BARE);
    paint(&map, SYMMETRY_FOUR_WAY, 2, 2, BRUSH_TILE, TILE_BELT_LEFT);
    assert_rows(&map, ".....\n.....\n..<..\n.....\n.....\n");
}

static void the_image_of_a_spawn_is_its_partner(void **state)
{
    Map map = drawn(BARE);
    paint(&map, SYMMETRY_LEFT_RIGHT, 0, 0, BRUSH_SPAWN, 0);
    paint(&map, SYMMETRY_HALF_TURN, 1, 1, BRUSH_SPAWN, 3);
    assert_rows(&map, "1...2\n.4...\n.....\n...3.\n.....\n");
}

static void four_way_symmetry_places_four_spawns_with_partners_opposite(void **state)
{
    Map map = drawn(BARE);
    paint(&map, SYMMETRY_FOUR_WAY, 0, 0, BRUSH_SPAWN, 0);
    paint(&map, SYMMETRY_FOUR_WAY, 1, 1, BRUSH_SPAWN, 5);
    assert_rows(&map, "1...3\n.6.8.\n.....\n.7.5.\n4...2\n");
}

static void a_spawn_moves_rather_than_doubles_and_clears_its_cell(void **state)
{
    Map map = drawn("1x..2\n.....\n.....\n.....\n.....\n");
    paint(&map, SYMMETRY_LEFT_RIGHT, 1, 0, BRUSH_SPAWN, 0);
    assert_rows(&map, ".1.2.\n.....\n.....\n.....\n.....\n");
    assert_int_equal(map.tiles[cell_at(1, 0)], TILE_FLOOR);
}

static void painting_over_a_spawn_removes_it_and_its_image(void **state)
{
    Map map = drawn("1...3\n.....\n.....\n.....\n4...2\n");
    paint(&map, SYMMETRY_HALF_TURN, 4, 0, BRUSH_TILE, TILE_STONE);
    assert_rows(&map, "1...#\n.....\n.....\n.....\n#...2\n");
}

static void picking_gives_the_brush_that_painted_the_cell(void **state)
{
    Map map = drawn("3%...\n.....\n.....\n.....\n.....\n");
    assert_int_equal(brush_pick(&map, cell_at(0, 0)).kind, BRUSH_SPAWN);
    assert_int_equal(brush_pick(&map, cell_at(0, 0)).value, 2);
    assert_int_equal(brush_pick(&map, cell_at(1, 0)).value, TILE_BUSH);
}

static void painting_tiles_keeps_the_ground_paths(void **state)
{
    Map map = drawn("path = 2, 0, 1, 5\n" BARE);
    paint(&map, SYMMETRY_FOUR_WAY, 2, 0, BRUSH_TILE, TILE_CRATE);
    assert_int_equal(map.path_count, 1);
    assert_true(map_is_path(&map, 2, 0));
}

static void a_painted_crossroads_is_two_rectangles_and_can_be_cut(void **state)
{
    Map map = drawn(BARE);
    for (int i = 0; i < 5; i++) {
        assert_true(paint(&map, SYMMETRY_NONE, i, 2, BRUSH_PATH, 0));
        assert_true(paint(&map, SYMMETRY_NONE, 2, i, BRUSH_PATH, 0));
    }
    assert_int_equal(map.path_count, 2);

    assert_true(paint(&map, SYMMETRY_NONE, 2, 2, BRUSH_NO_PATH, 0));
    for (int i = 0; i < 25; i++) {
        assert_int_equal(map_is_path(&map, i % 5, i / 5), (i % 5 == 2) != (i / 5 == 2));
    }
}

static void a_path_that_the_format_cannot_hold_is_refused_whole(void **state)
{
    Map map = drawn(BARE);
    assert_true(paint(&map, SYMMETRY_FOUR_WAY, 0, 0, BRUSH_PATH, 0));
    assert_true(paint(&map, SYMMETRY_FOUR_WAY, 1, 1, BRUSH_PATH, 0));
    assert_false(paint(&map, SYMMETRY_FOUR_WAY, 2, 0, BRUSH_PATH, 0));
    assert_int_equal(map.path_count, MAP_MAX_PATHS);
    assert_false(map_is_path(&map, 2, 0));
}

static void growing_doubles_the_middle_and_keeps_the_corners(void **state)
{
    Map map = drawn("path = 2, 0, 1, 5\n1.x.3\n.#.#.\n..5..\n.#.#.\n4.x.2\n");
    brush_resize(&map, 7, 6);
    assert_rows(&map, "1.xxx.3\n.#...#.\n..5....\n.......\n.#...#.\n4.xxx.2\n");
    assert_memory_equal(&map.paths[0], &((MapPath){2, 0, 3, 6}), sizeof(MapPath));
}

static void shrinking_drops_the_middle_with_its_spawns_and_paths(void **state)
{
    Map map = drawn("path = 3, 0, 1, 5\n1.x5x.3\n.......\n.......\n.......\n4.x6x.2\n");
    brush_resize(&map, 6, 5);
    assert_rows(&map, "1.xx.3\n......\n......\n......\n4.xx.2\n");
    assert_int_equal(map.path_count, 0);
    assert_int_equal(map.tiles[cell_at(6, 0)], TILE_STONE);
}

static void a_size_is_kept_within_what_can_be_played(void **state)
{
    Map map = drawn("12\n");
    brush_resize(&map, 0, 99);
    assert_int_equal(map.width, BOARD_MIN_SIZE);
    assert_int_equal(map.height, BOARD_MAX_HEIGHT);
    assert_int_equal(map_spawn_count(&map), 2);
}

static void any_edits_leave_a_map_that_reads_back_the_same(void **state)
{
    Rng rng = rng_seeded(1, RNG_STREAM_MAP);
    Map map = drawn("path = 4, 4, 15, 13\n" BARE);
    for (int edit = 0; edit < 3000; edit++) {
        BrushKind kind = (BrushKind)rng_below(&rng, BRUSH_NO_PATH + 1);
        int value = rng_below(&rng, MAX_SEATS) + (kind == BRUSH_TILE ? TILE_BOX : 0);
        Symmetry symmetry = (Symmetry)rng_below(&rng, SYMMETRY_COUNT);
        if (edit % 20 == 0) {
            brush_resize(&map, rng_below(&rng, 17), rng_below(&rng, 15));
        }
        paint(&map, symmetry, rng_below(&rng, map.width), rng_below(&rng, map.height), kind, value);

        char text[MAP_TEXT_SIZE];
        map_format(&map, text);
        Map read = drawn(text);
        assert_memory_equal(read.tiles, map.tiles, sizeof map.tiles);
        assert_memory_equal(read.spawns, map.spawns, sizeof map.spawns);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_symmetry_repeats_a_tile_and_can_be_told_from_the_result),
        cmocka_unit_test(conveyors_turn_with_their_image),
        cmocka_unit_test(a_conveyor_on_the_mirror_line_points_as_painted),
        cmocka_unit_test(the_image_of_a_spawn_is_its_partner),
        cmocka_unit_test(four_way_symmetry_places_four_spawns_with_partners_opposite),
        cmocka_unit_test(a_spawn_moves_rather_than_doubles_and_clears_its_cell),
        cmocka_unit_test(painting_over_a_spawn_removes_it_and_its_image),
        cmocka_unit_test(picking_gives_the_brush_that_painted_the_cell),
        cmocka_unit_test(painting_tiles_keeps_the_ground_paths),
        cmocka_unit_test(a_painted_crossroads_is_two_rectangles_and_can_be_cut),
        cmocka_unit_test(a_path_that_the_format_cannot_hold_is_refused_whole),
        cmocka_unit_test(growing_doubles_the_middle_and_keeps_the_corners),
        cmocka_unit_test(shrinking_drops_the_middle_with_its_spawns_and_paths),
        cmocka_unit_test(a_size_is_kept_within_what_can_be_played),
        cmocka_unit_test(any_edits_leave_a_map_that_reads_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
