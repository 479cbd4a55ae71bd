#include "game/input/ui_event.h"

static const struct {
    UiAction action;
    SDL_GameControllerButton button;
    SDL_Scancode keys[3];
} ACTIONS[] = {
    {UI_UP, SDL_CONTROLLER_BUTTON_DPAD_UP, {SDL_SCANCODE_UP, SDL_SCANCODE_W}},
    {UI_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D}},
    {UI_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN, {SDL_SCANCODE_DOWN, SDL_SCANCODE_S}},
    {UI_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT, {SDL_SCANCODE_LEFT, SDL_SCANCODE_A}},
    {UI_CONFIRM,
     SDL_CONTROLLER_BUTTON_A,
     {SDL_SCANCODE_RETURN, SDL_SCANCODE_KP_ENTER, SDL_SCANCODE_SPACE}},
    {UI_BACK, SDL_CONTROLLER_BUTTON_B, {SDL_SCANCODE_ESCAPE}},
    {UI_START, SDL_CONTROLLER_BUTTON_START, {SDL_SCANCODE_UNKNOWN}},
    {UI_PREVIOUS, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, {SDL_SCANCODE_PAGEUP}},
    {UI_NEXT, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, {SDL_SCANCODE_PAGEDOWN}},
    {UI_EXTRA, SDL_CONTROLLER_BUTTON_X, {SDL_SCANCODE_DELETE, SDL_SCANCODE_BACKSPACE}},
    {UI_SWITCH, SDL_CONTROLLER_BUTTON_Y, {SDL_SCANCODE_TAB}},
};

UiAction ui_action_of_key(SDL_Scancode key)
{
    for (int i = 0; i < COUNT_OF(ACTIONS) && key != SDL_SCANCODE_UNKNOWN; i++) {
        for (int k = 0; k < COUNT_OF(ACTIONS[i].keys); k++) {
            if (ACTIONS[i].keys[k] == key) {
                return ACTIONS[i].action;
            }
        }
    }
    return UI_NONE;
}

UiAction ui_action_of_button(int button)
{
    for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
        if ((int)ACTIONS[i].button == button) {
            return ACTIONS[i].action;
        }
    }
    return UI_NONE;
}
