/* Decides, by the mode's rule, whether the round is over and who has won it. */
#ifndef SOAK_MODES_RESULT_H
#define SOAK_MODES_RESULT_H

#include "core/sim/world.h"

void result_decide(World *world, Events *events);

#endif
