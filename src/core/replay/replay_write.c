#include "core/replay/replay_layout.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* With no `bytes`, it only measures. */
typedef struct {
    uint8_t *bytes;
    size_t length;
    unsigned bits; /* codes that do not fill a byte yet */
    int bit_count;
} Writer;

static void put(Writer *writer, uint64_t value, int size)
{
    for (int i = 0; i < size; i++, writer->length++) {
        if (writer->bytes) {
            writer->bytes[writer->length] = (uint8_t)(value >> (8 * i));
        }
    }
}

static void put_at(const Writer *writer, size_t offset, uint64_t value, int size)
{
    Writer patch = {.bytes = writer->bytes, .length = offset};
    put(&patch, value, size);
}

/* Its length comes first, in `length_size` bytes. */
static void put_text(Writer *writer, const char *text, int length_size)
{
    put(writer, strlen(text), length_size);
    for (; *text != '\0'; text++) {
        put(writer, (uint8_t)*text, 1);
    }
}

static void put_code(Writer *writer, int code)
{
    writer->bits |= (unsigned)code << writer->bit_count;
    writer->bit_count += CODE_BITS;
    if (writer->bit_count >= 8) {
        put(writer, writer->bits, 1);
        writer->bits >>= 8;
        writer->bit_count -= 8;
    }
}

static void put_run(Writer *writer, int input_code, int ticks)
{
    put_code(writer, input_code);
    ticks--;
    for (int code = CODE_COUNT - 1; ticks > 1 && code >= REPLAY_INPUT_CODES; code--) {
        for (; ticks >= code_repeats(code); ticks -= code_repeats(code)) {
            put_code(writer, code);
        }
    }
    if (ticks == 1) {
        put_code(writer, input_code);
    }
}

static void put_inputs(Writer *writer, const ReplayRound *round, int seat_count)
{
    for (int seat = 0; seat < seat_count; seat++) {
        for (int start = 0, end = 0; start < round->tick_count; start = end) {
            int code = round->input_codes[start * seat_count + seat];
            while (end < round->tick_count && round->input_codes[end * seat_count + seat] == code) {
                end++;
            }
            put_run(writer, code, end - start);
        }
    }
    put(writer, writer->bits, writer->bit_count > 0);
    writer->bits = 0;
    writer->bit_count = 0;
}

static int result_of(const ReplayRound *round)
{
    if (!round->is_finished) {
        return RESULT_UNFINISHED;
    }
    return round->winner == NO_TEAM ? RESULT_DRAW : round->winner;
}

static void put_round(Writer *writer, const ReplayRound *round, int seat_count)
{
    char map_text[MAP_TEXT_SIZE];
    (void)map_format(&round->map, map_text);
    put(writer, round->seed, 8);
    put_text(writer, round->map_id, 1);
    put_text(writer, map_text, 2);
    put(writer, (uint64_t)round->tick_count, 2);
    put(writer, (uint64_t)result_of(round), 1);
    put(writer, round->final_hash, 8);
    for (int i = 0; i < round->tick_count / REPLAY_SYNC_TICKS; i++) {
        put(writer, round->sync_hashes[i], 4);
    }
    size_t length_at = writer->length;
    put(writer, 0, LENGTH_SIZE);
    put_inputs(writer, round, seat_count);
    put_at(writer, length_at, writer->length - length_at - LENGTH_SIZE, LENGTH_SIZE);
}

static void put_replay(Writer *writer, const Replay *replay)
{
    const Roster *roster = &replay->lineup.roster;
    int16_t values[RULE_VALUE_COUNT];
    rules_to_values(&replay->rules, values);
    put_text(writer, REPLAY_MAGIC, 0);
    put(writer, REPLAY_VERSION, VERSION_SIZE);
    put(writer, 0, LENGTH_SIZE);
    put(writer, (uint64_t)replay->date, 8);
    put(writer, (uint64_t)roster->seat_count, 1);
    for (int seat = 0; seat < roster->seat_count; seat++) {
        put(writer, replay->lineup.kinds[seat], 1);
        put(writer, roster->teams[seat], 1);
        put(writer, roster->characters[seat], 1);
    }
    put(writer, RULE_VALUE_COUNT, 2);
    for (int i = 0; i < RULE_VALUE_COUNT; i++) {
        put(writer, (uint16_t)values[i], 2);
    }
    put(writer, (uint64_t)replay->round_count, 2);
    for (int i = 0; i < replay->round_count; i++) {
        put_round(writer, &replay->rounds[i], roster->seat_count);
    }
    put(writer, 0, CHECKSUM_SIZE);
}

void replay_seal(uint8_t *bytes, size_t length)
{
    if (length >= HEADER_SIZE + CHECKSUM_SIZE) {
        Writer writer = {0};
        writer.bytes = bytes;
        put_at(&writer, MAGIC_SIZE + VERSION_SIZE, length, LENGTH_SIZE);
        put_at(&writer, length - CHECKSUM_SIZE, replay_checksum(bytes, length), CHECKSUM_SIZE);
    }
}

uint8_t *replay_format(const Replay *replay, size_t *length)
{
    assert(replay->round_count > 0);
    Writer measure = {0};
    put_replay(&measure, replay);
    *length = measure.length;
    Writer writer = {.bytes = malloc(*length)};
    if (writer.bytes) {
        put_replay(&writer, replay);
        replay_seal(writer.bytes, *length);
    }
    return writer.bytes;
}
