/* What a program that keeps time with a room needs of the system: standard streams that never make
 * it wait, and its own size. */
#ifndef SOAK_ONLINE_PROGRAM_H
#define SOAK_ONLINE_PROGRAM_H

#include "net/link/transport.h"

#include <stdio.h>

enum { STREAM_CLOSED = -1, SCRATCH_SIZE = 256 * 1024 };

/* Each gives how many bytes it moved, which may be none, or STREAM_CLOSED. They go round stdio. */
int program_read_input(char *bytes, int most);
int program_write_output(const char *bytes, int length);
/* Somewhere to print up to SCRATCH_SIZE bytes and read them back. NULL on failure. */
FILE *program_open_scratch(void);

void program_sleep(Microseconds time);
/* The most bytes that it has ever had in memory. */
int64_t program_peak_memory(void);

#endif
