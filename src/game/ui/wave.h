/* The transition between screens: a wave rises over a picture of the old one and leaves the new
 * one behind it. The new screen is live from the start, so no press is ever lost to it. */
#ifndef SOAK_UI_WAVE_H
#define SOAK_UI_WAVE_H

#include "game/gfx/gfx.h"

enum { WAVE_TICKS = 26 };

/* All zeros is none. */
typedef struct {
    SDL_Texture *picture;
    SDL_Point size;
    int age;
} ScreenWave;

/* Takes what has just been drawn as the old screen. If that fails, there is simply no wave. */
void wave_start(ScreenWave *wave, SDL_Renderer *renderer);
void wave_stop(ScreenWave *wave);
void wave_tick(ScreenWave *wave);
void wave_draw(const ScreenWave *wave, Gfx *gfx, SDL_Renderer *renderer, float fraction);

#endif
