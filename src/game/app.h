/* What every screen shares: the canvas, sound, words, settings, maps and input devices. */
#ifndef SOAK_GAME_APP_H
#define SOAK_GAME_APP_H

#include "game/audio/audio.h"
#include "game/gfx/gfx.h"
#include "game/lang.h"
#include "game/screen.h"

struct App {
    SDL_Window *window;
    Gfx *gfx;
    Audio *audio;
    Lang *lang;
    const char *assets_dir;
    const char *data_dir;
    float seconds;  /* since launch, for animation */
    float fraction; /* how far the frame being drawn is past the last tick, 0 to 1 */
};

/* Shows a text, already translated, at the top of the window for a few seconds. */
void app_notice(App *app, const char *text);
/* With --verbose, prints a line to standard output. */
void app_trace(const App *app, const char *format, ...) PRINTF_LIKE(2, 3);
/* Ends the game without asking any screen. */
void app_quit(App *app);

#endif
