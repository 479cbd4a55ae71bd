#include "game/input/controls.h"

#include <string.h>

void controls_start(Controls *controls, const int devices[MAX_SEATS])
{
    *controls = (Controls){.sole_typist = NO_SEAT, .sole_person = NO_SEAT};
    int people = 0;
    int typists = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        controls->devices[seat] = devices[seat];
        if (devices[seat] != NO_DEVICE) {
            controls->sole_person = people++ == 0 ? seat : NO_SEAT;
        }
        if (devices[seat] == LAYOUT_LEFT || devices[seat] == LAYOUT_RIGHT) {
            controls->sole_typist = typists++ == 0 ? seat : NO_SEAT;
        }
    }
    if (people == 1) {
        controls->sole_typist = controls->sole_person;
    }
}

/* Whose the device is, or NO_SEAT. */
static int seat_of(const Controls *controls, int device)
{
    for (int seat = 0; seat < MAX_SEATS && device != NO_DEVICE; seat++) {
        if (controls->devices[seat] == device) {
            return seat;
        }
    }
    if (device == LAYOUT_LEFT || device == LAYOUT_RIGHT) {
        return controls->sole_typist;
    }
    return device != NO_DEVICE ? controls->sole_person : NO_SEAT;
}

void controls_press(Controls *controls, const Bindings *bindings, ControlChange change)
{
    int seat = seat_of(controls, change.device);
    if (seat == NO_SEAT) {
        return;
    }
    if (seat == controls->sole_typist && change.device == LAYOUT_RIGHT &&
        change.control == CONTROL_DROP && bindings_enter_uses_alone(bindings)) {
        change.control = CONTROL_USE;
    }
    Input *pressed = &controls->pressed[seat];
    if (control_is_direction(change.control)) {
        pressed->move = (uint8_t)change.control;
    }
    pressed->drop = pressed->drop || change.control == CONTROL_DROP;
    pressed->use = pressed->use || change.control == CONTROL_USE;
}

void controls_take(Controls *controls, const Held *held, Input inputs[MAX_SEATS])
{
    memcpy(inputs, controls->pressed, sizeof controls->pressed);
    for (int i = held->count - 1; i >= 0; i--) {
        int seat = seat_of(controls, held->list[i].device);
        if (seat != NO_SEAT && inputs[seat].move == DIR_NONE) {
            inputs[seat].move = (uint8_t)held->list[i].control;
        }
    }
    controls_forget_presses(controls);
}

void controls_forget_presses(Controls *controls)
{
    memset(controls->pressed, 0, sizeof controls->pressed);
}
