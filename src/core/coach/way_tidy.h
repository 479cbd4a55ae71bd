/* Makes a way out one that a person could follow: few turns, no needless waiting, and an end in the
 * middle of the first cell that will do. Each change is kept only if the way still works. */
#ifndef SOAK_COACH_WAY_TIDY_H
#define SOAK_COACH_WAY_TIDY_H

#include "core/coach/trial.h"

/* It stops improving once the trial's work reaches `work_limit`. */
void way_tidy(Trial *trial, Way *way, int work_limit);
/* The runs of one input, leaving out the standing still at the end. */
int way_leg_count(const Way *way);

#endif
