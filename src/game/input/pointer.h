/* Tells a hand that moves the mouse from a window that comes, goes or moves under a still pointer.
 * SDL reports motion for both. */
#ifndef SOAK_INPUT_POINTER_H
#define SOAK_INPUT_POINTER_H

#include <SDL.h>
#include <stdbool.h>

typedef struct {
    SDL_Point at;  /* in the window */
    bool is_stale; /* so the next motion only says where the pointer is */
} Pointer;

/* Call with every event. Returns whether it is motion that no hand made. */
bool pointer_is_idle_motion(Pointer *pointer, const SDL_Event *event);

#endif
