/* SVG sprites. A name is a path under assets/sprites with no extension, such as "ui/logo". Each
 * size of a sprite is rasterised once, so animate with a style's stretch, not with the box. */
#ifndef SOAK_GFX_SPRITE_H
#define SOAK_GFX_SPRITE_H

#include "game/gfx/color.h"
#include "game/gfx/geometry.h"

typedef struct Gfx Gfx;

/* A standing sprite is this many times as tall as it is wide, with its cell at the bottom. */
#define SPRITE_TALLNESS 1.3f

enum { SPRITE_NAME_SIZE = 48 };

/* All zeros draws the sprite as it is. */
typedef struct {
    Color tint;        /* multiplies the sprite's colours */
    float fade;        /* 0 is solid, 1 is gone */
    Vec2 stretch;      /* 0.1 is a tenth larger, -1 is nothing */
    float angle;       /* degrees clockwise */
    Vec2 pivot;        /* what stretch and angle hold still, from the box's centre, in box sizes */
    bool flip;         /* mirrored left to right */
    int quarter_turns; /* clockwise, 0 to 3; unlike an angle, exact and free */
} SpriteStyle;

/* Draws the sprite as large as fits in the box, centred. */
void gfx_sprite(Gfx *gfx, const char *name, Rect box);
void gfx_sprite_styled(Gfx *gfx, const char *name, Rect box, SpriteStyle style);
/* The same, but fits only the painted part of the sprite, leaving out its empty margins. */
void gfx_icon(Gfx *gfx, const char *name, Rect box, SpriteStyle style);

#endif
