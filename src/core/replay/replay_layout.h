/* What the writer and the reader of replay files agree on. */
#ifndef SOAK_REPLAY_REPLAY_LAYOUT_H
#define SOAK_REPLAY_REPLAY_LAYOUT_H

#include "core/base/hash.h"
#include "core/replay/replay_file.h"

#define REPLAY_MAGIC "SOAKPLAY"

enum {
    MAGIC_SIZE = 8,
    VERSION_SIZE = 2,
    LENGTH_SIZE = 4,
    HEADER_SIZE = MAGIC_SIZE + VERSION_SIZE + LENGTH_SIZE,
    CHECKSUM_SIZE = 8,
};

/* A round's result is a team's number, or one of these. */
enum { RESULT_DRAW = 254, RESULT_UNFINISHED = 255 };

/* Inputs are stored as 5-bit codes. One below INPUT_CODE_COUNT is an input for one tick, and each
 * of the rest repeats the last input. No code covers less than a tick, which bounds the size. */
enum { CODE_BITS = 5, CODE_COUNT = 1 << CODE_BITS };

static inline int code_repeats(int code)
{
    return 2 << (code - INPUT_CODE_COUNT);
}

/* Of a whole file: it covers what lies between the header and itself. */
static inline uint64_t replay_checksum(const uint8_t *bytes, size_t length)
{
    return hash_bytes(HASH_START, bytes + HEADER_SIZE, length - HEADER_SIZE - CHECKSUM_SIZE);
}

#endif
