/* What every command prints besides its results: progress on a terminal, and failures. */
#ifndef SOAK_ARENA_OUTPUT_H
#define SOAK_ARENA_OUTPUT_H

#include "common/report.h"

#define ARENA_PROGRAM "soakabout-arena"

typedef struct {
    const char *label;
    bool is_shown;
    int percent;
} Progress;

/* Reports the error, and returns STATUS_FAILED. `file` may be NULL. */
ExitStatus output_failure(const char *file, const Error *error);
/* Whether all that was printed so far has reached standard output. */
bool output_flush(Error *error);

/* It shows only if standard error is a terminal. */
Progress progress_start(const char *label, bool is_wanted);
void progress_show(Progress *progress, long long done, long long total);
void progress_end(Progress *progress);

#endif
