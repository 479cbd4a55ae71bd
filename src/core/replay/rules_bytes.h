/* A Rules as bytes. Version 2 names each value by its id, so values can be added for ever; version
 * 1 gave 99 of them in a fixed order. */
#ifndef SOAK_REPLAY_RULES_BYTES_H
#define SOAK_REPLAY_RULES_BYTES_H

#include "core/base/bytes.h"
#include "core/sim/rules.h"

void rules_write(ByteWriter *writer, const Rules *rules);
/* A value that the bytes lack gets the old behaviour. An id, a choice or a revision that only a
 * later release can know fails with ERROR_REPLAY_UNKNOWN_PART. */
bool rules_read_v2(Rules *rules, ByteReader *reader, Error *error);
bool rules_read_v1(Rules *rules, ByteReader *reader, Error *error);

#endif
