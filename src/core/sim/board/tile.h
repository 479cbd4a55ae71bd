/* The kinds of terrain, and the sign that stands for each in a map. */
#ifndef SOAK_BOARD_TILE_H
#define SOAK_BOARD_TILE_H

#include "core/sim/board/grid.h"

/* Blocks come first. Stone is zero, so a cleared grid is all frame. */
typedef enum {
    TILE_STONE,
    TILE_SEA, /* flooded by the tide; never in a map */
    TILE_CRATE,
    TILE_BOX,
    TILE_FLOOR,
    TILE_BUSH,
    TILE_SPIKES,
    TILE_BELT_UP,
    TILE_BELT_RIGHT,
    TILE_BELT_DOWN,
    TILE_BELT_LEFT,
    TILE_COUNT
} Tile;

static inline char tile_sign(Tile tile)
{
    return "#~xo.%!^>v<"[tile];
}

static inline bool tile_is_block(Tile tile)
{
    return tile < TILE_FLOOR;
}

/* Water breaks it, and a saucer flies over it. */
static inline bool tile_is_wood(Tile tile)
{
    return tile == TILE_CRATE || tile == TILE_BOX;
}

/* Nothing enters it, not even water. */
static inline bool tile_is_wall(Tile tile)
{
    return tile < TILE_CRATE;
}

/* DIR_NONE for anything but a conveyor. */
static inline Direction tile_belt_direction(Tile tile)
{
    return tile >= TILE_BELT_UP ? (Direction)(tile - TILE_BELT_UP + DIR_UP) : DIR_NONE;
}

#endif
