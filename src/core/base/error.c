#include "core/base/error.h"

#include <stdarg.h>
#include <stdio.h>

PRINTF_LIKE(2, 0) static void write_cause(Error *error, const char *format, va_list arguments)
{
    (void)vsnprintf(error->cause, sizeof error->cause, format, arguments);
    for (char *letter = error->cause; *letter != '\0'; letter++) {
        if ((unsigned char)*letter < ' ' || *letter == 0x7f) {
            *letter = '?';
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
