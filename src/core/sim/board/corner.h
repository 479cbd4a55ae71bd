/* The eight ways to read a board: from any of its corners, along a row or along a column first.
 * Each round draws one. The tide follows it, and so does whatever else has to start somewhere, so
 * that no side of the board comes first more often than another. */
#ifndef SOAK_BOARD_CORNER_H
#define SOAK_BOARD_CORNER_H

#include "core/sim/board/grid.h"

/* A corner is any sum of these. 0 reads the board as a page of English. */
enum { CORNER_RIGHT = 1, CORNER_BOTTOM = 2, CORNER_COLUMN_FIRST = 4, CORNER_COUNT = 8 };

/* A board as it is read from a corner: `lines` of `length` cells each. */
typedef struct {
    int corner;
    int length, lines;
} BoardOrder;

static inline BoardOrder board_order_from(int corner, int width, int height)
{
    return corner & CORNER_COLUMN_FIRST ? (BoardOrder){corner, height, width}
                                        : (BoardOrder){corner, width, height};
}

static inline Cell board_order_cell(BoardOrder order, int along, int line)
{
    bool by_column = order.corner & CORNER_COLUMN_FIRST;
    int x = by_column ? line : along;
    int y = by_column ? along : line;
    int width = by_column ? order.lines : order.length;
    int height = by_column ? order.length : order.lines;
    return cell_at(order.corner & CORNER_RIGHT ? width - 1 - x : x,
                   order.corner & CORNER_BOTTOM ? height - 1 - y : y);
}

#endif
