#include "game/app/screen.h"

#include "game/app/app.h"

#include <stdlib.h>

void *screen_push(App *app, const ScreenType *type, size_t size)
{
    ScreenStack *stack = &app->screens;
    size_t list_size = (size_t)(stack->made_count + 1) * sizeof(Screen *);
    stack->made = (Screen **)memory_or_exit(realloc((void *)stack->made, list_size));
    Screen *screen = memory_or_exit(calloc(1, size));
    *screen = (Screen){type, stack->top, 0};
    stack->made[stack->made_count++] = screen;
    stack->top = screen;
    SDL_StopTextInput();
    return screen;
}

void screen_open(App *app, ScreenName name, ScreenRequest request)
{
    app->routes[name](app, request);
}

static bool is_open(const ScreenStack *stack, const Screen *screen)
{
    const Screen *open = stack->top;
    while (open && open != screen) {
        open = open->below;
    }
    return open != NULL;
}

void screen_close(App *app, Screen *screen)
{
    if (is_open(&app->screens, screen)) {
        app->screens.top = screen->below;
        SDL_StopTextInput();
    }
}

void screen_close_above(App *app, const Screen *screen)
{
    while (is_open(&app->screens, screen) && app->screens.top != screen) {
        screen_close(app, app->screens.top);
    }
}

void screen_end_click(App *app)
{
    app->screens.is_click_over = true;
}

void screens_deliver(App *app, const UiEvent *event)
{
    ScreenStack *stack = &app->screens;
    if (event->sdl->type == SDL_MOUSEBUTTONDOWN) {
        if (stack->is_click_over && event->sdl->button.clicks > 1) {
            return;
        }
        stack->is_click_over = false;
    }
    if (stack->top && stack->top->type->event) {
        stack->top->type->event(stack->top, app, event);
    }
}

void screens_tick_covered(App *app)
{
    for (Screen *screen = app->screens.top ? app->screens.top->below : NULL; screen;
         screen = screen->below) {
        if (screen->type->tick_covered) {
            screen->type->tick_covered(screen, app);
        }
    }
    screens_settle(app);
}

Screen *screen_top(const App *app)
{
    return app->screens.top;
}

static const Screen *under_overlays(const Screen *screen)
{
    while (screen && screen->type->is_overlay) {
        screen = screen->below;
    }
    return screen;
}

void screens_draw(App *app, Screen *top)
{
    if (top->type->is_overlay && top->below) {
        screens_draw(app, top->below);
    }
    top->type->draw(top, app);
}

/* The newest go first, since a screen may borrow from the one below it. */
static void destroy_closed(App *app)
{
    ScreenStack *stack = &app->screens;
    for (int i = stack->made_count - 1; i >= 0; i--) {
        Screen *screen = stack->made[i];
        if (is_open(stack, screen)) {
            continue;
        }
        stack->made_count--;
        for (int later = i; later < stack->made_count; later++) {
            stack->made[later] = stack->made[later + 1];
        }
        if (screen->type->destroy) {
            screen->type->destroy(screen, app);
        }
        free(screen);
    }
}

static bool is_below(const Screen *screen, const Screen *top)
{
    for (; top; top = top->below) {
        if (top->below == screen) {
            return true;
        }
    }
    return false;
}

void screens_settle(App *app)
{
    ScreenStack *stack = &app->screens;
    while (stack->top != stack->settled) {
        Screen *before = stack->settled;
        Screen *top = stack->top;
        bool is_uncovered = top && is_below(top, before);
        if (before && top && app->frames > 0 && under_overlays(before) != under_overlays(top)) {
            gfx_begin_frame(app->gfx);
            screens_draw(app, before);
            transition_start(&app->transition, app->renderer);
        }
        if ((before && before->type->is_overlay) || (top && top->type->is_overlay)) {
            screen_end_click(app);
        }
        stack->settled = top;
        destroy_closed(app);
        pads_stop_repeat(&app->pads);
        notices_dismiss_old(&app->notices);
        app_save_settings(app);
        app_trace(app, "screen %s", top ? top->type->name : "none");
        if (is_uncovered && top->type->resume) {
            top->type->resume(top, app);
        }
    }
    destroy_closed(app);
}

bool screens_may_quit(App *app)
{
    for (Screen *screen = app->screens.top; screen; screen = screen->below) {
        if (screen->type->may_quit && !screen->type->may_quit(screen, app)) {
            return false;
        }
    }
    return true;
}
