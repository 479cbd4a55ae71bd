/* A set of cells as a 256-bit bitboard. A step in any direction is a shift, so one operation moves
 * every cell of the board at once. */
#ifndef SOAK_BOARD_CELLSET_H
#define SOAK_BOARD_CELLSET_H

#include "core/sim/board/grid.h"

#include <stdint.h>

enum { CELLSET_WORDS = CELL_COUNT / 64 };

typedef struct {
    uint64_t words[CELLSET_WORDS];
} CellSet;

#define CELLSET_EMPTY ((CellSet){{0}})

/* Visits the cells in order, as the set was when the loop began. `break` does not end it. */
#define FOR_EACH_CELL(cell, set)                                                                   \
    for (CellSet cell##_rest = (set); !cellset_is_empty(cell##_rest);)                             \
        for (Cell cell = cellset_take(&cell##_rest), cell##_once = 1; cell##_once; cell##_once = 0)

static inline bool cellset_has(const CellSet *set, Cell cell)
{
    return (set->words[cell >> 6] >> (cell & 63)) & 1;
}

static inline void cellset_add(CellSet *set, Cell cell)
{
    set->words[cell >> 6] |= UINT64_C(1) << (cell & 63);
}

static inline void cellset_remove(CellSet *set, Cell cell)
{
    set->words[cell >> 6] &= ~(UINT64_C(1) << (cell & 63));
}

static inline CellSet cellset_of(Cell cell)
{
    CellSet set = CELLSET_EMPTY;
    cellset_add(&set, cell);
    return set;
}

static inline bool cellset_is_empty(CellSet set)
{
    return (set.words[0] | set.words[1] | set.words[2] | set.words[3]) == 0;
}

static inline CellSet cellset_or(CellSet a, CellSet b)
{
    return (CellSet){{a.words[0] | b.words[0], a.words[1] | b.words[1], a.words[2] | b.words[2],
                      a.words[3] | b.words[3]}};
}

static inline CellSet cellset_and(CellSet a, CellSet b)
{
    return (CellSet){{a.words[0] & b.words[0], a.words[1] & b.words[1], a.words[2] & b.words[2],
                      a.words[3] & b.words[3]}};
}

static inline CellSet cellset_minus(CellSet a, CellSet b)
{
    return (CellSet){{a.words[0] & ~b.words[0], a.words[1] & ~b.words[1], a.words[2] & ~b.words[2],
                      a.words[3] & ~b.words[3]}};
}

static inline CellSet cellset_complement(CellSet set)
{
    return (CellSet){{~set.words[0], ~set.words[1], ~set.words[2], ~set.words[3]}};
}

static inline bool cellset_equals(CellSet a, CellSet b)
{
    return cellset_is_empty(cellset_or(cellset_minus(a, b), cellset_minus(b, a)));
}

static inline bool cellset_meets(CellSet a, CellSet b)
{
    return !cellset_is_empty(cellset_and(a, b));
}

/* Every cell that is one step from a cell of the set. A word holds four whole rows. */
static inline CellSet cellset_neighbours(CellSet set)
{
    const uint64_t *w = set.words;
    return (CellSet){{
        w[0] << 1 | w[0] >> 1 | w[0] << 16 | w[0] >> 16 | w[1] << 48,
        w[1] << 1 | w[1] >> 1 | w[1] << 16 | w[1] >> 16 | w[2] << 48 | w[0] >> 48,
        w[2] << 1 | w[2] >> 1 | w[2] << 16 | w[2] >> 16 | w[3] << 48 | w[1] >> 48,
        w[3] << 1 | w[3] >> 1 | w[3] << 16 | w[3] >> 16 | w[2] >> 48,
    }};
}

/* The set, plus the cells of `open` that are one step from it. */
static inline CellSet cellset_spread(CellSet set, CellSet open)
{
    return cellset_or(set, cellset_and(cellset_neighbours(set), open));
}

/* The set, plus all of `open` that connects to it. */
static inline CellSet cellset_flood(CellSet set, CellSet open)
{
    for (;;) {
        CellSet wider = cellset_spread(set, open);
        if (cellset_equals(wider, set)) {
            return set;
        }
        set = wider;
    }
}

static inline int bits_count(uint64_t bits)
{
    bits -= (bits >> 1) & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + ((bits >> 2) & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int)((bits * UINT64_C(0x0101010101010101)) >> 56);
}

/* The index of the lowest bit that is set; there must be one. */
static inline int bits_lowest(uint64_t bits)
{
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    return bits_count(~bits & (bits - 1));
#endif
}

static inline int cellset_count(CellSet set)
{
    return bits_count(set.words[0]) + bits_count(set.words[1]) + bits_count(set.words[2]) +
           bits_count(set.words[3]);
}

/* Removes and returns the lowest cell; NO_CELL if there is none. */
static inline Cell cellset_take(CellSet *set)
{
    for (int word = 0; word < CELLSET_WORDS; word++) {
        uint64_t bits = set->words[word];
        if (bits) {
            set->words[word] = bits & (bits - 1);
            return word * 64 + bits_lowest(bits);
        }
    }
    return NO_CELL;
}

#endif
