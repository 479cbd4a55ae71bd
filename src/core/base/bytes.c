#include "core/base/bytes.h"

#include <string.h>

ByteReader bytes_take_part(ByteReader *reader, size_t count)
{
    if (count > reader->left) {
        reader->has_overrun = true;
        count = reader->left;
    }
    ByteReader part = {reader->at, count, false};
    reader->at += count;
    reader->left -= count;
    return part;
}

uint64_t bytes_take(ByteReader *reader, int size)
{
    ByteReader part = bytes_take_part(reader, (size_t)size);
    uint64_t value = 0;
    for (size_t i = 0; i < part.left; i++) {
        value |= (uint64_t)part.at[i] << (8 * i);
    }
    return value;
}

bool bytes_are_used_up(const ByteReader *reader)
{
    return reader->left == 0 && !reader->has_overrun;
}

void bytes_put(ByteWriter *writer, uint64_t value, int size)
{
    for (int i = 0; i < size; i++, writer->length++) {
        if (writer->length < writer->room) {
            writer->bytes[writer->length] = (uint8_t)(value >> (8 * i));
        }
    }
}

void bytes_put_at(const ByteWriter *writer, size_t offset, uint64_t value, int size)
{
    ByteWriter patch = {writer->bytes, writer->room, offset};
    bytes_put(&patch, value, size);
}

void bytes_put_text(ByteWriter *writer, const char *text, int length_size)
{
    bytes_put(writer, strlen(text), length_size);
    for (; *text != '\0'; text++) {
        bytes_put(writer, (uint8_t)*text, 1);
    }
}
