/* Turns what people press into one Input a seat a tick. The newest direction that is still held
 * wins, and a press counts for exactly one tick, however short or long it is. */
#ifndef SOAK_INPUT_CONTROLS_H
#define SOAK_INPUT_CONTROLS_H

#include "core/sim/input.h"
#include "game/input/bindings.h"
#include "game/input/held.h"

typedef struct {
    int devices[MAX_SEATS];   /* NO_DEVICE for a bot */
    int sole_typist;          /* the seat that has both main layouts to itself, or NO_SEAT */
    int sole_person;          /* the seat that any free device works, or NO_SEAT */
    Input pressed[MAX_SEATS]; /* since the last tick */
} Controls;

void controls_start(Controls *controls, const int devices[MAX_SEATS]);
/* Notes a press. Those that a menu takes never come here. */
void controls_press(Controls *controls, const Bindings *bindings, ControlChange change);
/* Fills in this tick's inputs, and forgets the presses. */
void controls_take(Controls *controls, const Held *held, Input inputs[MAX_SEATS]);
void controls_forget_presses(Controls *controls);

#endif
