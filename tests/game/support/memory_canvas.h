/* A canvas over a surface in memory, with the game's real sprites and fonts, whose pixels a test
 * can read. */
#ifndef SOAK_SUPPORT_MEMORY_CANVAS_H
#define SOAK_SUPPORT_MEMORY_CANVAS_H

#include "game/gfx/gfx.h"

typedef struct {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    Gfx *gfx;
} MemoryCanvas;

/* The size is in pixels. It starts black. */
MemoryCanvas canvas_open(int width, int height);
void canvas_close(MemoryCanvas *canvas);
/* Starts a new, black frame. */
void canvas_wipe(const MemoryCanvas *canvas);

Color canvas_pixel(const MemoryCanvas *canvas, int x, int y);
/* The smallest rectangle that holds every pixel that is not black; empty if there is none. */
SDL_Rect canvas_painted(const MemoryCanvas *canvas);
uint64_t canvas_hash(const MemoryCanvas *canvas);

#endif
