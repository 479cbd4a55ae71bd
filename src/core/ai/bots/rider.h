/* What an agent does on the rim, with `revenge=all`: it rides to the nearest place from which a lob
 * would wet an enemy and no teammate, and throws. */
#ifndef SOAK_BOTS_RIDER_H
#define SOAK_BOTS_RIDER_H

#include "core/ai/plan/situation.h"

Input rider_decide(const Situation *situation);

#endif
