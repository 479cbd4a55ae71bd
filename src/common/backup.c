#include "common/backup.h"

#include "core/base/hash.h"

enum { MOST_BACKUPS = 999 };

static bool write_copy(const char *path, const FileContents *contents, Error *error)
{
    uint64_t hash = hash_bytes(HASH_START, contents->bytes, contents->length);
    char copy[PATH_SIZE + sizeof ".bak999"];
    (void)snprintf(copy, sizeof copy, "%s.bak", path);
    for (int number = 1; number <= MOST_BACKUPS; number++) {
        if (number > 1) {
            (void)snprintf(copy, sizeof copy, "%s.bak%d", path, number);
        }
        if (path_kind(copy) == PATH_ABSENT) {
            return file_write(copy, contents->bytes, contents->length, error);
        }
        if (file_has_hash(copy, hash)) {
            return true;
        }
    }
    return error_set(error, ERROR_NAME_TAKEN, path_name(copy));
}

bool backup_before_replacing(const char *path, LossyReader *read, void *context, Error *error)
{
    FileContents contents;
    if (path_kind(path) != PATH_FILE) {
        return true;
    }
    if (!file_read(&contents, path, BACKUP_LIMIT, error)) {
        return false;
    }
    bool is_safe = !read(context, &contents) || write_copy(path, &contents, error);
    file_contents_free(&contents);
    return is_safe;
}
