#include "game/input/pointer.h"

static bool shifts_window_under_pointer(const SDL_WindowEvent *window)
{
    return window->event == SDL_WINDOWEVENT_ENTER || window->event == SDL_WINDOWEVENT_MOVED ||
           window->event == SDL_WINDOWEVENT_SIZE_CHANGED ||
           window->event == SDL_WINDOWEVENT_FOCUS_GAINED;
}

bool pointer_is_idle_motion(Pointer *pointer, const SDL_Event *event)
{
    if (event->type == SDL_WINDOWEVENT && shifts_window_under_pointer(&event->window)) {
        pointer->is_stale = true;
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        *pointer = (Pointer){{event->button.x, event->button.y}, false};
    } else if (event->type == SDL_MOUSEMOTION) {
        Pointer before = *pointer;
        *pointer = (Pointer){{event->motion.x, event->motion.y}, false};
        return before.is_stale || (before.at.x == pointer->at.x && before.at.y == pointer->at.y);
    }
    return false;
}
