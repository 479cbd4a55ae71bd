#include "game/ui/transition.h"

#include <math.h>

#define DEPTH 150.0f
#define CREST_RADIUS 62.0f
#define CREST_SPACING 92.0f
#define WATER 0x3aa7f7ffu

void transition_start(Transition *transition, SDL_Renderer *renderer)
{
    transition_stop(transition);
    SDL_GetRendererOutputSize(renderer, &transition->size.x, &transition->size.y);
    SDL_Surface *copy = SDL_CreateRGBSurfaceWithFormat(0, transition->size.x, transition->size.y,
                                                       32, SDL_PIXELFORMAT_RGB888);
    if (copy && SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB888, copy->pixels,
                                     copy->pitch) == 0) {
        transition->picture = SDL_CreateTextureFromSurface(renderer, copy);
    }
    SDL_FreeSurface(copy);
}

void transition_stop(Transition *transition)
{
    if (transition->picture) {
        SDL_DestroyTexture(transition->picture);
    }
    *transition = (Transition){0};
}

void transition_tick(Transition *transition)
{
    if (transition->picture && ++transition->age >= TRANSITION_TICKS) {
        transition_stop(transition);
    }
}

static void draw_crests(Gfx *gfx, Rect window, float y, float radius, float phase, Color color)
{
    for (int i = 0; (float)(i - 1) * CREST_SPACING < window.w; i++) {
        float x = window.x + (float)i * CREST_SPACING;
        gfx_circle(gfx, (Vec2){x, y + 20 * sinf(x * 0.011f + phase)}, radius, color);
    }
}

void transition_draw(const Transition *transition, Gfx *gfx, SDL_Renderer *renderer, float fraction)
{
    if (!transition->picture) {
        return;
    }
    Rect window = gfx_window_rect(gfx);
    float t = clamp01(((float)transition->age + fraction) / TRANSITION_TICKS);
    float reach = CREST_RADIUS + 30;
    float top = mixf(window.y + window.h + reach, window.y - DEPTH - reach, t);
    float uncovered = clamp01((top - window.y) / window.h);
    SDL_Rect old = {0, 0, transition->size.x, (int)ceilf(uncovered * (float)transition->size.y)};
    if (old.h > 0) {
        SDL_RenderCopy(renderer, transition->picture, &old, &old);
    }
    float phase = 7 * t;
    draw_crests(gfx, window, top - 10, CREST_RADIUS, phase, COLOR_WHITE);
    draw_crests(gfx, window, top + 4, CREST_RADIUS, phase, COLOR_FOAM);
    draw_crests(gfx, window, top + DEPTH + 8, CREST_RADIUS, -phase, COLOR_WHITE);
    draw_crests(gfx, window, top + 26, CREST_RADIUS, phase, WATER);
    draw_crests(gfx, window, top + DEPTH, CREST_RADIUS, -phase, WATER);
    gfx_rect(gfx, (Rect){window.x, top + 26, window.w, DEPTH - 26}, WATER);
    for (int i = 0; i < 24; i++) {
        Vec2 at = {window.x + window.w * fmodf((float)i * 0.755f, 1),
                   top + 30 + (DEPTH + 130) * fmodf((float)i * 0.57f, 1)};
        gfx_ring(gfx, at, (float)(7 + i % 3 * 4), 3, 0xffffffb0u);
    }
}
