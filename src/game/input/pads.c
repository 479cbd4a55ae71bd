#include "game/input/pads.h"

#include <string.h>

enum { STICK_ENGAGE = 14000, STICK_RELEASE = 10000, STICK_TURN_MARGIN = 3000 };
enum { REPEAT_DELAY_TICKS = 24, REPEAT_TICKS = 7, SOURCE_STICK = SDL_CONTROLLER_BUTTON_MAX };

Direction stick_direction(int x, int y, Direction before)
{
    int farthest = int_max(int_abs(x), int_abs(y));
    int along = x * direction_dx(before) + y * direction_dy(before);
    if (along >= STICK_RELEASE && along + STICK_TURN_MARGIN >= farthest) {
        return before;
    }
    if (farthest < STICK_ENGAGE) {
        return DIR_NONE;
    }
    if (int_abs(x) > int_abs(y)) {
        return x > 0 ? DIR_RIGHT : DIR_LEFT;
    }
    return y > 0 ? DIR_DOWN : DIR_UP;
}

static int find_pad(const Pads *pads, SDL_JoystickID instance)
{
    for (int pad = 0; pad < PAD_COUNT; pad++) {
        if (pads->list[pad].controller && pads->list[pad].instance == instance) {
            return pad;
        }
    }
    return NO_PAD;
}

static int best_free_number(const Pads *pads, SDL_JoystickGUID model)
{
    int best = NO_PAD;
    int best_claim = -1;
    for (int number = 0; number < PAD_COUNT; number++) {
        const Pad *pad = &pads->list[number];
        int claim = 2 * pad->is_awaited + (memcmp(&pad->model, &model, sizeof model) == 0);
        if (!pad->controller && claim > best_claim) {
            best = number;
            best_claim = claim;
        }
    }
    return best;
}

static int plug(Pads *pads, int index)
{
    SDL_JoystickID instance = SDL_JoystickGetDeviceInstanceID(index);
    SDL_JoystickGUID model = SDL_JoystickGetDeviceGUID(index);
    int number = best_free_number(pads, model);
    if (number == NO_PAD || find_pad(pads, instance) != NO_PAD) {
        return NO_PAD;
    }
    SDL_GameController *controller = SDL_GameControllerOpen(index);
    if (!controller) {
        return NO_PAD;
    }
    SDL_GameControllerSetPlayerIndex(controller, number);
    Pad *pad = &pads->list[number];
    *pad = (Pad){.controller = controller,
                 .instance = instance,
                 .model = model,
                 .type = SDL_GameControllerGetType(controller),
                 .is_awaited = pad->is_awaited};
    return number;
}

static void unplug(Pads *pads, int pad)
{
    if (pads_is_plugged(pads, pad)) {
        SDL_GameControllerClose(pads->list[pad].controller);
        pads->list[pad].controller = NULL;
        pads_stop_repeat(pads);
    }
}

static Control control_of_action(UiAction action)
{
    if (action <= UI_LEFT) {
        return (Control)action;
    }
    if (action == UI_CONFIRM) {
        return CONTROL_DROP;
    }
    return action == UI_BACK || action == UI_EXTRA ? CONTROL_USE : CONTROL_NONE;
}

static void report(Pads *pads, UiEvent *event, int source, UiAction action)
{
    event->action = action;
    event->change = (ControlChange){device_of_pad(event->pad), source, control_of_action(action)};
    pads->held = control_is_direction(event->change.control) ? action : UI_NONE;
    pads->held_by = event->pad;
    pads->held_ticks = 0;
    pads->last_used = event->pad;
}

static void move_stick(Pads *pads, UiEvent *event, const SDL_ControllerAxisEvent *motion)
{
    Pad *pad = &pads->list[event->pad];
    pad->axes[motion->axis] = motion->value;
    Direction stick = stick_direction(pad->axes[0], pad->axes[1], pad->stick);
    if (stick != pad->stick) {
        pad->stick = stick;
        report(pads, event, SOURCE_STICK, (UiAction)stick);
    }
}

void pads_read(Pads *pads, UiEvent *event)
{
    const SDL_Event *sdl = event->sdl;
    if (sdl->type == SDL_CONTROLLERDEVICEADDED) {
        event->pad = plug(pads, sdl->cdevice.which);
    } else if (sdl->type == SDL_CONTROLLERDEVICEREMOVED) {
        event->pad = find_pad(pads, sdl->cdevice.which);
        unplug(pads, event->pad);
    } else if (sdl->type == SDL_CONTROLLERAXISMOTION) {
        event->pad = find_pad(pads, sdl->caxis.which);
        if (event->pad != NO_PAD && sdl->caxis.axis <= SDL_CONTROLLER_AXIS_LEFTY) {
            move_stick(pads, event, &sdl->caxis);
        }
    } else if (sdl->type == SDL_CONTROLLERBUTTONDOWN || sdl->type == SDL_CONTROLLERBUTTONUP) {
        event->pad = find_pad(pads, sdl->cbutton.which);
        bool is_down = sdl->type == SDL_CONTROLLERBUTTONDOWN;
        if (event->pad != NO_PAD) {
            report(pads, event, sdl->cbutton.button,
                   is_down ? ui_action_of_button(sdl->cbutton.button) : UI_NONE);
        }
    }
}

bool pads_repeat(Pads *pads, UiEvent *event)
{
    if (pads->held == UI_NONE || ++pads->held_ticks < REPEAT_DELAY_TICKS) {
        return false;
    }
    pads->held_ticks -= REPEAT_TICKS;
    event->action = pads->held;
    event->pad = pads->held_by;
    event->is_repeat = true;
    return true;
}

void pads_stop_repeat(Pads *pads)
{
    pads->held = UI_NONE;
}

bool pads_is_plugged(const Pads *pads, int pad)
{
    return pad != NO_PAD && pads->list[pad].controller != NULL;
}

int pads_foremost(const Pads *pads)
{
    for (int i = 0; i < PAD_COUNT; i++) {
        int pad = (pads->last_used + i) % PAD_COUNT;
        if (pads_is_plugged(pads, pad)) {
            return pad;
        }
    }
    return pads->last_used;
}

void pads_rumble(const Pads *pads, int pad, float strength, int milliseconds)
{
    if (pads_is_plugged(pads, pad)) {
        Uint16 level = (Uint16)(strength * 0xffff);
        SDL_GameControllerRumble(pads->list[pad].controller, level, level, (Uint32)milliseconds);
    }
}

void pads_close(Pads *pads)
{
    for (int pad = 0; pad < PAD_COUNT; pad++) {
        unplug(pads, pad);
    }
}
