#include "game/app/saver.h"

#include "game/app/app.h"

#include <stdlib.h>
#include <string.h>

/* Some systems give a thread too little for the settings and a few paths. */
enum { STACK_SIZE = 2 * 1024 * 1024 };

/* One list: the jobs from `first` are written, and those from `unwritten` are not yet. */
struct Saver {
    SDL_Thread *thread;
    SDL_mutex *mutex; /* for all below, and never held during a write */
    SDL_cond *changed;
    SaveJob *first, *unwritten, *last;
    bool is_closing;
};

static int write_jobs(void *context)
{
    Saver *saver = context;
    SDL_LockMutex(saver->mutex);
    while (saver->unwritten || !saver->is_closing) {
        SaveJob *job = saver->unwritten;
        if (!job) {
            SDL_CondWait(saver->changed, saver->mutex);
            continue;
        }
        SDL_UnlockMutex(saver->mutex);
        job->has_failed = !job->write(job);
        SDL_LockMutex(saver->mutex);
        saver->unwritten = job->next;
        SDL_CondBroadcast(saver->changed);
    }
    SDL_UnlockMutex(saver->mutex);
    return 0;
}

bool saver_open(App *app, Error *error)
{
    Saver *saver = app->saver = memory_or_exit(calloc(1, sizeof *saver));
    saver->mutex = memory_or_exit(SDL_CreateMutex());
    saver->changed = memory_or_exit(SDL_CreateCond());
    saver->thread = SDL_CreateThreadWithStackSize(write_jobs, "saver", STACK_SIZE, saver);
    return saver->thread || error_set(error, ERROR_SYSTEM, "start a thread", SDL_GetError());
}

void saver_close(App *app)
{
    Saver *saver = app->saver;
    if (!saver) {
        return;
    }
    SDL_LockMutex(saver->mutex);
    saver->is_closing = true;
    SDL_CondBroadcast(saver->changed);
    SDL_UnlockMutex(saver->mutex);
    SDL_WaitThread(saver->thread, NULL);
    saver_collect(app);
    SDL_DestroyCond(saver->changed);
    SDL_DestroyMutex(saver->mutex);
    free(saver);
    app->saver = NULL;
}

void *saver_new_job(const App *app, size_t size, bool (*write)(SaveJob *job))
{
    SaveJob *job = memory_or_exit(calloc(1, size));
    job->write = write;
    memcpy(job->data_dir, app->data_dir, sizeof job->data_dir);
    return job;
}

void saver_add(App *app, SaveJob *job)
{
    Saver *saver = app->saver;
    SDL_LockMutex(saver->mutex);
    if (saver->first) {
        saver->last->next = job;
    } else {
        saver->first = job;
    }
    saver->last = job;
    saver->unwritten = saver->unwritten ? saver->unwritten : job;
    SDL_UnlockMutex(saver->mutex);
    SDL_CondBroadcast(saver->changed);
}

static SaveJob *take_written(Saver *saver)
{
    SDL_LockMutex(saver->mutex);
    SaveJob *job = saver->first == saver->unwritten ? NULL : saver->first;
    if (job) {
        saver->first = job->next;
    }
    SDL_UnlockMutex(saver->mutex);
    return job;
}

void saver_collect(App *app)
{
    for (SaveJob *job = take_written(app->saver); job; job = take_written(app->saver)) {
        if (job->has_failed) {
            app_notice_unsaved(app, job->path, &job->error);
        }
        if (job->finish) {
            job->finish(job, app);
        }
        free(job);
    }
}

void saver_wait(App *app)
{
    Saver *saver = app->saver;
    SDL_LockMutex(saver->mutex);
    while (saver->unwritten) {
        SDL_CondWait(saver->changed, saver->mutex);
    }
    SDL_UnlockMutex(saver->mutex);
    saver_collect(app);
}
