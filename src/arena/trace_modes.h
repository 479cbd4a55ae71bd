/* The fields that `paint` and `treasure` add to a `tick` line. In other modes these write nothing.
 */
#ifndef SOAK_ARENA_TRACE_MODES_H
#define SOAK_ARENA_TRACE_MODES_H

#include "common/json.h"
#include "core/sim/world.h"

void trace_modes_board(Json *json, const World *world);
void trace_modes_player(Json *json, const World *world, const Player *player);

#endif
