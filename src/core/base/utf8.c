#include "core/base/utf8.h"

#include <stdbool.h>

static const int32_t SMALLEST_OF_LENGTH[] = {0, 0x80, 0x800, 0x10000};

int32_t utf8_decode(const uint8_t **at, const uint8_t *end)
{
    int lead = *(*at)++;
    if (lead < 0x80) {
        return lead;
    }
    int following = 1 + (lead >= 0xe0) + (lead >= 0xf0);
    if (lead < 0xc0 || lead > 0xf4 || end - *at < following) {
        return UTF8_INVALID;
    }
    int32_t code = lead & (0x3f >> following);
    for (int i = 0; i < following; i++) {
        if (((*at)[i] & 0xc0) != 0x80) {
            return UTF8_INVALID;
        }
        code = code << 6 | ((*at)[i] & 0x3f);
    }
    bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    if (code < SMALLEST_OF_LENGTH[following] || code > 0x10ffff || is_surrogate) {
        return UTF8_INVALID;
    }
    *at += following;
    return code;
}

int32_t utf8_take(const char **text)
{
    const uint8_t *at = (const uint8_t *)*text;
    const uint8_t *end = at;
    while (end - at < UTF8_LONGEST && *end != 0) {
        end++;
    }
    int32_t code = utf8_decode(&at, end);
    *text = (const char *)at;
    return code;
}

int utf8_encode(int32_t code, char out[UTF8_LONGEST])
{
    static const int LEAD_BITS[] = {0, 0xc0, 0xe0, 0xf0};
    int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    out[0] = (char)(LEAD_BITS[following] | code >> (6 * following));
    for (int i = 1; i <= following; i++) {
        out[i] = (char)(0x80 | ((code >> (6 * (following - i))) & 0x3f));
    }
    return following + 1;
}
