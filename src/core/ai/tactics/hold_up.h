/* In `treasure` it is plain where everyone is going, so a balloon left behind can cost an enemy a
 * way round, or a wait. */
#ifndef SOAK_TACTICS_HOLD_UP_H
#define SOAK_TACTICS_HOLD_UP_H

#include "core/ai/plan/situation.h"

/* Whether a balloon dropped here and now would cost enemies more time than teammates. */
bool hold_up_pays(const Situation *situation);

#endif
