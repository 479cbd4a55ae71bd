/* The plain ASCII that someone meant, where an input method or a chat window gave a look-alike:
 * full-width forms, Chinese punctuation, curly quotes, dashes, and marks that cannot be seen. It is
 * for keys, keywords, numbers and signs, and never for a name. */
#ifndef SOAK_BASE_PLAIN_H
#define SOAK_BASE_PLAIN_H

#include <stddef.h>
#include <stdint.h>

enum { PLAIN_INVISIBLE = 0, PLAIN_SIZE = 1024 };

typedef struct {
    char text[PLAIN_SIZE];
} Plain;

/* The code itself if it has no plainer form, or PLAIN_INVISIBLE. */
int32_t plain_code(int32_t code);
/* Reads one character of a string that is not empty, and gives its plain code. */
int32_t plain_take(const char **text);
/* Makes bytes plain in place, and returns their new length. Bad UTF-8 stays as it is. */
size_t plain_bytes(char *bytes, size_t length);

/* Empty for a text that does not fit. */
Plain plain_text(const char *text);
/* Also without the spaces and quotes round it, and the commas or full stop after it. */
Plain plain_word(const char *text);
/* Also without a comment after it, from `;` or ` #` on. */
Plain plain_value(const char *text);

#endif
