/* What one seat presses for one tick. People, bots and replays have no other way into the world. */
#ifndef SOAK_SIM_INPUT_H
#define SOAK_SIM_INPUT_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint8_t move; /* Direction: held */
    bool drop;    /* a press: true for one tick */
    bool use;     /* a press */
} Input;

#endif
