#include "core/replay/replay_layout.h"
#include "core/replay/rules_bytes.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    ByteWriter *writer;
    unsigned bits; /* codes that do not fill a byte yet */
    int bit_count;
} CodeWriter;

static void put_code(CodeWriter *codes, int code)
{
    codes->bits |= (unsigned)code << codes->bit_count;
    codes->bit_count += CODE_BITS;
    if (codes->bit_count >= 8) {
        bytes_put(codes->writer, codes->bits, 1);
        codes->bits >>= 8;
        codes->bit_count -= 8;
    }
}

static void put_run(CodeWriter *codes, int input_code, int ticks)
{
    put_code(codes, input_code);
    ticks--;
    for (int code = CODE_COUNT - 1; ticks > 1 && code >= INPUT_CODE_COUNT; code--) {
        for (; ticks >= code_repeats(code); ticks -= code_repeats(code)) {
            put_code(codes, code);
        }
    }
    if (ticks == 1) {
        put_code(codes, input_code);
    }
}

static void put_inputs(ByteWriter *writer, const ReplayRound *round, int seat_count)
{
    CodeWriter codes = {.writer = writer};
    for (int seat = 0; seat < seat_count; seat++) {
        for (int start = 0, end = 0; start < round->tick_count; start = end) {
            int code = round->input_codes[start * seat_count + seat];
            while (end < round->tick_count && round->input_codes[end * seat_count + seat] == code) {
                end++;
            }
            put_run(&codes, code, end - start);
        }
    }
    bytes_put(writer, codes.bits, codes.bit_count > 0);
}

static int result_of(const ReplayRound *round)
{
    if (!round->is_finished) {
        return RESULT_UNFINISHED;
    }
    return round->winner == NO_TEAM ? RESULT_DRAW : round->winner;
}

static void put_round(ByteWriter *writer, const ReplayRound *round, int seat_count)
{
    char map_text[MAP_TEXT_SIZE];
    (void)map_format(&round->map, map_text);
    bytes_put(writer, round->seed, 8);
    bytes_put_text(writer, round->map_id, 1);
    bytes_put_text(writer, map_text, 2);
    bytes_put(writer, (uint64_t)round->tick_count, 2);
    bytes_put(writer, (uint64_t)result_of(round), 1);
    bytes_put(writer, round->final_hash, 8);
    for (int i = 0; i < round->tick_count / REPLAY_SYNC_TICKS; i++) {
        bytes_put(writer, round->sync_hashes[i], 4);
    }
    size_t length_at = writer->length;
    bytes_put(writer, 0, LENGTH_SIZE);
    put_inputs(writer, round, seat_count);
    bytes_put_at(writer, length_at, writer->length - length_at - LENGTH_SIZE, LENGTH_SIZE);
}

static void put_names(ByteWriter *writer, const Lineup *lineup)
{
    bool has_any = false;
    for (int seat = 0; seat < lineup->roster.seat_count; seat++) {
        has_any = has_any || lineup->names[seat][0] != '\0';
    }
    for (int seat = 0; has_any && seat < lineup->roster.seat_count; seat++) {
        bytes_put_text(writer, lineup->names[seat], 1);
    }
}

static void put_replay(ByteWriter *writer, const Replay *replay)
{
    const Roster *roster = &replay->lineup.roster;
    bytes_put_text(writer, REPLAY_MAGIC, 0);
    bytes_put(writer, REPLAY_VERSION, VERSION_SIZE);
    bytes_put(writer, 0, LENGTH_SIZE);
    bytes_put(writer, (uint64_t)replay->date, 8);
    bytes_put(writer, (uint64_t)roster->seat_count, 1);
    for (int seat = 0; seat < roster->seat_count; seat++) {
        bytes_put(writer, replay->lineup.kinds[seat], 1);
        bytes_put(writer, roster->teams[seat], 1);
        bytes_put(writer, roster->characters[seat], 1);
    }
    rules_write(writer, &replay->rules);
    bytes_put(writer, (uint64_t)replay->round_count, 2);
    for (int i = 0; i < replay->round_count; i++) {
        put_round(writer, &replay->rounds[i], roster->seat_count);
    }
    put_names(writer, &replay->lineup);
    bytes_put(writer, 0, CHECKSUM_SIZE);
}

void replay_seal(uint8_t *bytes, size_t length)
{
    if (length >= HEADER_SIZE + CHECKSUM_SIZE) {
        ByteWriter writer = {.room = length};
        writer.bytes = bytes;
        bytes_put_at(&writer, MAGIC_SIZE + VERSION_SIZE, length, LENGTH_SIZE);
        bytes_put_at(&writer, length - CHECKSUM_SIZE, replay_checksum(bytes, length),
                     CHECKSUM_SIZE);
    }
}

uint8_t *replay_format(const Replay *replay, size_t *length)
{
    assert(replay->round_count > 0);
    ByteWriter measure = {0};
    put_replay(&measure, replay);
    *length = measure.length;
    ByteWriter writer = {.bytes = malloc(*length), .room = *length};
    if (writer.bytes) {
        put_replay(&writer, replay);
        replay_seal(writer.bytes, *length);
    }
    return writer.bytes;
}
