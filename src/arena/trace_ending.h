/* The trace's fields for how a round ends: the rocks to come, who is ahead, and the riders. */
#ifndef SOAK_ARENA_TRACE_ENDING_H
#define SOAK_ARENA_TRACE_ENDING_H

#include "common/json.h"
#include "core/sim/world.h"

/* Members of a `tick` line. */
void trace_write_rocks(Json *json, const World *world);
void trace_write_tiebreak(Json *json, const World *world);
/* A member of a player. */
void trace_write_rim(Json *json, const World *world, int seat);

#endif
