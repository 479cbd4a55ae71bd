#include "core/base/error.h"

#include "core/base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

PRINTF_LIKE(2, 0) static void write_cause(Error *error, const char *format, va_list arguments)
{
    (void)vsnprintf(error->cause, sizeof error->cause, format, arguments);
    const uint8_t *start = (const uint8_t *)error->cause;
    const uint8_t *end = start + strlen(error->cause);
    for (const uint8_t *at = start; at < end;) {
        int32_t code = utf8_decode(&at, end);
        if (code < ' ' || code == 0x7f) {
            error->cause[at - start - 1] = '?';
        }
    }
}

bool error_set(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_cause(error, format, arguments);
    va_end(arguments);
    return error_locate(error, 0, 0);
}

bool error_at(Error *error, int line, int column, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_cause(error, format, arguments);
    va_end(arguments);
    return error_locate(error, line, column);
}

bool error_locate(Error *error, int line, int column)
{
    error->line = line;
    error->column = column;
    return false;
}
