#include "arena/remote.h"

#include "core/base/plain.h"
#include "core/base/words.h"

#include <errno.h>
#include <string.h>

enum { WORD_DROP = DIR_COUNT, WORD_USE, WORD_FOR, WORD_COUNT };
enum { WORD_SIZE = 64 };

static const char *reply_word(int index)
{
    static const char *const OTHERS[] = {"drop", "use", "for"};
    return index < DIR_COUNT ? direction_name(index) : OTHERS[index - DIR_COUNT];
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

ReplyWords remote_words_of(Input input)
{
    ReplyWords reply;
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

/* Copies the next word, or an empty one if there is none, and returns the rest. */
static const char *take_word(const char *at, const char *end, char word[WORD_SIZE])
{
    while (at < end && is_space(*at)) {
        at++;
    }
    int length = 0;
    for (; at < end && !is_space(*at); at++) {
        word[length] = *at;
        length = int_min(length + 1, WORD_SIZE - 1);
    }
    word[length] = '\0';
    return at;
}

static bool apply_key(Input *input, int index, Error *error)
{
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

/* Of several holds the shortest counts, so that no seat goes unasked for longer than it said. */
static bool apply_hold(int *ticks, const char *word, Error *error)
{
    int asked = 0;
    if (!word_to_int(word, "for", 1, LONGEST_HOLD, &asked, error)) {
        return false;
    }
    *ticks = *ticks == 0 ? asked : int_min(*ticks, asked);
    return true;
}

static bool parse_part(Input *input, int *ticks, const char *at, const char *end, Error *error)
{
    char word[WORD_SIZE];
    for (at = take_word(at, end, word); word[0]; at = take_word(at, end, word)) {
        int index = 0;
        if (!word_choose(word, "word", reply_word, WORD_COUNT, &index, error)) {
            return false;
        }
        at = index == WORD_FOR ? take_word(at, end, word) : at;
        if (!(index == WORD_FOR ? apply_hold(ticks, word, error)
                                : apply_key(input, index, error))) {
            return false;
        }
    }
    return true;
}

bool remote_parse_reply(const void *bytes, size_t length, int remote_count, Reply *reply,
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
    *reply = (Reply){0};
    Input *input = reply->inputs;
    for (size_t start = 0, end = 0; end <= length; end++) {
        if (end == length || text[end] == ';') {
            if (!parse_part(input++, &reply->ticks, text + start, text + end, error)) {
                return false;
            }
            start = end + 1;
        }
    }
    reply->ticks = int_max(reply->ticks, 1);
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

bool remote_read_reply(FILE *stream, SeatMask seats, Reply *reply, Error *error)
{
    char line[REMOTE_REPLY_LIMIT + 1];
    size_t length = 0;
    Reply parts;
    if (!read_line(stream, line, &length, error) ||
        !remote_parse_reply(line, length, bits_count(seats), &parts, error)) {
        return false;
    }
    *reply = (Reply){.ticks = parts.ticks};
    for (int seat = 0, next = 0; seat < MAX_SEATS; seat++) {
        if (seat_in(seats, seat)) {
            reply->inputs[seat] = parts.inputs[next++];
        }
    }
    return true;
}
