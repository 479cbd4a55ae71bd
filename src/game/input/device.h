/* What people play with: four layouts on the keyboard, then eight gamepads. */
#ifndef SOAK_INPUT_DEVICE_H
#define SOAK_INPUT_DEVICE_H

#include "core/sim/board/grid.h"

enum { LAYOUT_COUNT = 4, PAD_COUNT = 8, DEVICE_COUNT = LAYOUT_COUNT + PAD_COUNT };
enum { LAYOUT_LEFT, LAYOUT_RIGHT, NO_DEVICE = -1, NO_PAD = -1 };

/* The first five have the values of Direction. */
typedef enum {
    CONTROL_NONE,
    CONTROL_UP,
    CONTROL_RIGHT,
    CONTROL_DOWN,
    CONTROL_LEFT,
    CONTROL_DROP,
    CONTROL_USE,
    CONTROL_COUNT
} Control;

/* A key, button or stick of some device has changed. A stick may go from one control straight to
 * another. */
typedef struct {
    int device;      /* or NO_DEVICE */
    int source;      /* tells it from the device's other keys, buttons and sticks */
    Control control; /* what it now holds: CONTROL_NONE once let go */
} ControlChange;

#define NO_CHANGE ((ControlChange){NO_DEVICE, 0, CONTROL_NONE})

static inline bool control_is_direction(Control control)
{
    return control >= CONTROL_UP && control <= CONTROL_LEFT;
}

static inline bool device_is_pad(int device)
{
    return device >= LAYOUT_COUNT;
}

static inline int device_of_pad(int pad)
{
    return LAYOUT_COUNT + pad;
}

/* NO_PAD for anything else. */
static inline int device_pad(int device)
{
    return device_is_pad(device) ? device - LAYOUT_COUNT : NO_PAD;
}

#endif
