/* How both programs tell of a failure: one line, `file:line:column: cause`, and an exit status. */
#ifndef SOAK_COMMON_REPORT_H
#define SOAK_COMMON_REPORT_H

#include "common/path.h"
#include "core/base/error.h"

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_WRONG_CALL } ExitStatus;

enum { REPORT_SIZE = PATH_SIZE + ERROR_CAUSE_SIZE + 32 };

/* `file` may be NULL. Whatever is not known is left out. */
void report_format(char text[REPORT_SIZE], const char *file, const Error *error);
/* Prints that line to standard error, after the program's name. */
void report_error(const char *program, const char *file, const Error *error);

#endif
