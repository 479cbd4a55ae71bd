#include "net/wire/words.h"

#include "core/base/utf8.h"

#include <string.h>

enum { MADE_CODE_LENGTH = 6 };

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

bool room_code_read(char code[CODE_SIZE], const char *text)
{
    size_t length = strspn(text, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
    if (text[length] != '\0' || length < CODE_SHORTEST || length >= CODE_SIZE) {
        return false;
    }
    for (size_t i = 0; i <= length; i++) {
        code[i] = (char)(text[i] >= 'a' ? text[i] - 'a' + 'A' : text[i]);
    }
    return true;
}

void room_code_make(char code[CODE_SIZE], uint64_t random)
{
    static const char SIGNS[] = "34679ACDEFGHJKLMNPQRTWXY";
    for (int i = 0; i < MADE_CODE_LENGTH; i++) {
        code[i] = SIGNS[random % (sizeof SIGNS - 1)];
        random /= sizeof SIGNS - 1;
    }
    code[MADE_CODE_LENGTH] = '\0';
}
