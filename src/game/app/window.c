#include "game/app/window.h"

#include <SDL_image.h>
#include <stdio.h>
#include <string.h>

#define TITLE "Soakabout"

enum { ICON_SIZE = 128, BOX_COLUMNS = 60 };

static bool is_unseen_driver(const char *name)
{
    return name && (strcmp(name, "dummy") == 0 || strcmp(name, "offscreen") == 0 ||
                    strcmp(name, "evdev") == 0);
}

static bool start_sdl(const Options *options, Error *error)
{
    if (options->screenshot) {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    }
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    /* By name, since SDL before 2.24 has no macro for it. */
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    bool has_started = SDL_Init(SDL_INIT_VIDEO) == 0;
    /* With no display SDL falls back on a driver that shows nothing, and would run for ever. */
    bool was_asked_for = is_unseen_driver(SDL_getenv("SDL_VIDEODRIVER"));
    if (!has_started || (is_unseen_driver(SDL_GetCurrentVideoDriver()) && !was_asked_for)) {
        return error_set(error, ERROR_NO_DISPLAY, has_started ? "" : ": ",
                         has_started ? "" : SDL_GetError());
    }
    /* Or SDL would load OpenGL just to show the software renderer's frames. */
    const char *renderer = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    if (renderer && strcmp(renderer, "software") == 0 &&
        strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    /* It is on at first, and then an input method would take the keys. */
    SDL_StopTextInput();
    return true;
}

static SDL_Point opening_size(const App *app)
{
    if (app->options.window_width > 0) {
        return (SDL_Point){app->options.window_width, app->options.window_height};
    }
    if (app->options.screenshot) {
        return (SDL_Point){(int)CANVAS_WIDTH, (int)CANVAS_HEIGHT};
    }
    SDL_Point size = {app->settings.window_width, app->settings.window_height};
    SDL_Rect desktop;
    if (!is_unseen_driver(SDL_GetCurrentVideoDriver()) &&
        SDL_GetDisplayUsableBounds(0, &desktop) == 0) {
        size = (SDL_Point){int_min(size.x, desktop.w), int_min(size.y, desktop.h)};
    }
    return size;
}

static void set_icon(const App *app)
{
    char path[PATH_SIZE];
    path_join(path, app->assets_dir, "sprites/ui/icon.svg");
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    SDL_Surface *icon = file ? IMG_LoadSizedSVG_RW(file, ICON_SIZE, ICON_SIZE) : NULL;
    if (icon) {
        SDL_SetWindowIcon(app->window, icon);
        SDL_FreeSurface(icon);
    } else {
        fprintf(stderr, GAME_PROGRAM ": %s: cannot load the icon\n", path);
    }
    if (file) {
        SDL_RWclose(file);
    }
}

bool window_open(App *app, Error *error)
{
    if (!start_sdl(&app->options, error)) {
        return false;
    }
    SDL_Point size = opening_size(app);
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
    bool is_remembered = app->settings.fullscreen && app->options.window_width == 0;
    if ((app->options.fullscreen || is_remembered) && !app->options.screenshot) {
        flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    }
    app->window = SDL_CreateWindow(TITLE, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                                   size.y, flags);
    if (!app->window) {
        return error_set(error, ERROR_NO_WINDOW, SDL_GetError());
    }
    app->renderer = SDL_CreateRenderer(app->window, -1, SDL_RENDERER_PRESENTVSYNC);
    app->renderer = app->renderer ? app->renderer : SDL_CreateRenderer(app->window, -1, 0);
    if (!app->renderer) {
        return error_set(error, ERROR_NO_RENDERER, SDL_GetError());
    }
    app->gfx = gfx_create(app->renderer, app->assets_dir, error);
    if (!app->gfx) {
        return false;
    }
    SDL_SetWindowMinimumSize(app->window, WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT);
    set_icon(app);
    SDL_ShowWindow(app->window);
    return true;
}

void window_close(App *app)
{
    if (app->gfx) {
        gfx_destroy(app->gfx);
    }
    if (app->renderer) {
        SDL_DestroyRenderer(app->renderer);
    }
    if (app->window) {
        SDL_DestroyWindow(app->window);
    }
    SDL_Quit();
}

bool window_is_fullscreen(const App *app)
{
    return (SDL_GetWindowFlags(app->window) & SDL_WINDOW_FULLSCREEN) != 0;
}

void window_set_fullscreen(App *app, bool is_fullscreen)
{
    SDL_SetWindowFullscreen(app->window, is_fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    app->settings.fullscreen = window_is_fullscreen(app);
}

static bool is_fullscreen_key(const SDL_Keysym *key)
{
    bool is_enter = key->scancode == SDL_SCANCODE_RETURN || key->scancode == SDL_SCANCODE_KP_ENTER;
    return key->scancode == SDL_SCANCODE_F11 || (is_enter && (key->mod & KMOD_ALT));
}

static void remember_size(App *app, const SDL_WindowEvent *resize)
{
    Uint32 stretched = SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED;
    if (app->options.window_width == 0 && !(SDL_GetWindowFlags(app->window) & stretched)) {
        app->settings.window_width = int_clamp(resize->data1, WINDOW_MIN_WIDTH, WINDOW_MAX_SIZE);
        app->settings.window_height = int_clamp(resize->data2, WINDOW_MIN_HEIGHT, WINDOW_MAX_SIZE);
    }
}

bool window_handle(App *app, const SDL_Event *event)
{
    if (event->type == SDL_KEYDOWN && is_fullscreen_key(&event->key.keysym)) {
        if (!event->key.repeat) {
            window_set_fullscreen(app, !window_is_fullscreen(app));
        }
        return true;
    }
    if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET) {
        gfx_reset(app->gfx);
        transition_stop(&app->transition);
        return true;
    }
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_RESIZED) {
        remember_size(app, &event->window);
        app_trace(app, "window %dx%d", event->window.data1, event->window.data2);
    }
    return false;
}

/* On X11 the box is as wide as its longest line, even if the screen is not. */
static Phrase in_short_lines(const char *text)
{
    Phrase lines = phrase_of(text);
    for (int i = 0, start = 0; lines.text[i] != '\0'; i++) {
        if (lines.text[i] == ' ' && i - start > BOX_COLUMNS) {
            lines.text[i] = '\n';
            start = i;
        }
    }
    return lines;
}

void window_show_failure(const char *text)
{
    if (!is_unseen_driver(SDL_getenv("SDL_VIDEODRIVER")) &&
        !is_unseen_driver(SDL_GetCurrentVideoDriver())) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, TITLE, in_short_lines(text).text, NULL);
    }
}
