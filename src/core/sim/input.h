/* What one seat presses for one tick. People, bots and replays have no other way into the world. */
#ifndef SOAK_SIM_INPUT_H
#define SOAK_SIM_INPUT_H

#include "core/sim/board/grid.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint8_t move; /* Direction: held */
    bool drop;    /* a press: true for one tick */
    bool use;     /* a press */
} Input;

/* As one small number, for replays and the network. */
enum { INPUT_CODE_COUNT = DIR_COUNT * 2 * 2 };

static inline uint8_t input_to_code(Input input)
{
    return (uint8_t)(input.move * 4 + input.drop * 2 + input.use);
}

static inline Input input_from_code(uint8_t code)
{
    return (Input){(uint8_t)(code / 4), (code & 2) != 0, (code & 1) != 0};
}

#endif
