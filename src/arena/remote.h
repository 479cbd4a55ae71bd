/* The replies of an outside bot: one line a tick, such as `left drop;none for 5`, with a part for
 * each remote seat. */
#ifndef SOAK_ARENA_REMOTE_H
#define SOAK_ARENA_REMOTE_H

#include "core/match/lineup.h"

#include <stdio.h>

enum { REMOTE_REPLY_LIMIT = 4096, LONGEST_HOLD = 10 * TICKS_PER_SECOND };

typedef struct {
    Input inputs[MAX_SEATS];
    int ticks; /* for which its directions hold; its presses are for the first */
} Reply;

typedef struct {
    char text[sizeof "right drop use"];
} ReplyWords;

SeatMask remote_seats(const Lineup *lineup);
/* One seat's part of a reply, such as "left drop" or "none". */
ReplyWords remote_words_of(Input input);
/* Fills the first `remote_count` inputs from one line, given without its newline. */
bool remote_parse_reply(const void *bytes, size_t length, int remote_count, Reply *reply,
                        Error *error);
/* Reads one line, and fills the inputs of those seats. */
bool remote_read_reply(FILE *stream, SeatMask seats, Reply *reply, Error *error);

#endif
