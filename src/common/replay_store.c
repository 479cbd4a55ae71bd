#include "common/replay_store.h"

#include "common/files.h"

#include <stdlib.h>

ReplayStatus replay_load(Replay *replay, const char *path, Error *error)
{
    FileContents contents;
    if (!file_read(&contents, path, REPLAY_FILE_LIMIT, error)) {
        *replay = (Replay){0};
        return contents.is_too_large ? REPLAY_TOO_LARGE : REPLAY_UNREADABLE;
    }
    ReplayStatus status = replay_parse(replay, contents.bytes, contents.length, error);
    file_contents_free(&contents);
    return status;
}

bool replay_save(const Replay *replay, const char *path, Error *error)
{
    size_t length = 0;
    uint8_t *bytes = replay_format(replay, &length);
    bool is_saved =
        bytes ? file_write(path, bytes, length, error) : error_set(error, ERROR_NO_MEMORY);
    free(bytes);
    return is_saved;
}
