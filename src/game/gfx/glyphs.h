/* Characters that the game draws itself, since few fonts have them all and none as a set: the four
 * shapes on a PlayStation gamepad. They may stand in any text, and each is one em wide. */
#ifndef SOAK_GFX_GLYPHS_H
#define SOAK_GFX_GLYPHS_H

#include <SDL.h>
#include <stdbool.h>

#define GLYPH_CROSS "\xe2\x9c\x95"
#define GLYPH_CIRCLE "\xe2\x97\x8b"
#define GLYPH_SQUARE "\xe2\x96\xa1"
#define GLYPH_TRIANGLE "\xe2\x96\xb3"

bool glyph_is_drawn(uint32_t character);
/* White, in the middle of a square of `size + 2 * outline` pixels, and swollen by `outline`. NULL
 * if out of memory. */
SDL_Surface *glyph_render(uint32_t character, int size, int outline);

#endif
