/* The thread that writes to the data folder, so that no frame waits for the disk. It does its jobs
 * one at a time, in the order given. Each kind of job is a struct whose first member is a SaveJob,
 * with its own copy of whatever the game may change meanwhile. */
#ifndef SOAK_APP_SAVER_H
#define SOAK_APP_SAVER_H

#include "common/path.h"
#include "core/base/error.h"
#include "game/app/screen.h"

typedef struct Saver Saver;
typedef struct SaveJob SaveJob;

struct SaveJob {
    /* On the saver's thread. A failure leaves `path` and `error`, which the player is told. */
    bool (*write)(SaveJob *job);
    /* Afterwards, on the main thread: frees what the job holds, though not the job. May be NULL. */
    void (*finish)(SaveJob *job, App *app);
    char data_dir[PATH_SIZE];
    char path[PATH_SIZE];
    Error error;
    bool has_failed;
    SaveJob *next;
};

bool saver_open(App *app, Error *error);
/* Finishes every job first. */
void saver_close(App *app);

/* Returns a job of `size` bytes, zeroed, for the caller to fill in and hand to saver_add. */
void *saver_new_job(const App *app, size_t size, bool (*write)(SaveJob *job));
void saver_add(App *app, SaveJob *job);
/* Finishes the jobs that have been written, without waiting. Happens by itself at each tick. */
void saver_collect(App *app);
/* Finishes every job: for tests, and before reading what a job may be writing. */
void saver_wait(App *app);

#endif
