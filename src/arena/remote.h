/* The replies of an outside bot: one line a tick, such as `left drop;none`, with a part for each
 * remote seat. */
#ifndef SOAK_ARENA_REMOTE_H
#define SOAK_ARENA_REMOTE_H

#include "core/match/lineup.h"

#include <stdio.h>

enum { REMOTE_REPLY_LIMIT = 4096 };

typedef struct {
    char text[sizeof "right drop use"];
} RemoteReply;

SeatMask remote_seats(const Lineup *lineup);
/* One seat's part of a reply, such as "left drop" or "none". */
RemoteReply remote_reply_of(Input input);
/* Fills inputs[0] to inputs[remote_count - 1] from one line, given without its newline. */
bool remote_parse_reply(const void *bytes, size_t length, int remote_count, Input inputs[],
                        Error *error);
/* Reads one line, and fills the inputs of those seats. */
bool remote_read_reply(FILE *stream, SeatMask seats, Input inputs[MAX_SEATS], Error *error);

#endif
