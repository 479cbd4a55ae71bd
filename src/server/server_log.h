/* The server's log: a line for each thing that happens, as text or as JSON. It never holds a room's
 * code, and a stream that fails is not an error. */
#ifndef SOAK_SERVER_SERVER_LOG_H
#define SOAK_SERVER_SERVER_LOG_H

#include "net/room/allowance.h"
#include "net/room/server.h"

#include <stdio.h>

#define SERVER_PROGRAM "soakabout-server"

enum { LOGGED_REFUSALS = 20, REFUSAL_SECONDS = 5 }; /* at once, and then one each period */

/* Start from `{.stream = ..., .is_json = ...}`. */
typedef struct {
    FILE *stream;
    bool is_json;
    Allowance refusals;
    int64_t unlogged_refusals;
} ServerLog;

/* `date` is in seconds since 1970. */
void server_log_listening(const ServerLog *log, uint32_t ip, int port);
void server_log_note(ServerLog *log, const ServerNote *note, int64_t date, Microseconds now);
/* Says how many refusals were left out, once the limit allows a line or the server `is_ending`. */
void server_log_catch_up(ServerLog *log, int64_t date, Microseconds now, bool is_ending);

#endif
