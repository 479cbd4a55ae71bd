/* The pairs of pipes on a board. Whoever steps into one end is at once in the middle of the other.
 */
#ifndef SOAK_BOARD_PIPES_H
#define SOAK_BOARD_PIPES_H

#include "core/sim/board/cellset.h"

enum { MAX_PIPE_ENDS = 8 };

typedef struct {
    uint8_t count;
    uint8_t ends[MAX_PIPE_ENDS]; /* Cell; 0 and 1 are a pair, then 2 and 3 */
} Pipes;

static inline void pipes_join(Pipes *pipes, Cell one, Cell other)
{
    pipes->ends[pipes->count++] = (uint8_t)one;
    pipes->ends[pipes->count++] = (uint8_t)other;
}

/* Where a step into a cell ends: at the other end of a pipe, and otherwise on the cell itself. So
 * it is also the cell to step into, to end on this one. */
static inline Cell pipes_lead(const Pipes *pipes, Cell cell)
{
    for (int i = 0; i < pipes->count; i++) {
        if (pipes->ends[i] == cell) {
            return pipes->ends[i ^ 1];
        }
    }
    return cell;
}

/* The same for every cell of a set. */
static inline CellSet pipes_lead_all(const Pipes *pipes, CellSet cells)
{
    CellSet led = cells;
    for (int i = 0; i < pipes->count; i++) {
        if (cellset_has(&cells, pipes->ends[i ^ 1])) {
            cellset_add(&led, pipes->ends[i]);
        } else {
            cellset_remove(&led, pipes->ends[i]);
        }
    }
    return led;
}

/* Where one step from the set can end. A pipe is a way only while both of its ends are `open`. */
static inline CellSet pipes_step(const Pipes *pipes, CellSet from, CellSet open)
{
    return cellset_and(pipes_lead_all(pipes, cellset_and(cellset_neighbours(from), open)), open);
}

/* As cell_distance, but by way of a pipe if that is shorter. */
static inline int pipes_distance(const Pipes *pipes, Cell from, Cell to)
{
    int least = cell_distance(from, to);
    for (int i = 0; i < pipes->count; i++) {
        least = int_min(least, cell_distance(from, pipes->ends[i]) +
                                   cell_distance(pipes->ends[i ^ 1], to));
    }
    return least;
}

/* As cellset_flood, but through pipes too. */
static inline CellSet pipes_flood(const Pipes *pipes, CellSet set, CellSet open)
{
    for (;;) {
        set = cellset_flood(set, open);
        CellSet beyond = cellset_minus(cellset_and(pipes_lead_all(pipes, set), open), set);
        if (cellset_is_empty(beyond)) {
            return set;
        }
        set = cellset_or(set, beyond);
    }
}

#endif
