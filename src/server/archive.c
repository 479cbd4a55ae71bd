#include "server/archive.h"

#include "common/files.h"
#include "common/report.h"
#include "core/replay/replay_file.h"
#include "server/server_log.h"

#include <stdlib.h>
#include <time.h>

enum { MOST_NAMESAKES = 100, STEM_SIZE = 96 };

typedef struct {
    const char *folder;
    char stem[STEM_SIZE];
    uint8_t *bytes;
    size_t length;
} Save;

bool archive_open(Archive *archive, const char *folder, Error *error)
{
    *archive = (Archive){.folder = folder};
    char name[FILE_NAME_SIZE];
    char path[PATH_SIZE];
    (void)snprintf(name, sizeof name, ".trial-%llx", (unsigned long long)platform_random());
    (void)path_join(path, folder, name);
    return folder_make(folder, error) && file_write(path, "", 0, error) && file_remove(path, error);
}

/* Another server may share the folder. */
static bool choose_path(char path[PATH_SIZE], const Save *save, Error *error)
{
    char name[FILE_NAME_SIZE];
    (void)snprintf(name, sizeof name, "%s" REPLAY_EXTENSION, save->stem);
    for (int next = 2; next <= MOST_NAMESAKES; next++) {
        (void)path_join(path, save->folder, name);
        if (path_kind(path) == PATH_ABSENT) {
            return true;
        }
        (void)snprintf(name, sizeof name, "%s-%d" REPLAY_EXTENSION, save->stem, next);
    }
    return error_set(error, ERROR_NO_FREE_NAME);
}

static void write_save(void *context)
{
    Save *save = context;
    char path[PATH_SIZE];
    Error error;
    if (!choose_path(path, save, &error) || !file_write(path, save->bytes, save->length, &error)) {
        report_error(SERVER_PROGRAM, path, &error);
    }
    free(save->bytes);
    free(save);
}

static void finish(Thread **save)
{
    if (*save) {
        platform_join_thread(*save);
        *save = NULL;
    }
}

static void make_stem(char stem[STEM_SIZE], int64_t date, int room, int64_t match)
{
    char day[sizeof "2000-01-01-000000"] = "undated";
    time_t seconds = (time_t)date;
    const struct tm *utc = gmtime(&seconds);
    if (utc) {
        (void)strftime(day, sizeof day, "%Y-%m-%d-%H%M%S", utc);
    }
    (void)snprintf(stem, STEM_SIZE, "%s-room%d-match%lld", day, room, (long long)match);
}

void archive_add(Archive *archive, const Replay *replay, int room)
{
    size_t length = 0;
    uint8_t *bytes = replay_format(replay, &length);
    Save *save = bytes ? malloc(sizeof *save) : NULL;
    if (!save) {
        Error error;
        error_set(&error, ERROR_NO_MEMORY);
        report_error(SERVER_PROGRAM, archive->folder, &error);
        free(bytes);
        return;
    }
    Thread **place = &archive->saves[archive->count++ % MOST_SAVES_AT_ONCE];
    *save = (Save){.folder = archive->folder, .bytes = bytes, .length = length};
    make_stem(save->stem, replay->date, room, archive->count);
    finish(place);
    *place = platform_start_thread(write_save, save);
    if (!*place) {
        write_save(save);
    }
}

void archive_close(Archive *archive)
{
    for (int i = 0; i < MOST_SAVES_AT_ONCE; i++) {
        finish(&archive->saves[i]);
    }
}
