#include "common/backup.h"

#include "core/base/hash.h"

enum { MOST_BACKUPS = 999 };

bool backup_write(const char *path, const FileContents *contents, Error *error)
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
