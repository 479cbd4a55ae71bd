/* Ground paths, painted a cell at a time. A map holds them as a few rectangles, so each change
 * covers the painted cells with rectangles afresh. */
#ifndef SOAK_EDITOR_PATHS_H
#define SOAK_EDITOR_PATHS_H

#include "core/sim/maps/map.h"

/* Makes those cells path, or plain ground. False, and no change, if that takes too many
 * rectangles. */
bool paths_set(Map *map, const Cell cells[], int count, bool is_path);

#endif
