#include "game/history/records_text.h"

#include "core/base/pasted.h"
#include "core/base/plain.h"
#include "core/base/utf8.h"
#include "core/base/words.h"
#include "net/wire/words.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RECORDS_VERSION = 1 };

#define HEADING                                                                                    \
    "; Soakabout's records against the bots. The game rewrites this file.\n"                       \
    "; level = won, lost, best streak, present streak, name\n"

/* Signs that no reader of lines, cells or comments takes for its own. */
static bool is_safe(int32_t code, bool is_inner)
{
    if (code >= 0x80) {
        return plain_code(code) == code;
    }
    return isalnum(code) || code == '_' || (is_inner && strchr(" -.'", code));
}

static void encode_name(const char *name, char value[3 * NAME_SIZE])
{
    for (const char *at = name; *at != '\0';) {
        const char *byte = at;
        int32_t code = utf8_take(&at);
        bool is_plain = code > 0 && is_safe(code, byte != name && *at != '\0');
        for (; byte < at; byte++) {
            value += snprintf(value, 4, is_plain ? "%c" : "%%%02X", (unsigned char)*byte);
        }
    }
    *value = '\0';
}

static bool decode_name(const char *value, char name[NAME_SIZE], Error *error)
{
    /* What a spreadsheet or a person may have put round it; the game's own are encoded. */
    value += strspn(value, " \"");
    const char *comment = strstr(value, " #");
    const char *end = comment ? comment : value + strlen(value);
    while (end > value && strchr(" \",", end[-1])) {
        end--;
    }
    char bytes[TEXT_LINE_SIZE];
    size_t length = 0;
    for (; value < end; length++) {
        bool is_code = value[0] == '%' && isxdigit((unsigned char)value[1]) &&
                       isxdigit((unsigned char)value[2]);
        bytes[length] =
            (char)(is_code ? strtol((char[]){value[1], value[2], '\0'}, NULL, 16) : *value);
        value += is_code ? 3 : 1;
    }
    bytes[length] = '\0';
    words_copy_harmless(name, NAME_SIZE, bytes);
    bool is_whole = length > 0 && strlen(name) == length && strcmp(name, bytes) == 0;
    return is_whole || error_set(error, ERROR_BAD_NAME, "a record", ERROR_NUMBER(NAME_SIZE - 1));
}

/* Reads up to the next comma, and moves past it. */
static bool take_count(const char **text, const char *what, int most, int *count, Error *error)
{
    char word[TEXT_LINE_SIZE] = "";
    for (const char *start = *text; **text != '\0';) {
        size_t length = (size_t)(*text - start);
        if (plain_take(text) == ',') {
            memcpy(word, start, length);
            return word_to_int(word, what, 0, most, count, error);
        }
    }
    return error_set(error, ERROR_BAD_RECORD);
}

static bool read_record(Records *records, int level, const char *value, Error *error)
{
    Record record = {0};
    char name[NAME_SIZE];
    if (!take_count(&value, "won", RECORD_MOST_MATCHES, &record.won, error) ||
        !take_count(&value, "lost", RECORD_MOST_MATCHES, &record.lost, error) ||
        !take_count(&value, "best streak", record.won, &record.best_streak, error) ||
        !take_count(&value, "present streak", record.best_streak, &record.streak, error) ||
        !decode_name(value, name, error)) {
        return false;
    }
    if (record_is_blank(&record)) {
        return true;
    }
    RecordHolder *holder = records_holder(records, name);
    if (!holder) {
        return error_set(error, ERROR_TOO_MANY_RECORDS, ERROR_NUMBER(RECORDS_MOST_PEOPLE));
    }
    if (!record_is_blank(&holder->against[level])) {
        return error_set(error, ERROR_RECORD_TWICE, name, level_name(level));
    }
    holder->against[level] = record;
    return true;
}

static bool read_version(Records *records, const char *value, Error *error)
{
    int version = 0;
    if (!word_to_int(plain_value(value).text, "version", 1, INT16_MAX, &version, error)) {
        return false;
    }
    records->is_too_new = version > RECORDS_VERSION;
    return !records->is_too_new || error_set(error, ERROR_RECORDS_TOO_NEW);
}

static bool keep_unknown(Records *records, const char *line)
{
    size_t used = strlen(records->unknown);
    size_t room = sizeof records->unknown - used;
    return strlen(line) + 2 <= room && snprintf(records->unknown + used, room, "%s\n", line) > 0;
}

static bool read_line(Records *records, TextLine *line, const TextLine *raw, bool *is_kept,
                      Error *error)
{
    if (line->fault) {
        return error_set(error, line->fault);
    }
    if (!line->is_pair) {
        pasted_split_columns(line);
    }
    if (strcmp(line->key, "version") == 0) {
        return read_version(records, line->value, error);
    }
    int level = 0;
    if (word_choose(line->key, "level", level_name, LEVEL_COUNT, &level, error)) {
        return read_record(records, level, line->value, error);
    }
    if (!line->is_pair || line->key[0] == '\0') {
        return error_set(error, ERROR_BAD_RECORD);
    }
    /* A newer release writes its keys with a plain `=`. */
    *is_kept =
        raw->is_pair && strcmp(raw->text, line->text) == 0 && keep_unknown(records, line->text);
    return false;
}

void records_parse(Records *records, const void *bytes, size_t length, RecordsComplaint *complain,
                   void *context)
{
    PastedReader reader;
    Error error;
    memset(records, 0, sizeof *records);
    if (!pasted_open(&reader, bytes, length, &error)) {
        complain(context, &error, false);
        return;
    }
    for (TextLine line; !records->is_too_new && pasted_next_line(&reader, &line);) {
        bool is_kept = false;
        if (!pasted_is_remark(&line) && !read_line(records, &line, &reader.raw, &is_kept, &error)) {
            error_locate(&error, line.number, 0);
            complain(context, &error, is_kept);
        }
    }
    if (records->is_too_new) {
        memset(records, 0, sizeof *records);
        records->is_too_new = true;
    }
}

bool records_format(const Records *records, char text[TEXT_FILE_LIMIT], size_t *length,
                    Error *error)
{
    int used = snprintf(text, TEXT_FILE_LIMIT, HEADING "version = %d\n", RECORDS_VERSION);
    for (int i = 0; i < records->count; i++) {
        char name[3 * NAME_SIZE];
        encode_name(records->people[i].name, name);
        for (int level = 0; level < LEVEL_COUNT && used < TEXT_FILE_LIMIT; level++) {
            const Record *record = &records->people[i].against[level];
            if (!record_is_blank(record)) {
                used += snprintf(text + used, (size_t)(TEXT_FILE_LIMIT - used),
                                 "%s = %d, %d, %d, %d, %s\n", level_name(level), record->won,
                                 record->lost, record->best_streak, record->streak, name);
            }
        }
    }
    *length = (size_t)used + strlen(records->unknown);
    if (*length >= TEXT_FILE_LIMIT) {
        return error_set(error, ERROR_TEXT_TOO_LARGE, ERROR_NUMBER(TEXT_FILE_LIMIT / 1024));
    }
    memcpy(text + used, records->unknown, strlen(records->unknown) + 1);
    return true;
}
