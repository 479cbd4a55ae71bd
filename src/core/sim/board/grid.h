/* Cells, directions and distances. A cell is an index into a 16x16 grid that has a frame of stone
 * round the largest board, so a step from any board cell needs no bounds check. */
#ifndef SOAK_BOARD_GRID_H
#define SOAK_BOARD_GRID_H

#include "core/base/util.h"

#include <stdbool.h>

enum {
    TICKS_PER_SECOND = 60,
    MAX_SEATS = 8,
    MAX_TEAMS = 8,
    NO_SEAT = 255,
    BOARD_MAX_WIDTH = 15,
    BOARD_MAX_HEIGHT = 13,
    BOARD_MIN_SIZE = 5,
    CELL_UNITS = 300,
    HALF_CELL = CELL_UNITS / 2,
    GRID_STRIDE = 16,
    CELL_COUNT = GRID_STRIDE * GRID_STRIDE,
    NO_CELL = 0, /* a corner of the frame */
};

typedef int Cell;

typedef enum { DIR_NONE, DIR_UP, DIR_RIGHT, DIR_DOWN, DIR_LEFT, DIR_COUNT } Direction;

#define FOR_EACH_DIRECTION(dir) for (Direction dir = DIR_UP; (dir) < DIR_COUNT; (dir)++)

static inline Cell cell_at(int x, int y)
{
    return (y + 1) * GRID_STRIDE + x + 1;
}

static inline int cell_x(Cell cell)
{
    return (cell & (GRID_STRIDE - 1)) - 1;
}

static inline int cell_y(Cell cell)
{
    return (cell >> 4) - 1;
}

/* The cell that holds a point given in units. */
static inline Cell cell_under(int x, int y)
{
    return cell_at((int)((unsigned)x / CELL_UNITS), (int)((unsigned)y / CELL_UNITS));
}

static inline int cell_centre_x(Cell cell)
{
    return cell_x(cell) * CELL_UNITS + HALF_CELL;
}

static inline int cell_centre_y(Cell cell)
{
    return cell_y(cell) * CELL_UNITS + HALF_CELL;
}

/* Manhattan distance. */
static inline int cell_distance(Cell a, Cell b)
{
    return int_abs(cell_x(a) - cell_x(b)) + int_abs(cell_y(a) - cell_y(b));
}

static inline int direction_dx(Direction dir)
{
    static const int STEPS[] = {0, 0, 1, 0, -1};
    return STEPS[dir];
}

static inline int direction_dy(Direction dir)
{
    static const int STEPS[] = {0, -1, 0, 1, 0};
    return STEPS[dir];
}

static inline Direction direction_opposite(Direction dir)
{
    static const Direction OPPOSITES[] = {DIR_NONE, DIR_DOWN, DIR_LEFT, DIR_UP, DIR_RIGHT};
    return OPPOSITES[dir];
}

static inline Cell cell_step(Cell cell, Direction dir)
{
    static const int STEPS[] = {0, -GRID_STRIDE, 1, GRID_STRIDE, -1};
    return cell + STEPS[dir];
}

/* The way from one cell to another in its row or column. */
static inline Direction cell_direction(Cell from, Cell to)
{
    if (cell_y(from) != cell_y(to)) {
        return to < from ? DIR_UP : DIR_DOWN;
    }
    if (from != to) {
        return to < from ? DIR_LEFT : DIR_RIGHT;
    }
    return DIR_NONE;
}

static inline const char *direction_name(int dir)
{
    static const char *const NAMES[] = {"none", "up", "right", "down", "left"};
    return NAMES[dir];
}

#endif
