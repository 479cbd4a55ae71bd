/* A canvas over a surface in memory, with the game's real sprites and fonts, whose pixels a test
 * can read. */
#ifndef SOAK_SUPPORT_EASEL_H
#define SOAK_SUPPORT_EASEL_H

#include "game/gfx/gfx.h"

typedef struct {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    Gfx *gfx;
} Easel;

/* The size is in pixels. It starts black. */
Easel easel_open(int width, int height);
void easel_close(Easel *easel);
/* Starts a new, black frame. */
void easel_wipe(const Easel *easel);

Color easel_pixel(const Easel *easel, int x, int y);
/* The smallest rectangle that holds every pixel that is not black; empty if there is none. */
SDL_Rect easel_painted(const Easel *easel);
uint64_t easel_hash(const Easel *easel);

#endif
