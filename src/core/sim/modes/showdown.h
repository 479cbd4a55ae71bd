/* What makes a fight of the last minute. As the tide comes in, rocks rise on the island, so that it
 * is all lanes in which two balloons can shut someone in, and everyone's balloons and range grow.
 */
#ifndef SOAK_MODES_SHOWDOWN_H
#define SOAK_MODES_SHOWDOWN_H

#include "core/sim/tide.h"

static inline bool showdown_has_started(const World *world)
{
    return world->rules.tuning.showdown && tide_has_started(world);
}

/* Where rocks are about to rise: from the tide's first mark until its first flood. */
CellSet showdown_marked_rocks(const World *world);
/* A cell of the island that stays ground, as near its middle as any. */
Cell showdown_haven(const World *world);

void showdown_advance(World *world, Events *events);

#endif
