#include "core/base/harmless.h"

#include "core/base/utf8.h"

#include <stdbool.h>
#include <string.h>

static bool is_harmful(int32_t code)
{
    bool is_control = code < ' ' || (code >= 0x7f && code <= 0x9f);
    bool breaks_or_turns = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return is_control || breaks_or_turns;
}

void words_copy_harmless(char *out, size_t size, const char *text)
{
    size_t used = 0;
    while (*text != '\0') {
        char bytes[UTF8_LONGEST];
        int32_t code = utf8_take(&text);
        size_t length = (size_t)utf8_encode(is_harmful(code) ? '?' : code, bytes);
        if (used + length >= size) {
            break;
        }
        memcpy(out + used, bytes, length);
        used += length;
    }
    out[used] = '\0';
}
