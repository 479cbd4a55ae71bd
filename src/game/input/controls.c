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
    return device_is_pad(device) ? controls->sole_person : NO_SEAT;
}

static void let_go(SeatControls *seat, ControlChange change)
{
    int kept = 0;
    for (int i = 0; i < seat->held_count; i++) {
        if (seat->held[i].device != change.device || seat->held[i].source != change.source) {
            seat->held[kept++] = seat->held[i];
        }
    }
    seat->held_count = kept;
}

void controls_change(Controls *controls, ControlChange change)
{
    int number = seat_of(controls, change.device);
    if (number == NO_SEAT) {
        return;
    }
    /* Alone, one drops with Space and uses with Enter, whichever hand moves. */
    if (number == controls->sole_typist && change.device == LAYOUT_RIGHT &&
        change.control == CONTROL_DROP) {
        change.control = CONTROL_USE;
    }
    SeatControls *seat = &controls->seats[number];
    let_go(seat, change);
    if (control_is_direction(change.control) && seat->held_count < MAX_HELD) {
        seat->held[seat->held_count++] = change;
        seat->pressed.move = (uint8_t)change.control;
    }
    seat->pressed.drop = seat->pressed.drop || change.control == CONTROL_DROP;
    seat->pressed.use = seat->pressed.use || change.control == CONTROL_USE;
}

void controls_take(Controls *controls, Input inputs[MAX_SEATS])
{
    for (int number = 0; number < MAX_SEATS; number++) {
        SeatControls *seat = &controls->seats[number];
        inputs[number] = seat->pressed;
        if (seat->pressed.move == DIR_NONE && seat->held_count > 0) {
            inputs[number].move = (uint8_t)seat->held[seat->held_count - 1].control;
        }
        seat->pressed = (Input){DIR_NONE, false, false};
    }
}

void controls_release_all(Controls *controls)
{
    memset(controls->seats, 0, sizeof controls->seats);
}
