/* The window and its renderer: opening them, fullscreen, and what happens to them. */
#ifndef SOAK_APP_WINDOW_H
#define SOAK_APP_WINDOW_H

#include "game/app/app.h"

/* Starts SDL, and sets the app's window, renderer and canvas. */
bool window_open(App *app, Error *error);
void window_close(App *app);
/* Returns true if the event was for the window alone. */
bool window_handle(App *app, const SDL_Event *event);

bool window_is_fullscreen(const App *app);
/* Fills the desktop without changing the monitor's mode, and remembers the choice. */
void window_set_fullscreen(App *app, bool is_fullscreen);

/* A message box, for whoever started the game with no terminal. */
void window_show_failure(const char *text);

#endif
