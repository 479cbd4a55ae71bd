#include "core/base/pattern.h"

#include <stdbool.h>
#include <string.h>

typedef struct {
    char *end;
    size_t room; /* the final zero included */
} Output;

/* Returns false if the text had to be cut. */
static bool append(Output *output, const char *text, size_t length)
{
    size_t kept = length < output->room ? length : output->room - 1;
    while (kept > 0 && kept < length && ((unsigned char)text[kept] & 0xc0) == 0x80) {
        kept--;
    }
    memcpy(output->end, text, kept);
    output->end += kept;
    output->room -= kept;
    *output->end = '\0';
    return kept == length;
}

void pattern_fill(char *out, size_t size, const char *pattern, const char *const values[])
{
    int count = 0;
    while (count < 9 && values[count]) {
        count++;
    }
    Output output = {out, size};
    *out = '\0';
    for (bool fits = true; fits && *pattern != '\0';) {
        if (pattern[0] == '{' && pattern[1] >= '1' && pattern[1] < '1' + count &&
            pattern[2] == '}') {
            const char *value = values[pattern[1] - '1'];
            fits = append(&output, value, strlen(value));
            pattern += 3;
        } else {
            size_t length = 1 + strcspn(pattern + 1, "{");
            fits = append(&output, pattern, length);
            pattern += length;
        }
    }
}
