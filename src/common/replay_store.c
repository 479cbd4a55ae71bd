#include "common/replay_store.h"

#include "common/files.h"

#include <stdlib.h>

typedef ReplayStatus ReplayParser(Replay *replay, const void *bytes, size_t length, Error *error);

static ReplayStatus load(Replay *replay, const char *path, ReplayParser *parse, Error *error)
{
    FileContents contents;
    if (!file_read(&contents, path, REPLAY_FILE_LIMIT, error)) {
        *replay = (Replay){0};
        return contents.is_too_large ? REPLAY_TOO_LARGE : REPLAY_UNREADABLE;
    }
    ReplayStatus status = parse(replay, contents.bytes, contents.length, error);
    file_contents_free(&contents);
    return status;
}

ReplayStatus replay_load(Replay *replay, const char *path, Error *error)
{
    return load(replay, path, replay_parse, error);
}

ReplayStatus replay_load_summary(Replay *replay, const char *path, Error *error)
{
    return load(replay, path, replay_parse_summary, error);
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
