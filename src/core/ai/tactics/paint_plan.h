/* Where to paint, for one who looks ahead: at the floor as the balloons on the board will leave it,
 * at when its next balloon is back, and at the last bursts before the limit. */
#ifndef SOAK_TACTICS_PAINT_PLAN_H
#define SOAK_TACTICS_PAINT_PLAN_H

#include "core/ai/plan/situation.h"

/* For Hooks.rate_spots. */
void paint_plan_rate_spots(const Situation *situation, CellSet spots, int rates[CELL_COUNT]);

#endif
