#include "game/app/window_place.h"

/* This much of the window's top must show, for there to be something to drag it by. */
enum { GRIP_WIDTH = 100, GRIP_HEIGHT = 40 };

void window_place_remember(Settings *settings, SDL_Window *window)
{
    Uint32 flags = SDL_GetWindowFlags(window);
    if (flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED)) {
        return;
    }
    SDL_Rect rect;
    SDL_GetWindowPosition(window, &rect.x, &rect.y);
    SDL_GetWindowSize(window, &rect.w, &rect.h);
    if (flags & SDL_WINDOW_MAXIMIZED) {
        settings->window_state = WINDOW_MAXIMIZED;
        SDL_Point old_middle = {settings->window_x + settings->window_width / 2,
                                settings->window_y + settings->window_height / 2};
        /* Unless it has been sent to another screen. */
        if (SDL_PointInRect(&old_middle, &rect)) {
            return;
        }
    } else {
        settings->window_state = WINDOW_PLACED;
        settings->window_width = int_clamp(rect.w, WINDOW_MIN_WIDTH, WINDOW_MAX_SIZE);
        settings->window_height = int_clamp(rect.h, WINDOW_MIN_HEIGHT, WINDOW_MAX_SIZE);
    }
    settings->window_x = int_clamp(rect.x, -WINDOW_MAX_SIZE, WINDOW_MAX_SIZE);
    settings->window_y = int_clamp(rect.y, -WINDOW_MAX_SIZE, WINDOW_MAX_SIZE);
}

SDL_Rect window_place_choose(const Settings *settings, const SDL_Rect screens[], int count)
{
    SDL_Rect place = {SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, settings->window_width,
                      settings->window_height};
    SDL_Rect top = {settings->window_x, settings->window_y, place.w, GRIP_HEIGHT};
    int home = 0;
    int widest = GRIP_WIDTH - 1;
    for (int i = 0; i < count && settings->window_state != WINDOW_CENTRED; i++) {
        SDL_Rect seen;
        if (SDL_IntersectRect(&top, &screens[i], &seen) && seen.h == top.h && seen.w > widest) {
            home = i;
            widest = seen.w;
            place.x = top.x;
            place.y = top.y;
        }
    }
    if (count > 0) {
        place.w = int_min(place.w, screens[home].w);
        place.h = int_min(place.h, screens[home].h);
    }
    return place;
}
