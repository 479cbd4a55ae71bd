/* White, anti-aliased pictures of simple forms, tinted when they are drawn. They give smooth
 * edges on every renderer, the software one too. All sizes are in pixels. */
#ifndef SOAK_GFX_MASK_H
#define SOAK_GFX_MASK_H

#include "game/gfx/canvas.h"

enum { ARC_STEPS = 48 };

/* Filled when `thickness` is 0. Only the first `steps` of ARC_STEPS, from the top, are drawn. */
const Picture *mask_ellipse(Gfx *gfx, int width, int height, float thickness, int steps);
/* A square picture with the symbol at its centre, swollen on every side by `grow`. */
const Picture *mask_symbol(Gfx *gfx, Symbol symbol, int radius, float grow);

#endif
