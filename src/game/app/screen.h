/* A screen is one page of the game. The app keeps a stack of them, and the top one gets the input
 * and the ticks. Each kind is a struct whose first member is a Screen. */
#ifndef SOAK_APP_SCREEN_H
#define SOAK_APP_SCREEN_H

#include "game/input/ui_event.h"

typedef struct App App;
typedef struct Screen Screen;

/* Any function but `draw` may be NULL. */
typedef struct {
    const char *name;
    bool is_overlay; /* the screen below shows through, and no wave sweeps between them */
    /* Every SDL event comes here, with the action UI_NONE if menus have no use for it. */
    void (*event)(Screen *screen, App *app, const UiEvent *event);
    /* Sixty times a second. */
    void (*tick)(Screen *screen, App *app);
    /* The same while another screen is on top, for what cannot wait: a room, or a match in one. */
    void (*tick_covered)(Screen *screen, App *app);
    void (*draw)(Screen *screen, App *app);
    /* The screen above it has closed. */
    void (*resume)(Screen *screen, App *app);
    /* Asked of the whole stack when the window is to close; false keeps it open. */
    bool (*may_quit)(Screen *screen, App *app);
    /* Frees what the screen holds, though not the screen itself. Also runs at exit. */
    void (*destroy)(Screen *screen, App *app);
} ScreenType;

struct Screen {
    const ScreenType *type;
    Screen *below;
    int age; /* ticks spent on top */
};

/* Puts a new screen on top and returns its struct of `size` bytes, zeroed, for the caller to fill
 * in. Out of memory, it ends the program with a message. */
void *screen_push(App *app, const ScreenType *type, size_t size);
/* Closes a screen and all above it. Once the running callback has returned they are drawn a last
 * time, for the transition, and destroyed. So to replace a screen, close it and push another.
 * Closing the last one ends the game. */
void screen_close(App *app, Screen *screen);
void screen_close_above(App *app, const Screen *screen);
/* If the last click turns out to be the start of a double click, the rest of it goes to no screen.
 * This is so by itself whenever an overlay opens or closes. */
void screen_end_click(App *app);
/* NULL if there is none. */
Screen *screen_top(const App *app);

/* The rest is for the app alone. All zeros is an empty stack. */
typedef struct {
    Screen *top;
    Screen *settled; /* what was on top when the last callback began */
    Screen **made;   /* every screen not yet destroyed, the oldest first */
    int made_count;
    bool is_click_over; /* see screen_end_click */
} ScreenStack;

/* Hands an event to the top screen. */
void screens_deliver(App *app, const UiEvent *event);
/* Call after each callback: finishes what its pushes and closes began. */
void screens_settle(App *app);
/* Draws a screen, after those that show through it. */
void screens_draw(App *app, Screen *top);
void screens_tick_covered(App *app);
bool screens_may_quit(App *app);

#endif
