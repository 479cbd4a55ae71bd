/* A replay as the bytes of a .soak file, which docs/dev/replay-format.md describes. */
#ifndef SOAK_REPLAY_REPLAY_FILE_H
#define SOAK_REPLAY_REPLAY_FILE_H

#include "core/replay/replay.h"

#define REPLAY_EXTENSION ".soak"

enum { REPLAY_VERSION = 2, REPLAY_FILE_LIMIT = 16 * 1024 * 1024 };

typedef enum {
    REPLAY_OK,
    REPLAY_NOT_A_REPLAY,
    REPLAY_CUT_SHORT,
    REPLAY_DAMAGED,
    REPLAY_TOO_LARGE,
    REPLAY_TOO_NEW,
    REPLAY_OUT_OF_SYNC, /* found only by playing it */
    REPLAY_UNREADABLE,  /* through no fault of its bytes: a missing file, or no memory */
    REPLAY_STATUS_COUNT
} ReplayStatus;

/* A name such as "cut_short", to look a translation up by. */
const char *replay_status_name(int status);

/* The replay must have a round. The caller frees the bytes; NULL means that memory is out. */
uint8_t *replay_format(const Replay *replay, size_t *length);
/* Writes the length and the checksum that make edited bytes a whole file again. */
void replay_seal(uint8_t *bytes, size_t length);

/* After a failure there is nothing to free. */
ReplayStatus replay_parse(Replay *replay, const void *bytes, size_t length, Error *error);
/* The same but for the inputs and the sync hashes: enough to list a replay, not to play it. */
ReplayStatus replay_parse_summary(Replay *replay, const void *bytes, size_t length, Error *error);

#endif
