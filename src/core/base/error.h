/* What a parser hands back for bad input: a code, the values that go with it, and where it is. The
 * caller knows the file's name and adds it, and the game finds the translation by the code.
 *
 *     return error_set(error, ERROR_LONG_ROW, ERROR_NUMBER(BOARD_MAX_WIDTH));
 */
#ifndef SOAK_BASE_ERROR_H
#define SOAK_BASE_ERROR_H

#include "core/base/error_codes.h"
#include "core/base/util.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { ERROR_CAUSE_SIZE = 512, ERROR_MAX_VALUES = 5, ERROR_QUOTE_LIMIT = 60 };

typedef struct {
    ErrorCode code;
    int line;         /* from 1; 0 when the cause has no place */
    int column;       /* from 1; 0 for the whole line */
    int system_error; /* the errno of an ERROR_SYSTEM */
    char values[ERROR_MAX_VALUES][ERROR_CAUSE_SIZE];
    char cause[ERROR_CAUSE_SIZE]; /* the code's English, with the values filled in */
} Error;

/* error_set(error, code, values...) and error_at(error, line, column, code, values...). Each value
 * is a text. Both return false, so that a parser can `return error_set(...)`. */
#define error_set(error, ...) ERROR_WITH_LIST(error, 0, 0, __VA_ARGS__, NULL)
#define error_at(error, line, column, ...) ERROR_WITH_LIST(error, line, column, __VA_ARGS__, NULL)
#define ERROR_WITH_LIST(error, line, column, code, ...)                                            \
    error_fill(error, line, column, code, (const char *const[]){__VA_ARGS__})

/* A number as a value, and someone's own words cut short enough to leave room for the advice. */
#define ERROR_NUMBER(number) error_value_of_number(number).text
#define ERROR_QUOTE(words) error_value_of_words(words).text

typedef struct {
    char text[ERROR_QUOTE_LIMIT + 1];
} ErrorValue;

ErrorValue error_value_of_number(int64_t number);
ErrorValue error_value_of_words(const char *words);
/* `values` ends with a NULL. Control characters and broken UTF-8 in them become '?', which keeps
 * the cause to one harmless line whatever it quotes. */
bool error_fill(Error *error, int line, int column, ErrorCode code, const char *const values[]);
/* Gives a place to a cause that is already set. Returns false. */
bool error_locate(Error *error, int line, int column);

#endif
