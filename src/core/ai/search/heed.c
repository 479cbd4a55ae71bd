#include "core/ai/search/heed.h"

#include "core/ai/tactics/caution.h"
#include "core/ai/tactics/race.h"
#include "core/sim/modes/showdown.h"

enum {
    USUAL_HEED = 40,
    LEADING_HEED = 120, /* in the showdown, where the leader need only last */
    RACING_HEED = 20,   /* in a race for floor or pearls, a catch only costs time */
    PRESSING_TICKS = 40 * TICKS_PER_SECOND,
    HARMLESS_TICKS = 12 * TICKS_PER_SECOND,
};

int heed_of(const Situation *situation, int provoked_at)
{
    if (!showdown_has_started(situation_world(situation))) {
        return race_is_on(situation) ? RACING_HEED : USUAL_HEED;
    }
    if (!caution_must_press(situation)) {
        return LEADING_HEED;
    }
    /* For one who is not ahead, keeping safe is worth less and less as the time runs out, and
     * little at all against enemies who only dodge. */
    if (situation->now > provoked_at + HARMLESS_TICKS) {
        return LAST_HEED;
    }
    return int_clamp(situation_ticks_left(situation) * USUAL_HEED / PRESSING_TICKS, LAST_HEED,
                     USUAL_HEED);
}
