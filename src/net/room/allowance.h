/* A limit on how often: a few at once, and then one more each period. */
#ifndef SOAK_ROOM_ALLOWANCE_H
#define SOAK_ROOM_ALLOWANCE_H

#include "net/link/transport.h"

/* All zeros is a full one. */
typedef struct {
    Microseconds full_at;
} Allowance;

typedef struct {
    int at_once;
    Microseconds period;
} Rate;

static inline bool allowance_has_any(Allowance allowance, Rate rate, Microseconds now)
{
    return allowance.full_at - now <= (rate.at_once - 1) * rate.period;
}

/* False, and nothing is taken, if there is none left. */
static inline bool allowance_take(Allowance *allowance, Rate rate, Microseconds now)
{
    if (!allowance_has_any(*allowance, rate, now)) {
        return false;
    }
    allowance->full_at = (allowance->full_at > now ? allowance->full_at : now) + rate.period;
    return true;
}

#endif
