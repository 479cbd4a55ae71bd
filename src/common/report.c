#include "common/report.h"

#include <stdio.h>

void report_format(char text[REPORT_SIZE], const char *file, const Error *error)
{
    int length = 0;
    if (file) {
        for (; file[length] != '\0' && length < PATH_SIZE; length++) {
            text[length] = (char)((unsigned char)file[length] < ' ' ? '?' : file[length]);
        }
        const int place[] = {error->line, error->column};
        for (int i = 0; i < COUNT_OF(place) && place[i] > 0; i++) {
            length += snprintf(text + length, (size_t)(REPORT_SIZE - length), ":%d", place[i]);
        }
    }
    (void)snprintf(text + length, (size_t)(REPORT_SIZE - length), "%s%s", length ? ": " : "",
                   error->cause);
}

void report_error(const char *program, const char *file, const Error *error)
{
    char text[REPORT_SIZE];
    report_format(text, file, error);
    (void)fprintf(stderr, "%s: %s\n", program, text);
}
