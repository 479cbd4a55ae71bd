#include "game/loop.h"

#include "core/match/match.h"

enum { HIDDEN_NAP_MS = 50, USUAL_REFRESH_RATE = 60 };

static double clock_seconds(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static void handle_events(App *app)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        app_handle(app, &event);
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
            SDL_free(event.drop.file);
        }
    }
}

/* Where vsync works, presenting has used up the frame already and this does nothing. */
static void sleep_out_frame(const App *app, double started)
{
    SDL_DisplayMode mode;
    bool is_known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(app->window), &mode) == 0 &&
                    mode.refresh_rate > 0;
    double frame = 1.0 / (is_known ? mode.refresh_rate : USUAL_REFRESH_RATE);
    int milliseconds = (int)((started + frame - clock_seconds()) * 1000);
    if (milliseconds > 1) {
        SDL_Delay((Uint32)milliseconds);
    }
}

static void show_frame(App *app)
{
    app_draw(app);
    SDL_RenderPresent(app->renderer);
    if (app->frames == 1) {
        app_trace(app, "first frame");
        /* Not before now, since looking for gamepads can take longer than all the rest. */
        if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
            app_notice(app, LANG_FILL(app->lang, "notice.no-pads", SDL_GetError()).text);
        }
    }
}

void loop_run(App *app)
{
    double before = clock_seconds();
    while (screen_top(app)) {
        double now = clock_seconds();
        handle_events(app);
        if (SDL_GetWindowFlags(app->window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) {
            audio_play_music(app->audio, NULL, false);
            audio_update(app->audio);
            SDL_Delay(HIDDEN_NAP_MS);
        } else {
            app_advance(app, now - before);
            show_frame(app);
            audio_update(app->audio);
            sleep_out_frame(app, now);
        }
        before = now;
    }
}

ExitStatus loop_take_screenshot(App *app)
{
    const Options *options = &app->options;
    bool has_countdown = options->match.has_teams && options->at_tick > 0;
    for (int tick = has_countdown ? -COUNTDOWN_TICKS : 0; tick < options->at_tick; tick++) {
        app_tick(app);
    }
    app->fraction = 1;
    app_draw(app);
    if (!gfx_save_png(app->gfx, options->screenshot)) {
        Error error;
        error_set(&error, "cannot save the screenshot: %s", SDL_GetError());
        report_error(GAME_PROGRAM, options->screenshot, &error);
        return STATUS_FAILED;
    }
    return STATUS_OK;
}
