/* The trace's `events`: what has happened since its last line, less what bushes hide. */
#ifndef SOAK_ARENA_TRACE_EVENTS_H
#define SOAK_ARENA_TRACE_EVENTS_H

#include "common/json.h"
#include "core/sim/view.h"

enum { EVENT_LOG_SIZE = 4 * MAX_EVENTS };

/* All zeros is empty. */
typedef struct {
    CellSet rustles;
    int count;
    struct {
        Tick tick;
        Event event;
    } entries[EVENT_LOG_SIZE];
} EventLog;

/* Adds what the view shows of a tick's events, as far as there is room. */
void event_log_add(EventLog *log, const World *world, const Events *events, View view);
/* Whether it is sure to take all of another tick. */
bool event_log_has_room(const EventLog *log);
void event_log_clear(EventLog *log);
/* Writes `rustles` and `events`, as members of a `tick` line, and empties it. */
void event_log_flush(EventLog *log, Json *json);

#endif
