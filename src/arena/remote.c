#include "arena/remote.h"

#include "core/base/plain.h"
#include "core/base/words.h"

#include <errno.h>
#include <string.h>

enum { WORD_DROP = DIR_COUNT, WORD_USE, WORD_COUNT };
enum { WORD_SIZE = 64 };

static const char *reply_word(int index)
{
    if (index < DIR_COUNT) {
        return direction_name(index);
    }
    return index == WORD_DROP ? "drop" : "use";
}

SeatMask remote_seats(const Lineup *lineup)
{
    SeatMask seats = 0;
    for (int seat = 0; seat < lineup->roster.seat_count; seat++) {
        if (lineup->kinds[seat] == SEAT_REMOTE) {
            seats |= seat_bit(seat);
        }
    }
    return seats;
}

RemoteReply remote_reply_of(Input input)
{
    RemoteReply reply;
    bool says_move = input.move != DIR_NONE || (!input.drop && !input.use);
    (void)snprintf(
        reply.text, sizeof reply.text, "%s%s%s%s%s", says_move ? reply_word(input.move) : "",
        says_move && input.drop ? " " : "", input.drop ? reply_word(WORD_DROP) : "",
        (says_move || input.drop) && input.use ? " " : "", input.use ? reply_word(WORD_USE) : "");
    return reply;
}

static bool is_space(char letter)
{
    return letter == ' ' || letter == '\t' || letter == '\r';
}

static bool apply_word(Input *input, const char *start, const char *end, Error *error)
{
    char word[WORD_SIZE] = "";
    int index = 0;
    memcpy(word, start, (size_t)int_min((int)(end - start), WORD_SIZE - 1));
    if (!word_choose(word, "word", reply_word, WORD_COUNT, &index, error)) {
        return false;
    }
    if (index >= DIR_COUNT) {
        *(index == WORD_DROP ? &input->drop : &input->use) = true;
    } else if (index != DIR_NONE) {
        if (input->move != DIR_NONE && input->move != index) {
            return error_set(error, ERROR_TWO_DIRECTIONS, direction_name(input->move),
                             direction_name(index));
        }
        input->move = (uint8_t)index;
    }
    return true;
}

static bool parse_part(Input *input, const char *at, const char *end, Error *error)
{
    *input = (Input){DIR_NONE, false, false};
    while (at < end) {
        const char *word = at;
        while (at < end && !is_space(*at)) {
            at++;
        }
        if (at > word && !apply_word(input, word, at, error)) {
            return false;
        }
        at += at < end;
    }
    return true;
}

bool remote_parse_reply(const void *bytes, size_t length, int remote_count, Input inputs[],
                        Error *error)
{
    char text[REMOTE_REPLY_LIMIT];
    if (length > REMOTE_REPLY_LIMIT) {
        return error_set(error, ERROR_LONG_REPLY);
    }
    if (length > 0) {
        memcpy(text, bytes, length);
        length = plain_bytes(text, length);
    }
    int part_count = 1;
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\0') {
            return error_set(error, ERROR_ZERO_BYTE);
        }
        part_count += text[i] == ';';
    }
    if (part_count != remote_count) {
        return error_set(error, ERROR_REPLY_PARTS, ERROR_NUMBER(remote_count),
                         remote_count == 1 ? "" : "s", ERROR_NUMBER(part_count));
    }
    for (size_t start = 0, end = 0; end <= length; end++) {
        if (end == length || text[end] == ';') {
            if (!parse_part(inputs++, text + start, text + end, error)) {
                return false;
            }
            start = end + 1;
        }
    }
    return true;
}

/* Stops one byte past the limit, so that an endless line is refused too. */
static bool read_line(FILE *stream, char line[REMOTE_REPLY_LIMIT + 1], size_t *length, Error *error)
{
    int letter = 0;
    *length = 0;
    while (*length <= REMOTE_REPLY_LIMIT && (letter = getc(stream)) != EOF && letter != '\n') {
        line[(*length)++] = (char)letter;
    }
    if (ferror(stream)) {
        return error_set(error, ERROR_INPUT, strerror(errno));
    }
    return letter != EOF || *length > 0 || error_set(error, ERROR_BOT_GONE);
}

bool remote_read_reply(FILE *stream, SeatMask seats, Input inputs[MAX_SEATS], Error *error)
{
    char line[REMOTE_REPLY_LIMIT + 1];
    size_t length = 0;
    Input replies[MAX_SEATS] = {{0}};
    if (!read_line(stream, line, &length, error) ||
        !remote_parse_reply(line, length, bits_count(seats), replies, error)) {
        return false;
    }
    for (int seat = 0, next = 0; seat < MAX_SEATS; seat++) {
        if (seat_in(seats, seat)) {
            inputs[seat] = replies[next++];
        }
    }
    return true;
}
