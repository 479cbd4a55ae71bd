/* Measures and rasterises one line of UTF-8. Each character comes from the first font that has
 * it, or from glyphs.h, and a font is opened only when a character needs it. */
#ifndef SOAK_GFX_FONTS_H
#define SOAK_GFX_FONTS_H

#include "core/base/error.h"

#include <SDL.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Fonts Fonts;

/* Lines are cut to this many bytes, less one. */
enum { MAX_LINE_BYTES = 512 };

/* Returns NULL, and names the package to install, if there is no font. Borrows `assets_dir`. */
Fonts *fonts_open(const char *assets_dir, Error *error);
void fonts_close(Fonts *fonts);

/* In ems. */
float fonts_width(Fonts *fonts, const char *text, size_t length);

/* White text, `size` pixels to the em, or only its outline if `outline` is above 0. The middle of
 * the text and of its capitals is the middle of the surface, either way. */
SDL_Surface *fonts_render(Fonts *fonts, const char *text, float size, int outline);

/* Decodes the character at the start of a non-empty string and returns its length in bytes. A
 * broken sequence reads as U+FFFD. */
size_t fonts_next_character(const char *text, uint32_t *character);

#endif
