/* How much of a risk `master` minds. Most catches that an enemy could make are never made, and one
 * who minds them all neither grows nor attacks. */
#ifndef SOAK_SEARCH_HEED_H
#define SOAK_SEARCH_HEED_H

#include "core/ai/plan/situation.h"

enum { LAST_HEED = 5 };

/* A percentage, never less than LAST_HEED. `provoked_at` is when an enemy last had a balloon down.
 */
int heed_of(const Situation *situation, int provoked_at);

#endif
