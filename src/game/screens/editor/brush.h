/* What the editor does to a map: one dab of a brush, repeated by the chosen symmetry, and changes
 * of size. Nothing here remembers anything; draft.h adds undo. */
#ifndef SOAK_EDITOR_BRUSH_H
#define SOAK_EDITOR_BRUSH_H

#include "core/sim/maps/map.h"

typedef enum {
    SYMMETRY_NONE,
    SYMMETRY_LEFT_RIGHT,
    SYMMETRY_TOP_BOTTOM,
    SYMMETRY_FOUR_WAY,
    SYMMETRY_HALF_TURN,
    SYMMETRY_COUNT
} Symmetry;

typedef enum { BRUSH_TILE, BRUSH_SPAWN, BRUSH_PATH, BRUSH_NO_PATH } BrushKind;

typedef struct {
    BrushKind kind;
    int value; /* a Tile, or a spawn from 0 */
} Brush;

/* A cell, and the brush as it looks from there. */
typedef struct {
    Cell cell;
    Brush brush;
} BrushSpot;

enum { MAX_DABS = 4 };

/* The dab itself and then its images, each on a cell of its own. Conveyors turn with the image.
 * The image of a spawn is its partner (1 and 2, 3 and 4...), and four-way symmetry places a whole
 * four (1 to 4, or 5 to 8) with partners in opposite corners. Returns how many there are. */
int brush_dabs(const Map *map, Symmetry symmetry, BrushSpot dab, BrushSpot dabs[MAX_DABS]);
/* False, and no change, if the ground's paths would become more than a map can hold. */
bool brush_paint(Map *map, Symmetry symmetry, BrushSpot dab);
/* Whether the dab, or one of its images, would put a tile where a spawn is. */
bool brush_covers_spawn(const Map *map, Symmetry symmetry, BrushSpot dab);
/* The brush that would paint what is on that cell. */
Brush brush_pick(const Map *map, Cell cell);

/* The fullest symmetry that the tiles have. */
Symmetry brush_find_symmetry(const Map *map);

/* Adds or removes columns and rows in the middle, so the corners and their spawns stay and a
 * mirrored map stays mirrored. The size is clamped to what can be played. */
void brush_resize(Map *map, int width, int height);

#endif
