#include "core/sim/board/cellset.h"
#include "support/test.h"

static void neighbours_are_the_four_steps_from_every_cell_of_the_board(void **state)
{
    for (int i = 0; i < BOARD_MAX_WIDTH * BOARD_MAX_HEIGHT; i++) {
        Cell cell = cell_at(i % BOARD_MAX_WIDTH, i / BOARD_MAX_WIDTH);
        CellSet expected = CELLSET_EMPTY;
        FOR_EACH_DIRECTION (dir) {
            cellset_add(&expected, cell_step(cell, dir));
        }
        /* A step right from the last column may leave its word, but only to reach the frame. */
        CellSet found = cellset_neighbours(cellset_of(cell));
        assert_true(cellset_is_empty(cellset_minus(found, expected)));
        FOR_EACH_CELL (missed, cellset_minus(expected, found)) {
            assert_true(cell_x(missed) < 0);
        }
    }
}

static void a_loop_visits_each_cell_once_in_order(void **state)
{
    const Cell cells[] = {17, 63, 64, 130, 255};
    CellSet set = CELLSET_EMPTY;
    for (int i = COUNT_OF(cells) - 1; i >= 0; i--) {
        cellset_add(&set, cells[i]);
    }
    assert_int_equal(cellset_count(set), COUNT_OF(cells));
    int visits = 0;
    FOR_EACH_CELL (cell, set) {
        assert_int_equal(cell, cells[visits++ % COUNT_OF(cells)]);
        cellset_remove(&set, cell);
    }
    assert_int_equal(visits, COUNT_OF(cells));
    assert_int_equal(cellset_take(&set), NO_CELL);
}

static void a_flood_stops_at_a_gap(void **state)
{
    CellSet column = CELLSET_EMPTY;
    for (int y = 0; y < BOARD_MAX_HEIGHT; y++) {
        cellset_add(&column, cell_at(3, y));
    }
    cellset_remove(&column, cell_at(3, 9));
    assert_int_equal(cellset_count(cellset_flood(cellset_of(cell_at(3, 4)), column)), 9);
}

static void a_step_and_its_direction_agree(void **state)
{
    Cell cell = cell_at(4, 7);
    FOR_EACH_DIRECTION (dir) {
        Cell next = cell_step(cell, dir);
        assert_int_equal(next, cell_at(4 + direction_dx(dir), 7 + direction_dy(dir)));
        assert_int_equal(cell_direction(next, cell), direction_opposite(dir));
    }
    assert_int_equal(cell_direction(cell, cell), DIR_NONE);
    assert_string_equal(direction_name(DIR_LEFT), "left");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neighbours_are_the_four_steps_from_every_cell_of_the_board),
        cmocka_unit_test(a_loop_visits_each_cell_once_in_order),
        cmocka_unit_test(a_flood_stops_at_a_gap),
        cmocka_unit_test(a_step_and_its_direction_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
