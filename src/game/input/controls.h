/* Turns what people press into one Input a seat a tick. The newest direction that is still held
 * wins, and a press counts for exactly one tick, however short or long it is. */
#ifndef SOAK_INPUT_CONTROLS_H
#define SOAK_INPUT_CONTROLS_H

#include "core/sim/input.h"
#include "game/input/device.h"

enum { MAX_HELD = 16 };

typedef struct {
    ControlChange held[MAX_HELD]; /* directions, the newest last */
    int held_count;
    Input pressed; /* since the last tick */
} SeatControls;

typedef struct {
    int devices[MAX_SEATS]; /* NO_DEVICE for a bot */
    int sole_typist;        /* the seat that has both main layouts to itself, or NO_SEAT */
    int sole_person;        /* the seat that any gamepad works, or NO_SEAT */
    SeatControls seats[MAX_SEATS];
} Controls;

void controls_start(Controls *controls, const int devices[MAX_SEATS]);
void controls_change(Controls *controls, ControlChange change);
/* Fills in this tick's inputs, and forgets the presses. */
void controls_take(Controls *controls, Input inputs[MAX_SEATS]);
void controls_release_all(Controls *controls);

#endif
