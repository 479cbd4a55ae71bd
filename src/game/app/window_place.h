/* Where the window was and how large, so that the next launch can put it back. */
#ifndef SOAK_APP_WINDOW_PLACE_H
#define SOAK_APP_WINDOW_PLACE_H

#include "game/config/settings.h"

/* Notes the window as it is now. A maximised one keeps the place and size to go back to. */
void window_place_remember(Settings *settings, SDL_Window *window);
/* Where to open, given the usable part of each screen. If the old place is on none of them, x and
 * y are SDL_WINDOWPOS_CENTERED. */
SDL_Rect window_place_choose(const Settings *settings, const SDL_Rect screens[], int count);

#endif
