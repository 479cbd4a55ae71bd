/* The directions that are being held on every device. The app follows them whichever screen is on
 * top, so a key let go under a menu does not stick, and one that is still down walks on. */
#ifndef SOAK_INPUT_HELD_H
#define SOAK_INPUT_HELD_H

#include "game/input/ui_event.h"

/* Each direction of each device, and each gamepad's stick. */
enum { MAX_HELD = 4 * DEVICE_COUNT + PAD_COUNT };

/* All zeros is none. */
typedef struct {
    ControlChange list[MAX_HELD]; /* the newest last */
    int count;
} Held;

/* Call with every event. */
void held_follow(Held *held, const UiEvent *event);

#endif
