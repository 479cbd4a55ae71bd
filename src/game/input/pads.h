/* The gamepads, plugged in at any time. Each keeps its number while others come and go, and one
 * that is plugged back in gets its old number, so players never change places. */
#ifndef SOAK_INPUT_PADS_H
#define SOAK_INPUT_PADS_H

#include "game/input/ui_event.h"

typedef struct {
    SDL_GameController *controller; /* NULL while unplugged */
    SDL_JoystickID instance;
    SDL_JoystickGUID model;
    SDL_GameControllerType type; /* which says what is printed on its buttons */
    bool is_awaited; /* a seat in the match needs it, so the next new gamepad becomes this one */
    int axes[2];
    Direction stick;
} Pad;

/* All zeros is none. */
typedef struct {
    Pad list[PAD_COUNT];
    UiAction held; /* the direction that repeats in menus */
    int held_by, held_ticks;
    int last_used;
} Pads;

/* Reads `event->sdl`, and if that is a gamepad's, fills in the rest of the event. */
void pads_read(Pads *pads, UiEvent *event);
/* Call once a tick. Now and then it fills in a repeat of the direction held, and returns true. */
bool pads_repeat(Pads *pads, UiEvent *event);
void pads_stop_repeat(Pads *pads);
bool pads_is_plugged(const Pads *pads, int pad);
/* The one whose labels a hint for nobody in particular shows: the last used, if it is still there.
 */
int pads_foremost(const Pads *pads);
/* `strength` is 0 to 1. */
void pads_rumble(const Pads *pads, int pad, float strength, int milliseconds);
void pads_close(Pads *pads);

/* Where a stick points. It takes more to leave the centre, or to turn, than to stay as it was. */
Direction stick_direction(int x, int y, Direction before);

#endif
