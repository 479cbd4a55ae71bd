/* Output for a program that cannot wait for its reader. What is printed to `stream` is kept, up to
 * a limit, until the reader takes it. */
#ifndef SOAK_ONLINE_OUTBOX_H
#define SOAK_ONLINE_OUTBOX_H

#include "arena/online/program.h"
#include "core/base/error.h"

/* Enough for the first and last lines of every round of the longest match. */
enum { OUTBOX_SIZE = 2 * 1024 * 1024 };

/* As program_write_output. */
typedef int OutputWriter(const char *bytes, int length);

typedef struct {
    FILE *stream;
    OutputWriter *write;
    char *bytes;
    int sent, length;
} Outbox;

/* Close it after a failure too. */
bool outbox_open(Outbox *outbox, OutputWriter *write, Error *error);
void outbox_close(Outbox *outbox);
/* Passes on as much as the reader will take now. Call it between whole lines. */
bool outbox_send(Outbox *outbox, Error *error);
/* Whether the last send left anything behind. */
bool outbox_is_backed_up(const Outbox *outbox);

#endif
