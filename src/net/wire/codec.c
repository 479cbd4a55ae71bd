#include "net/wire/codec.h"

#include "core/replay/replay.h"
#include "core/replay/rules_bytes.h"
#include "net/wire/words.h"

#include <string.h>

Codec codec_reading(const uint8_t *bytes, size_t length)
{
    return (Codec){.is_reading = true, .reader = {bytes, length, false}};
}

Codec codec_writing(uint8_t *bytes, size_t room)
{
    Codec codec = {.writer.room = room};
    codec.writer.bytes = bytes;
    return codec;
}

bool codec_succeeded(const Codec *codec)
{
    return !codec->is_bad && bytes_are_used_up(&codec->reader) &&
           codec->writer.length <= codec->writer.room;
}

bool codec_require(Codec *codec, bool condition)
{
    codec->is_bad = codec->is_bad || !condition || codec->reader.has_overrun;
    return !codec->is_bad;
}

static uint64_t code_bytes(Codec *codec, uint64_t value, int size)
{
    if (codec->is_reading) {
        return bytes_take(&codec->reader, size);
    }
    bytes_put(&codec->writer, value, size);
    return value;
}

void code_int(Codec *codec, int *value, int low, int high)
{
    uint64_t span = (uint64_t)((int64_t)high - low);
    int size = 1;
    while (size < 4 && span >> (8 * size) != 0) {
        size++;
    }
    uint64_t above = code_bytes(codec, (uint64_t)((int64_t)*value - low), size);
    bool is_good = codec_require(codec, low <= high && above <= span);
    if (codec->is_reading) {
        *value = is_good ? (int)(low + (int64_t)above) : low;
    }
}

void code_u8(Codec *codec, uint8_t *value, int low, int high)
{
    int wide = (int)*value;
    code_int(codec, &wide, low, high);
    *value = (uint8_t)wide;
}

void code_i8(Codec *codec, int8_t *value, int low, int high)
{
    int wide = (int)*value;
    code_int(codec, &wide, low, high);
    *value = (int8_t)wide;
}

void code_u16(Codec *codec, uint16_t *value, int low, int high)
{
    int wide = (int)*value;
    code_int(codec, &wide, low, high);
    *value = (uint16_t)wide;
}

void code_i16(Codec *codec, int16_t *value, int low, int high)
{
    int wide = (int)*value;
    code_int(codec, &wide, low, high);
    *value = (int16_t)wide;
}

void code_bool(Codec *codec, bool *value)
{
    int wide = *value;
    code_int(codec, &wide, 0, 1);
    *value = wide != 0;
}

void code_u32(Codec *codec, uint32_t *value)
{
    *value = (uint32_t)code_bytes(codec, *value, 4);
}

void code_u64(Codec *codec, uint64_t *value)
{
    *value = code_bytes(codec, *value, 8);
}

static void code_string(Codec *codec, char *text, int size)
{
    int length = codec->is_reading ? 0 : (int)strlen(text);
    code_int(codec, &length, 0, size - 1);
    if (codec->is_reading) {
        ByteReader part = bytes_take_part(&codec->reader, (size_t)length);
        memcpy(text, part.at, part.left);
        text[part.left] = '\0';
    } else {
        bytes_put_text(&codec->writer, text, 0);
    }
}

void code_text(Codec *codec, char *text, int size)
{
    code_string(codec, text, size);
    if (codec->is_reading) {
        words_copy_harmless(text, (size_t)size, text);
    }
}

void code_rules(Codec *codec, Rules *rules)
{
    Error unused;
    if (codec->is_reading) {
        codec_require(codec, rules_read_v2(rules, &codec->reader, &unused));
    } else {
        rules_write(&codec->writer, rules);
    }
}

void code_map(Codec *codec, MapEntry *entry)
{
    char id[REPLAY_MAP_ID_SIZE] = "";
    char text[MAP_TEXT_SIZE] = "";
    if (!codec->is_reading) {
        (void)map_format(&entry->map, text);
        memcpy(id, entry->id, replay_map_id_is_plain(entry->id) ? strlen(entry->id) : 0);
    }
    code_string(codec, id, sizeof id);
    code_string(codec, text, sizeof text);
    if (codec->is_reading) {
        Error unused;
        memcpy(entry->id, id, sizeof id);
        codec_require(codec, replay_map_id_is_plain(id) &&
                                 map_parse(&entry->map, text, strlen(text), &unused));
        words_copy_harmless(entry->map.name, sizeof entry->map.name, entry->map.name);
        words_copy_harmless(entry->map.author, sizeof entry->map.author, entry->map.author);
    }
}

void code_lineup(Codec *codec, Lineup *lineup)
{
    Roster *roster = &lineup->roster;
    CODE_NUMBER(codec, roster->seat_count, 1, MAX_SEATS);
    for (int seat = 0; seat < roster->seat_count; seat++) {
        int kind = (int)lineup->kinds[seat];
        CODE_NUMBER(codec, kind, 0, SEAT_KIND_COUNT - 1);
        CODE_NUMBER(codec, roster->teams[seat], 0, MAX_TEAMS - 1);
        CODE_NUMBER(codec, roster->characters[seat], 0, CHARACTER_COUNT - 1);
        code_text(codec, lineup->names[seat], NAME_SIZE);
        lineup->kinds[seat] = (SeatKind)kind;
    }
}
