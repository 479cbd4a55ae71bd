#include "game/playback/replay_folder.h"

#include "common/files.h"
#include "common/replay_store.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define KEPT_PREFIX "kept-"
/* The time in UTC, so that names sort by age in any time zone, and a number within the second. */
#define RECENT_PATTERN "0000-00-00_000000_00" REPLAY_EXTENSION

enum { PREFIX_LENGTH = sizeof KEPT_PREFIX - 1, NAMES_A_SECOND = 100 };

static bool is_recent(const char *file)
{
    for (const char *wanted = RECENT_PATTERN; *wanted != '\0'; wanted++, file++) {
        if (*wanted == '0' ? *file < '0' || *file > '9' : *file != *wanted) {
            return false;
        }
    }
    return *file == '\0';
}

Keeping replay_keeping(const char *file)
{
    if (strncmp(file, KEPT_PREFIX, PREFIX_LENGTH) == 0 && is_recent(file + PREFIX_LENGTH)) {
        return KEEPING_KEPT;
    }
    return is_recent(file) ? KEEPING_RECENT : KEEPING_OWN;
}

static bool find_folder(char folder[PATH_SIZE], const char *data_dir)
{
    return path_join(folder, data_dir, "replays");
}

void replay_folder_path(char path[PATH_SIZE], const char *data_dir, const char *file)
{
    if (find_folder(path, data_dir)) {
        (void)path_join(path, path, file);
    }
}

static bool is_taken(const char *data_dir, const char *file)
{
    char path[PATH_SIZE];
    replay_folder_path(path, data_dir, file);
    return path_kind(path) != PATH_ABSENT;
}

static bool choose_name(char file[FILE_NAME_SIZE], const char *data_dir, int64_t date, Error *error)
{
    time_t seconds = (time_t)date;
    const struct tm *utc = gmtime(&seconds);
    char stamp[32] = "0000-00-00_000000";
    if (utc) {
        (void)strftime(stamp, sizeof stamp, "%Y-%m-%d_%H%M%S", utc);
    }
    for (int number = 0; number < NAMES_A_SECOND; number++) {
        char kept[64];
        (void)snprintf(kept, sizeof kept, KEPT_PREFIX "%s_%02d" REPLAY_EXTENSION, stamp, number);
        if (!is_taken(data_dir, kept) && !is_taken(data_dir, kept + PREFIX_LENGTH)) {
            (void)snprintf(file, FILE_NAME_SIZE, "%s", kept + PREFIX_LENGTH);
            return true;
        }
    }
    return error_set(error, ERROR_NO_FREE_NAME);
}

/* `latest` stays even if the clock has gone back. A file that will not go is tried next time. */
static void remove_oldest(const char *data_dir, const char *folder, const char *latest)
{
    FolderList list;
    Error unused;
    (void)folder_list(&list, folder, REPLAY_EXTENSION, &unused);
    int room = RECENT_REPLAYS - 1;
    for (int i = list.count - 1; i >= 0; i--) {
        const char *file = list.names[i];
        if (is_recent(file) && strcmp(file, latest) != 0 && room-- <= 0) {
            char path[PATH_SIZE];
            replay_folder_path(path, data_dir, file);
            (void)file_remove(path, &unused);
        }
    }
    folder_list_free(&list);
}

bool replay_folder_save(const char *data_dir, const Replay *replay, char file[FILE_NAME_SIZE],
                        Error *error)
{
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    (void)find_folder(folder, data_dir);
    if (!folder_make(folder, error) ||
        (file[0] == '\0' && !choose_name(file, data_dir, replay->date, error))) {
        return false;
    }
    replay_folder_path(path, data_dir, file);
    if (!replay_save(replay, path, error)) {
        return false;
    }
    remove_oldest(data_dir, folder, file);
    return true;
}

bool replay_folder_toggle_kept(const char *data_dir, char file[FILE_NAME_SIZE], Error *error)
{
    bool is_kept = replay_keeping(file) == KEEPING_KEPT;
    char renamed[FILE_NAME_SIZE];
    (void)snprintf(renamed, sizeof renamed, "%s%.*s", is_kept ? "" : KEPT_PREFIX,
                   (int)sizeof RECENT_PATTERN, is_kept ? file + PREFIX_LENGTH : file);
    if (is_taken(data_dir, renamed)) {
        return error_set(error, ERROR_NAME_TAKEN, renamed);
    }
    char from[PATH_SIZE];
    char to[PATH_SIZE];
    replay_folder_path(from, data_dir, file);
    replay_folder_path(to, data_dir, renamed);
    if (!file_rename(from, to, error)) {
        return false;
    }
    memcpy(file, renamed, strlen(renamed) + 1);
    return true;
}

static int newest_first(const void *left, const void *right)
{
    const FolderEntry *a = left;
    const FolderEntry *b = right;
    int64_t a_date = a->status == REPLAY_OK ? a->summary.date : -1;
    int64_t b_date = b->status == REPLAY_OK ? b->summary.date : -1;
    if (a_date != b_date) {
        return a_date > b_date ? -1 : 1;
    }
    return strcmp(b->file, a->file);
}

bool replay_folder_load(ReplayFolder *replays, const char *data_dir, Error *error)
{
    char path[PATH_SIZE];
    FolderList list;
    *replays = (ReplayFolder){0};
    (void)find_folder(path, data_dir);
    bool is_listed = folder_list(&list, path, REPLAY_EXTENSION, error);
    replays->entries = calloc((size_t)list.count + 1, sizeof *replays->entries);
    if (!replays->entries) {
        folder_list_free(&list);
        return error_set(error, ERROR_NO_MEMORY);
    }
    for (; replays->count < list.count; replays->count++) {
        FolderEntry *entry = &replays->entries[replays->count];
        Error unused;
        memcpy(entry->file, list.names[replays->count], FILE_NAME_SIZE);
        replay_folder_path(path, data_dir, entry->file);
        entry->status = replay_load_summary(&entry->summary, path, &unused);
    }
    folder_list_free(&list);
    qsort(replays->entries, (size_t)replays->count, sizeof *replays->entries, newest_first);
    return is_listed;
}

void replay_folder_free(ReplayFolder *replays)
{
    for (int i = 0; i < replays->count; i++) {
        replay_free(&replays->entries[i].summary);
    }
    free(replays->entries);
    *replays = (ReplayFolder){0};
}
