/* The look of terrain: the ground of a map, what lies flat on it, and what stands up from it. */
#ifndef SOAK_ART_TILES_H
#define SOAK_ART_TILES_H

#include "game/draw/art/board.h"

static inline Rect tall_box(Rect cell)
{
    return (Rect){cell.x, cell.y + cell.h * (1 - SPRITE_TALLNESS), cell.w,
                  cell.h * SPRITE_TALLNESS};
}

static inline bool tile_stands(Tile tile)
{
    return tile == TILE_STONE || tile == TILE_BUSH || tile_is_wood(tile);
}

/* A number that looks random but is always the same for a cell and a salt. */
unsigned cell_noise(Cell cell, int salt);

/* Draws themes/<theme>/<part>.svg. */
void theme_sprite(Gfx *gfx, Theme theme, const char *part, Rect box, SpriteStyle style);

/* The frame and the floor, with its ice and its pipes, which is painted once and cached. */
void tiles_draw_ground(Gfx *gfx, const Board *board, const Map *map);
/* Spikes, a conveyor or the sea; nothing for other tiles. `belt_travel` is in cells. */
void tile_draw_flat(Gfx *gfx, Tile tile, Rect cell, float belt_travel, float seconds);
/* What moves on that floor: a glint on ice, and the pull of a pipe or the lid of one that is shut.
 * Nothing for other cells. */
void tile_draw_motion(Gfx *gfx, const Map *map, Cell cell, Rect rect, bool is_shut, float seconds);
/* Ice with a bank all round, or a pipe of a pair from 1, as for an icon. Nothing for other tiles.
 */
void tile_draw_sample(Gfx *gfx, Theme theme, Tile tile, int pair, Rect cell);
/* For a still map: the item that it places on a cell, if any. One inside wood is a small badge. */
void tile_draw_placed_item(Gfx *gfx, const Map *map, Cell cell, Rect rect);

/* Which of the theme's stones or crates stands there. A map's mirror images match. */
int tile_variant(const Map *map, Tile tile, Cell cell);
/* Nothing unless tile_stands. */
void tile_draw_standing(Gfx *gfx, Theme theme, Tile tile, int variant, Rect cell,
                        SpriteStyle style);

#endif
