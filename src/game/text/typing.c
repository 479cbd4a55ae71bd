#include "game/text/typing.h"

#include "core/base/utf8.h"
#include "core/base/util.h"

#include <stdbool.h>
#include <string.h>

/* The reader of text files takes it for a plain space. */
enum { IDEOGRAPHIC_SPACE = 0x3000 };

/* Controls, and the marks that hide text or turn it round. */
static bool is_invisible(int32_t code)
{
    return code < ' ' || (code >= 0x7f && code <= 0xa0) || (code >= 0x200b && code <= 0x200f) ||
           (code >= 0x2028 && code <= 0x202e) || (code >= 0x2060 && code <= 0x206f) ||
           code == 0xfeff;
}

static int count_characters(const char *text)
{
    int count = 0;
    for (; *text != '\0'; count++) {
        utf8_take(&text);
    }
    return count;
}

int typing_insert(char *line, TypingLimit limit, int caret, const char *text)
{
    while (*text != '\0' && count_characters(line) < limit.characters) {
        int32_t code = utf8_take(&text);
        if (code == limit.banned || is_invisible(code)) {
            continue;
        }
        char bytes[UTF8_LONGEST];
        size_t size = (size_t)utf8_encode(code == IDEOGRAPHIC_SPACE ? ' ' : code, bytes);
        if (strlen(line) + size >= (size_t)limit.size) {
            break;
        }
        memmove(line + caret + size, line + caret, strlen(line + caret) + 1);
        memmove(line + caret, bytes, size);
        caret += (int)size;
    }
    return caret;
}

int typing_step(const char *line, int caret, int direction)
{
    if (direction < 0 ? caret == 0 : line[caret] == '\0') {
        return caret;
    }
    do {
        caret += direction;
    } while (caret > 0 && ((uint8_t)line[caret] & 0xc0) == 0x80);
    return caret;
}

int typing_erase(char *line, int caret, int direction)
{
    int other = typing_step(line, caret, direction);
    int from = int_min(caret, other);
    int to = int_max(caret, other);
    memmove(line + from, line + to, strlen(line + to) + 1);
    return from;
}

void typing_trim(char *line)
{
    while (line[0] == ' ') {
        typing_erase(line, 0, 1);
    }
    for (size_t end = strlen(line); end > 0 && line[end - 1] == ' '; end--) {
        line[end - 1] = '\0';
    }
}
