/* A round as JSON lines, for study and for outside bots. docs/dev/protocol.md describes every
 * field. */
#ifndef SOAK_ARENA_TRACE_H
#define SOAK_ARENA_TRACE_H

#include "arena/trace_events.h"
#include "core/match/lineup.h"

#include <stdio.h>

enum { TRACE_PROTOCOL = 1 };

/* `seed` is NULL to withhold it. */
void trace_start(FILE *stream, const World *world, const Lineup *lineup, const char *map_id,
                 const uint64_t *seed);
/* What people in the `viewers` seats would see; with none, what is in the bushes too. What a crate
 * holds is never shown. */
View trace_view(SeatMask viewers);
/* `log` has what has happened since the last line, and is emptied. */
void trace_tick(FILE *stream, const World *world, EventLog *log, SeatMask viewers);
void trace_end(FILE *stream, const World *world, const char *map_id, const uint64_t *seed,
               SeatMask stalled);

#endif
