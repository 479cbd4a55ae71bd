#include "core/base/error.h"

#include "core/base/pattern.h"
#include "core/base/utf8.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

ErrorValue error_value_of_number(int64_t number)
{
    ErrorValue value;
    (void)snprintf(value.text, sizeof value.text, "%" PRId64, number);
    return value;
}

ErrorValue error_value_of_words(const char *words)
{
    ErrorValue value;
    (void)snprintf(value.text, sizeof value.text, "%.*s", ERROR_QUOTE_LIMIT, words);
    return value;
}

static void copy_harmless(char out[ERROR_CAUSE_SIZE], const char *text)
{
    (void)snprintf(out, ERROR_CAUSE_SIZE, "%s", text);
    for (const char *at = out; *at != '\0';) {
        int32_t code = utf8_take(&at);
        if (code < ' ' || code == 0x7f) {
            out[at - out - 1] = '?';
        }
    }
}

bool error_fill(Error *error, int line, int column, ErrorCode code, const char *const values[])
{
    /* Made apart, since a value may be the cause that `error` holds now. */
    Error made = {.code = code, .line = line, .column = column};
    const char *harmless[ERROR_MAX_VALUES + 1] = {NULL};
    for (int i = 0; i < ERROR_MAX_VALUES && values[i]; i++) {
        copy_harmless(made.values[i], values[i]);
        harmless[i] = made.values[i];
    }
    pattern_fill(made.cause, sizeof made.cause, error_english(code), harmless);
    *error = made;
    return false;
}

bool error_locate(Error *error, int line, int column)
{
    error->line = line;
    error->column = column;
    return false;
}
