/* The inside of a position, which a round fills in. */
#ifndef SOAK_LIBRARY_POSITION_H
#define SOAK_LIBRARY_POSITION_H

#include "core/sim/world.h"
#include "library/soakabout.h"

struct SoakPosition {
    World world;
};

/* `keys` may be NULL. A number that names no direction holds none. */
static inline Input input_of_seat(const int keys[], int seat)
{
    int pressed = keys ? keys[seat] : SOAK_STAY;
    int move = pressed & (SOAK_DROP - 1);
    return (Input){(uint8_t)(move < DIR_COUNT ? move : DIR_NONE), (pressed & SOAK_DROP) != 0,
                   (pressed & SOAK_USE) != 0};
}

#endif
