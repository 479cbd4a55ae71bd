/* Describes a message's layout once, for both writing and reading. Every number states its range,
 * which decides its size and is checked on the way in, so a message that decodes holds no value
 * that its reader does not expect. */
#ifndef SOAK_WIRE_CODEC_H
#define SOAK_WIRE_CODEC_H

#include "core/base/bytes.h"
#include "core/match/lineup.h"

typedef struct {
    bool is_reading;
    bool is_bad;
    ByteReader reader;
    ByteWriter writer;
} Codec;

Codec codec_reading(const uint8_t *bytes, size_t length);
Codec codec_writing(uint8_t *bytes, size_t room);
/* Whether all was good, and a reader has had exactly all of its bytes. */
bool codec_succeeded(const Codec *codec);
/* Marks the message as bad unless the condition holds. Returns whether it is still good. */
bool codec_require(Codec *codec, bool condition);

/* A value out of its range reads as `low`, so it is safe to go on with. */
#define CODE_NUMBER(codec, field, low, high)                                                       \
    _Generic((field), int                                                                          \
             : code_int, uint8_t                                                                   \
             : code_u8, int8_t                                                                     \
             : code_i8, uint16_t                                                                   \
             : code_u16, int16_t                                                                   \
             : code_i16)(codec, &(field), low, high)

void code_int(Codec *codec, int *value, int low, int high);
void code_u8(Codec *codec, uint8_t *value, int low, int high);
void code_i8(Codec *codec, int8_t *value, int low, int high);
void code_u16(Codec *codec, uint16_t *value, int low, int high);
void code_i16(Codec *codec, int16_t *value, int low, int high);
void code_bool(Codec *codec, bool *value);
void code_u32(Codec *codec, uint32_t *value);
void code_u64(Codec *codec, uint64_t *value);

/* A person's words, of fewer than `size` bytes. They are made harmless on the way in. */
void code_text(Codec *codec, char *text, int size);
void code_rules(Codec *codec, Rules *rules);
/* As its text. An id that is not plain travels as an empty one. */
void code_map(Codec *codec, MapEntry *entry);
/* Of at least one seat, with its characters drawn. */
void code_lineup(Codec *codec, Lineup *lineup);

#endif
