/* Numbers as little-endian bytes and back, for files and messages. Neither side can run off the end
 * of its buffer: each remembers that it tried to, so a caller checks once, when it is done. */
#ifndef SOAK_BASE_BYTES_H
#define SOAK_BASE_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Past the end it reads zeros. */
typedef struct {
    const uint8_t *at;
    size_t left;
    bool has_overrun;
} ByteReader;

/* Past its room it only counts, so one with no room measures what a write would take. */
typedef struct {
    uint8_t *bytes;
    size_t room;
    size_t length;
} ByteWriter;

/* `size` is in bytes, up to 8. */
uint64_t bytes_take(ByteReader *reader, int size);
/* A reader of the next `count` bytes, or of as many as there are. */
ByteReader bytes_take_part(ByteReader *reader, size_t count);
/* Whether all was read, and no more. */
bool bytes_are_used_up(const ByteReader *reader);

void bytes_put(ByteWriter *writer, uint64_t value, int size);
/* Over what was written there before. */
void bytes_put_at(const ByteWriter *writer, size_t offset, uint64_t value, int size);
/* Its length comes first, in `length_size` bytes. */
void bytes_put_text(ByteWriter *writer, const char *text, int length_size);

#endif
