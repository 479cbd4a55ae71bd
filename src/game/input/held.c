#include "game/input/held.h"

static bool lets_go_of(const UiEvent *event, ControlChange held)
{
    const SDL_Event *sdl = event->sdl;
    if (device_is_pad(held.device)) {
        return sdl->type == SDL_CONTROLLERDEVICEREMOVED
                   ? event->pad == device_pad(held.device)
                   : event->change.device == held.device && event->change.source == held.source;
    }
    if (sdl->type == SDL_WINDOWEVENT) {
        return sdl->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    }
    /* By the key alone, since it may have been rebound while it was down. */
    return (sdl->type == SDL_KEYUP || sdl->type == SDL_KEYDOWN) && !event->is_repeat &&
           (int)sdl->key.keysym.scancode == held.source;
}

void held_follow(Held *held, const UiEvent *event)
{
    int kept = 0;
    for (int i = 0; i < held->count; i++) {
        if (!lets_go_of(event, held->list[i])) {
            held->list[kept++] = held->list[i];
        }
    }
    held->count = kept;
    if (control_is_direction(event->change.control) && held->count < MAX_HELD) {
        held->list[held->count++] = event->change;
    }
}
