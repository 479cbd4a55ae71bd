/* What a parser hands back for bad input: where it is, and the cause in words. The caller knows
 * the file's name and adds it. */
#ifndef SOAK_BASE_ERROR_H
#define SOAK_BASE_ERROR_H

#include "core/base/util.h"

#include <stdbool.h>

enum { ERROR_CAUSE_SIZE = 512 };

typedef struct {
    int line;   /* from 1; 0 when the cause has no place */
    int column; /* from 1; 0 for the whole line */
    char cause[ERROR_CAUSE_SIZE];
} Error;

/* Both return false, so that a parser can `return error_set(...)`. Control characters and broken
 * UTF-8 in the cause become '?', which keeps it to one harmless line whatever text it quotes. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
bool error_at(Error *error, int line, int column, const char *format, ...) PRINTF_LIKE(4, 5);
/* Gives a place to a cause that is already set. Returns false. */
bool error_locate(Error *error, int line, int column);

#endif
