#include "game/gfx/glyphs.h"

#include "game/gfx/atlas.h"
#include "game/gfx/geometry.h"

#include <math.h>

enum { CROSS = 0x2715, CIRCLE = 0x25cb, SQUARE = 0x25a1, TRIANGLE = 0x25b3 };

#define HALF_STROKE 0.065f

bool glyph_is_drawn(uint32_t character)
{
    return character == CROSS || character == CIRCLE || character == SQUARE ||
           character == TRIANGLE;
}

/* In ems, from the middle of the stroke. Every shape is the same on its left and right. */
static float distance_to_stroke(uint32_t character, float x, float y)
{
    x = fabsf(x);
    switch (character) {
    case CROSS: {
        float along = fminf((x + fabsf(y)) / 2, 0.32f);
        return hypotf(x - along, fabsf(y) - along);
    }
    case CIRCLE:
        return fabsf(hypotf(x, y) - 0.36f);
    case SQUARE:
        return fabsf(fmaxf(x, fabsf(y)) - 0.32f);
    default:
        y -= 0.1f;
        return fabsf(fmaxf(y, 0.866f * x - 0.5f * y) - 0.21f);
    }
}

SDL_Surface *glyph_render(uint32_t character, int size, int outline)
{
    int side = size + 2 * outline;
    float em = (float)size;
    float first = 0.5f - (float)side / 2;
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; surface && y < side; y++) {
        for (int x = 0; x < side; x++) {
            float distance =
                distance_to_stroke(character, (first + (float)x) / em, (first + (float)y) / em);
            float coverage = clamp01(0.5f + (float)outline + (HALF_STROKE - distance) * em);
            surface_row(surface, y)[x] = (uint32_t)lroundf(coverage * 255) << 24 | 0xffffffu;
        }
    }
    return surface;
}
