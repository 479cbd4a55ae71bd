/* The kinds of terrain, and a table of what each is like. */
#ifndef SOAK_BOARD_TILE_H
#define SOAK_BOARD_TILE_H

#include "core/sim/board/grid.h"

#include <stdint.h>

/* The numbers reach the world's hash, so none may change. Stone is zero: a cleared grid is all
 * frame. */
typedef enum {
    TILE_STONE = 0,
    TILE_SEA = 1, /* flooded by the tide; never in a map */
    TILE_CRATE = 2,
    TILE_BOX = 3,
    TILE_FLOOR = 4,
    TILE_BUSH = 5,
    TILE_SPIKES = 6,
    TILE_BELT_UP = 7,
    TILE_BELT_RIGHT = 8,
    TILE_BELT_DOWN = 9,
    TILE_BELT_LEFT = 10,
    TILE_ICE = 11,
    TILE_PIPE = 12, /* a mouth in the floor, one of a pair */
    TILE_COUNT
} Tile;

typedef enum {
    SOLID_NOT,
    SOLID_WOOD, /* water breaks it, and a saucer flies over it */
    SOLID_WALL, /* nothing enters it, not even water */
} Solidity;

typedef struct {
    char sign;        /* in a map */
    uint8_t solidity; /* Solidity */
    uint8_t belt;     /* the Direction in which it carries */
    bool is_cover;    /* it hides what is on it: see view.h */
} TileTraits;

extern const TileTraits TILE_TRAITS[TILE_COUNT];

static inline char tile_sign(Tile tile)
{
    return TILE_TRAITS[tile].sign;
}

static inline bool tile_is_block(Tile tile)
{
    return TILE_TRAITS[tile].solidity != SOLID_NOT;
}

static inline bool tile_is_wood(Tile tile)
{
    return TILE_TRAITS[tile].solidity == SOLID_WOOD;
}

static inline bool tile_is_wall(Tile tile)
{
    return TILE_TRAITS[tile].solidity == SOLID_WALL;
}

static inline bool tile_is_cover(Tile tile)
{
    return TILE_TRAITS[tile].is_cover;
}

/* Whether there is a block on every side of a cell. */
static inline bool tiles_shut_in(const uint8_t tiles[CELL_COUNT], Cell cell)
{
    FOR_EACH_DIRECTION (dir) {
        if (!tile_is_block(tiles[cell_step(cell, dir)])) {
            return false;
        }
    }
    return true;
}

/* DIR_NONE for anything but a conveyor. */
static inline Direction tile_belt_direction(Tile tile)
{
    return (Direction)TILE_TRAITS[tile].belt;
}

#endif
