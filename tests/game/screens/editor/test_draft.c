#include "game/screens/editor/draft.h"

#include "game/screens/editor/brush.h"
#include "support/test.h"

static Draft *blank_draft(void)
{
    static Draft draft;
    Map blank = draft_blank_map();
    draft_open(&draft, &blank);
    return &draft;
}

static void paint(Draft *draft, int x, Tile tile)
{
    brush_paint(&draft->map, SYMMETRY_NONE, (BrushSpot){cell_at(x, 1), {BRUSH_TILE, (int)tile}});
}

static Tile tile_at(const Draft *draft, int x)
{
    return (Tile)draft->map.tiles[cell_at(x, 1)];
}

static void a_blank_map_is_clean_and_seats_four(void **state)
{
    Draft *draft = blank_draft();
    Error error;
    assert_true(map_seats(&draft->map, 4, &error));
    assert_false(draft_is_dirty(draft));
    assert_false(draft_undo(draft));
    assert_false(draft_redo(draft));
}

static void a_whole_stroke_is_one_step(void **state)
{
    Draft *draft = blank_draft();
    paint(draft, 0, TILE_STONE);
    draft_commit(draft);
    paint(draft, 1, TILE_CRATE);
    paint(draft, 2, TILE_CRATE);
    draft_commit(draft);

    assert_true(draft_undo(draft));
    assert_int_equal(tile_at(draft, 0), TILE_STONE);
    assert_int_equal(tile_at(draft, 1), TILE_FLOOR);
    assert_int_equal(tile_at(draft, 2), TILE_FLOOR);

    assert_true(draft_redo(draft));
    assert_int_equal(tile_at(draft, 1), TILE_CRATE);
    assert_int_equal(tile_at(draft, 2), TILE_CRATE);
}

static void a_stroke_that_changes_nothing_is_no_step_and_keeps_redo(void **state)
{
    Draft *draft = blank_draft();
    paint(draft, 0, TILE_STONE);
    assert_true(draft_undo(draft));
    paint(draft, 3, TILE_FLOOR);
    draft_commit(draft);
    assert_false(draft_can_undo(draft));
    assert_true(draft_redo(draft));
    assert_int_equal(tile_at(draft, 0), TILE_STONE);
}

static void a_new_stroke_ends_redo(void **state)
{
    Draft *draft = blank_draft();
    paint(draft, 0, TILE_STONE);
    draft_undo(draft);
    paint(draft, 1, TILE_BUSH);
    assert_false(draft_redo(draft));
    draft_commit(draft);
    assert_false(draft_redo(draft));
    assert_int_equal(tile_at(draft, 1), TILE_BUSH);
}

static void size_theme_and_name_are_undone_too(void **state)
{
    Draft *draft = blank_draft();
    brush_resize(&draft->map, 5, 5);
    draft->map.theme = THEME_ICE;
    memcpy(draft->map.name, "Rink", sizeof "Rink");
    draft_commit(draft);
    draft_undo(draft);
    assert_int_equal(draft->map.width, BOARD_MAX_WIDTH);
    assert_int_equal(draft->map.theme, THEME_VILLAGE);
    assert_string_equal(draft->map.name, "");
}

static void it_is_dirty_exactly_when_it_differs_from_what_was_saved(void **state)
{
    Draft *draft = blank_draft();
    paint(draft, 0, TILE_STONE);
    assert_true(draft_is_dirty(draft));
    draft_mark_saved(draft);
    assert_false(draft_is_dirty(draft));
    draft_undo(draft);
    assert_true(draft_is_dirty(draft));
    draft_redo(draft);
    assert_false(draft_is_dirty(draft));
}

static void a_long_history_forgets_only_its_oldest_steps(void **state)
{
    Draft *draft = blank_draft();
    for (int stroke = 1; stroke <= DRAFT_HISTORY + 10; stroke++) {
        paint(draft, 0, stroke % 2 ? TILE_CRATE : TILE_BOX);
        draft_commit(draft);
    }
    int undone = 0;
    while (draft_undo(draft)) {
        undone++;
        assert_int_equal(tile_at(draft, 0), undone % 2 ? TILE_CRATE : TILE_BOX);
    }
    assert_int_equal(undone, DRAFT_HISTORY - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blank_map_is_clean_and_seats_four),
        cmocka_unit_test(a_whole_stroke_is_one_step),
        cmocka_unit_test(a_stroke_that_changes_nothing_is_no_step_and_keeps_redo),
        cmocka_unit_test(a_new_stroke_ends_redo),
        cmocka_unit_test(size_theme_and_name_are_undone_too),
        cmocka_unit_test(it_is_dirty_exactly_when_it_differs_from_what_was_saved),
        cmocka_unit_test(a_long_history_forgets_only_its_oldest_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
