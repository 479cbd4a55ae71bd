#include "game/playback/replay_folder.h"

#include "common/files.h"
#include "common/system.h"
#include "core/base/hash.h"
#include "game/playback/replay_ledger.h"

#include <errno.h>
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

static Keeping keeping_by_name(const char *file)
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
    struct tm utc;
    char stamp[32] = "0000-00-00_000000";
    if (system_utc((time_t)date, &utc)) {
        (void)strftime(stamp, sizeof stamp, "%Y-%m-%d_%H%M%S", &utc);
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

/* A file that will not go is tried next time. One that has been changed is no longer ours. */
static bool let_go(const char *data_dir, const LedgerEntry *entry)
{
    char path[PATH_SIZE];
    Error unused;
    replay_folder_path(path, data_dir, entry->file);
    return !file_has_hash(path, entry->hash) || file_remove(path, &unused);
}

static void remove_oldest(Ledger *ledger, const char *data_dir)
{
    int newer_matches = 0;
    for (int i = ledger->count - 1; i >= 0; i--) {
        const LedgerEntry *entry = &ledger->entries[i];
        bool may_go = is_recent(entry->file);
        bool is_too_old = may_go && newer_matches >= RECENT_REPLAYS;
        if (!is_taken(data_dir, entry->file) || (is_too_old && let_go(data_dir, entry))) {
            ledger_remove(ledger, entry);
        } else {
            newer_matches += may_go && !entry->is_stub;
        }
    }
}

static LedgerEntry entry_named(const char *file, uint64_t hash, bool is_stub)
{
    LedgerEntry entry = {.hash = hash, .is_stub = is_stub};
    (void)snprintf(entry.file, sizeof entry.file, "%.*s", LEDGER_NAME_SIZE - 1, file);
    return entry;
}

static bool write_slot(const char *data_dir, const Replay *replay, ReplaySlot *slot, Error *error)
{
    char path[PATH_SIZE];
    replay_folder_path(path, data_dir, slot->file);
    bool is_as_left = slot->file[0] != '\0' && file_has_hash(path, slot->hash);
    if (!is_as_left && !choose_name(slot->file, data_dir, replay->date, error)) {
        return false;
    }
    replay_folder_path(path, data_dir, slot->file);
    size_t length = 0;
    uint8_t *bytes = replay_format(replay, &length);
    bool is_saved =
        bytes ? file_write(path, bytes, length, error) : error_set(error, ERROR_NO_MEMORY);
    if (is_saved) {
        slot->hash = hash_bytes(HASH_START, bytes, length);
    }
    free(bytes);
    return is_saved;
}

/* A turn at changing the folder. */
typedef struct {
    char folder[PATH_SIZE];
    FILE *lock;
    Ledger ledger;
} Turn;

static void turn_begin(Turn *turn, const char *data_dir)
{
    (void)find_folder(turn->folder, data_dir);
    turn->lock = folder_lock(data_dir);
    ledger_load(&turn->ledger, turn->folder);
}

static void turn_end(Turn *turn, bool has_changed)
{
    Error unused;
    if (has_changed) {
        /* A failure loses nothing: what the ledger misses is kept. */
        (void)ledger_save(&turn->ledger, turn->folder, &unused);
    }
    ledger_free(&turn->ledger);
    file_unlock(turn->lock);
}

bool replay_folder_save(const char *data_dir, const Replay *replay, ReplaySlot *slot, Error *error)
{
    Turn turn;
    turn_begin(&turn, data_dir);
    bool is_saved = folder_make(turn.folder, error) && write_slot(data_dir, replay, slot, error);
    if (is_saved) {
        ledger_put(&turn.ledger, entry_named(slot->file, slot->hash, slot->is_stub));
        if (!slot->is_stub) {
            remove_oldest(&turn.ledger, data_dir);
        }
    }
    turn_end(&turn, is_saved);
    return is_saved;
}

void replay_folder_renew(const char *data_dir, const char *file)
{
    if (!is_recent(file) || !is_taken(data_dir, file)) {
        return;
    }
    Turn turn;
    turn_begin(&turn, data_dir);
    const LedgerEntry *entry = ledger_find(&turn.ledger, file);
    if (entry) {
        ledger_put(&turn.ledger, *entry);
    }
    turn_end(&turn, entry != NULL);
}

static bool rename_to_free_name(const char *data_dir, const char *file, const char *renamed,
                                Error *error)
{
    char from[PATH_SIZE];
    char to[PATH_SIZE];
    replay_folder_path(from, data_dir, file);
    replay_folder_path(to, data_dir, renamed);
    return is_taken(data_dir, renamed) ? error_set(error, ERROR_NAME_TAKEN, renamed)
                                       : file_rename(from, to, error);
}

bool replay_folder_toggle_kept(const char *data_dir, char file[FILE_NAME_SIZE], Error *error)
{
    bool is_kept = keeping_by_name(file) == KEEPING_KEPT;
    char renamed[FILE_NAME_SIZE];
    (void)snprintf(renamed, sizeof renamed, "%s%.*s", is_kept ? "" : KEPT_PREFIX,
                   (int)sizeof RECENT_PATTERN, is_kept ? file + PREFIX_LENGTH : file);
    Turn turn;
    turn_begin(&turn, data_dir);
    bool is_renamed = rename_to_free_name(data_dir, file, renamed, error);
    const LedgerEntry *listed = is_renamed ? ledger_find(&turn.ledger, file) : NULL;
    if (listed) {
        LedgerEntry entry = entry_named(renamed, listed->hash, listed->is_stub);
        ledger_remove(&turn.ledger, listed);
        ledger_put(&turn.ledger, entry);
    }
    turn_end(&turn, listed != NULL);
    if (is_renamed) {
        memcpy(file, renamed, strlen(renamed) + 1);
    }
    return is_renamed;
}

bool replay_folder_delete(const char *data_dir, const char *file, Error *error)
{
    char path[PATH_SIZE];
    replay_folder_path(path, data_dir, file);
    Turn turn;
    turn_begin(&turn, data_dir);
    bool is_gone = file_remove(path, error) || error->system_error == ENOENT;
    const LedgerEntry *listed = is_gone ? ledger_find(&turn.ledger, file) : NULL;
    if (listed) {
        ledger_remove(&turn.ledger, listed);
    }
    turn_end(&turn, listed != NULL);
    return is_gone;
}

static void read_entry(FolderEntry *entry, const char *data_dir, const Ledger *ledger)
{
    char path[PATH_SIZE];
    FileContents contents;
    Error unused;
    entry->keeping = KEEPING_OWN;
    replay_folder_path(path, data_dir, entry->file);
    if (!file_read(&contents, path, REPLAY_FILE_LIMIT, &unused)) {
        entry->status = contents.is_too_large ? REPLAY_TOO_LARGE : REPLAY_UNREADABLE;
        return;
    }
    entry->status = replay_parse_summary(&entry->summary, contents.bytes, contents.length, &unused);
    const LedgerEntry *listed = ledger_find(ledger, entry->file);
    if (listed && listed->hash == hash_bytes(HASH_START, contents.bytes, contents.length)) {
        entry->keeping = keeping_by_name(entry->file);
    }
    file_contents_free(&contents);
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
    Ledger ledger;
    ledger_load(&ledger, path);
    for (; replays->count < list.count; replays->count++) {
        FolderEntry *entry = &replays->entries[replays->count];
        memcpy(entry->file, list.names[replays->count], FILE_NAME_SIZE);
        read_entry(entry, data_dir, &ledger);
    }
    ledger_free(&ledger);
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
