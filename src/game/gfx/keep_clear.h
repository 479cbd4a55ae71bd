/* What nothing may be put over in this frame. Buttons and boards in play say so as they are drawn,
 * and whatever floats above every screen then looks for room between them. */
#ifndef SOAK_GFX_KEEP_CLEAR_H
#define SOAK_GFX_KEEP_CLEAR_H

#include "game/gfx/gfx.h"

void gfx_keep_clear(Gfx *gfx, Rect rect);
/* Whether it covers none of them. */
bool gfx_is_clear(const Gfx *gfx, Rect rect);
/* Moves the box to the highest place on the canvas that covers nothing, the middle for choice.
 * False, and the box as it was, if there is none. */
bool gfx_find_room(const Gfx *gfx, Rect *box);

#endif
