#include "game/screens/editor/draft_file.h"

#include "common/files.h"
#include "core/base/hash.h"
#include "core/base/text.h"
#include "game/app/app.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define ORIGIN_PREFIX "; from "

enum { MOST_DRAFTS = 100, HASH_DIGITS = 16 };

typedef struct {
    SaveJob job;
    char text[DRAFT_TEXT_SIZE];
    FILE *lock;
} DraftJob;

static void find_path(char path[PATH_SIZE], const App *app, int number, bool is_lock)
{
    char name[FILE_NAME_SIZE];
    (void)snprintf(name, sizeof name, is_lock ? DRAFTS_FOLDER "/.%d.lock" : DRAFTS_FOLDER "/%d.map",
                   number);
    (void)path_join(path, app->data_dir, name);
}

static bool has_draft(const App *app, int number)
{
    char path[PATH_SIZE];
    find_path(path, app, number, false);
    return path_kind(path) != PATH_ABSENT;
}

static FILE *try_lock(const App *app, int number, Error *error)
{
    char path[PATH_SIZE];
    find_path(path, app, number, true);
    return file_lock(path, false, error);
}

static bool take_free_number(DraftFile *file, const App *app, Error *error)
{
    char path[PATH_SIZE];
    (void)path_join(path, app->data_dir, DRAFTS_FOLDER);
    if (!folder_make(path, error)) {
        return false;
    }
    for (int number = 1; number <= MOST_DRAFTS; number++) {
        FILE *lock = try_lock(app, number, error);
        if (!lock && error->code != ERROR_NONE) {
            return false;
        }
        if (lock && !has_draft(app, number)) {
            *file = (DraftFile){.lock = lock, .number = number};
            return true;
        }
        file_unlock(lock);
    }
    find_path(path, app, MOST_DRAFTS, false);
    return error_set(error, ERROR_NAME_TAKEN, path_name(path));
}

void draft_file_open(DraftFile *file, App *app)
{
    Error unused;
    if (!app->options.screenshot) {
        (void)take_free_number(file, app, &unused);
    }
}

static void format_draft(char text[DRAFT_TEXT_SIZE], const Map *map, const MapOrigin *origin)
{
    /* A file's name may hold anything, so only one that reads back is worth the comment. */
    int length = snprintf(text, DRAFT_TEXT_SIZE, ORIGIN_PREFIX "%016" PRIx64 " %s\n", origin->hash,
                          origin->file);
    Map unused_map;
    Error unused;
    size_t total = (size_t)length + map_format(map, text + length);
    if (strpbrk(origin->file, "\r\n") || !map_parse(&unused_map, text, total, &unused)) {
        map_format(map, text);
    }
}

static MapOrigin read_origin(const char *text)
{
    MapOrigin origin = {0};
    size_t length = strcspn(text, "\r\n");
    size_t name_column = strlen(ORIGIN_PREFIX) + HASH_DIGITS + 1;
    if (strncmp(text, ORIGIN_PREFIX, strlen(ORIGIN_PREFIX)) == 0 && length > name_column &&
        length < name_column + FILE_NAME_SIZE) {
        origin.hash = strtoull(text + strlen(ORIGIN_PREFIX), NULL, 16);
        memcpy(origin.file, text + name_column, length - name_column);
    }
    return path_name(origin.file) == origin.file ? origin : (MapOrigin){0};
}

/* One that cannot be read is named, and stays where it is. */
static bool read_draft(const App *app, int number, Map *map, MapOrigin *origin)
{
    char path[PATH_SIZE];
    FileContents contents;
    Error error;
    find_path(path, app, number, false);
    bool is_read = file_read(&contents, path, TEXT_FILE_LIMIT, &error) &&
                   map_parse(map, contents.bytes, contents.length, &error);
    if (is_read) {
        *origin = read_origin((const char *)contents.bytes);
    } else {
        report_error(GAME_PROGRAM, path, &error);
    }
    file_contents_free(&contents);
    return is_read;
}

bool draft_file_recover(DraftFile *file, const App *app, int after, Map *map, MapOrigin *origin)
{
    for (int number = after + 1; number <= MOST_DRAFTS; number++) {
        Error unused;
        FILE *lock = has_draft(app, number) ? try_lock(app, number, &unused) : NULL;
        if (lock && read_draft(app, number, map, origin)) {
            *file = (DraftFile){.lock = lock, .number = number};
            format_draft(file->text, map, origin);
            return true;
        }
        file_unlock(lock);
    }
    return false;
}

static bool write_draft(SaveJob *job)
{
    const DraftJob *draft = (DraftJob *)job;
    bool is_done = true;
    FILE *turn = folder_lock(job->data_dir);
    if (draft->text[0] == '\0') {
        is_done = path_kind(job->path) == PATH_ABSENT || file_remove(job->path, &job->error);
    } else if (!file_has_hash(job->path, hash_bytes(HASH_START, (const uint8_t *)draft->text,
                                                    strlen(draft->text)))) {
        is_done = file_write(job->path, draft->text, strlen(draft->text), &job->error);
    }
    file_unlock(turn);
    file_unlock(draft->lock);
    return is_done;
}

static void trace_draft(SaveJob *job, App *app)
{
    if (!job->has_failed && ((DraftJob *)job)->text[0] != '\0') {
        app_trace(app, "saved draft %s", path_name(job->path));
    }
}

/* The last job frees the lock, so that nobody takes a draft that is yet to be written. */
static void send_text(const DraftFile *file, App *app, bool is_last)
{
    DraftJob *draft = saver_new_job(app, sizeof *draft, write_draft);
    draft->job.finish = trace_draft;
    draft->lock = is_last ? file->lock : NULL;
    find_path(draft->job.path, app, file->number, false);
    memcpy(draft->text, file->text, sizeof draft->text);
    saver_add(app, &draft->job);
}

void draft_file_keep(DraftFile *file, App *app, const Map *map, const MapOrigin *origin)
{
    char text[DRAFT_TEXT_SIZE] = "";
    Error error;
    format_draft(text, map, origin);
    if (app->options.screenshot || strcmp(text, file->text) == 0) {
        return;
    }
    if (!file->lock && !take_free_number(file, app, &error)) {
        app_notice_unsaved(app, app->data_dir, &error);
        return;
    }
    memcpy(file->text, text, sizeof text);
    send_text(file, app, false);
}

void draft_file_discard(DraftFile *file, App *app)
{
    if (file->text[0] != '\0') {
        file->text[0] = '\0';
        send_text(file, app, false);
    }
}

void draft_file_close(DraftFile *file, App *app)
{
    /* This also tries again, if the last write failed. */
    if (file->lock) {
        send_text(file, app, true);
    }
    *file = (DraftFile){0};
}
