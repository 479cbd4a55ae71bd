/* The transition between screens: a wave rises over a picture of the old one and leaves the new
 * one behind it. The new screen is live from the start, so no press is ever lost to it. */
#ifndef SOAK_UI_TRANSITION_H
#define SOAK_UI_TRANSITION_H

#include "game/gfx/gfx.h"

enum { TRANSITION_TICKS = 26 };

/* All zeros is none. */
typedef struct {
    SDL_Texture *picture;
    SDL_Point size;
    int age;
} Transition;

/* Takes what has just been drawn as the old screen. If that fails, there is simply no wave. */
void transition_start(Transition *transition, SDL_Renderer *renderer);
void transition_stop(Transition *transition);
void transition_tick(Transition *transition);
void transition_draw(const Transition *transition, Gfx *gfx, SDL_Renderer *renderer,
                     float fraction);

#endif
