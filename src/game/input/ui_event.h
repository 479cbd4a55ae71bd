/* One press, click or movement, in the words of menus, whichever device it came from. */
#ifndef SOAK_INPUT_UI_EVENT_H
#define SOAK_INPUT_UI_EVENT_H

#include "game/gfx/geometry.h"
#include "game/input/device.h"

#include <SDL.h>

typedef enum {
    UI_NONE, /* a key or button that menus have no use for, or any other SDL event */
    /* In the order of Direction. Arrows, WASD, the D-pad or the stick. */
    UI_UP,
    UI_RIGHT,
    UI_DOWN,
    UI_LEFT,
    UI_CONFIRM,  /* Enter, Space, A */
    UI_BACK,     /* Esc, B */
    UI_START,    /* Start */
    UI_PREVIOUS, /* Page Up, the left shoulder, the wheel */
    UI_NEXT,     /* Page Down, the right shoulder, the wheel */
    UI_EXTRA,    /* Delete, X */
    UI_SWITCH,   /* Tab, Y */
    UI_POINT,    /* the mouse moved */
    UI_CLICK,    /* its left button went down */
    UI_RELEASE,  /* and up */
} UiAction;

typedef struct {
    UiAction action;
    bool is_repeat;       /* from a key or direction that is being held */
    int pad;              /* which gamepad, or NO_PAD */
    Vec2 point;           /* where the mouse is, on the canvas */
    ControlChange change; /* what it means in a match */
    const SDL_Event *sdl; /* what it was made from; never NULL */
} UiEvent;

/* The key that has just gone down, or SDL_SCANCODE_UNKNOWN. */
static inline SDL_Scancode ui_event_key(const UiEvent *event)
{
    return event->sdl->type == SDL_KEYDOWN && !event->is_repeat ? event->sdl->key.keysym.scancode
                                                                : SDL_SCANCODE_UNKNOWN;
}

/* What a key does in menus, whatever it is bound to in a match. */
UiAction ui_action_of_key(SDL_Scancode key);
UiAction ui_action_of_button(int button);

#endif
