#include "core/base/plain.h"

#include "core/base/utf8.h"
#include "core/base/util.h"

#include <string.h>

enum { FIRST_FULL_WIDTH = 0xff01, LAST_FULL_WIDTH = 0xff5e };

static const struct {
    int32_t first, last;
    char plain;
} LOOK_ALIKES[] = {
    {0x00a0, 0x00a0, ' '},             /* no-break space */
    {0x00ad, 0x00ad, PLAIN_INVISIBLE}, /* soft hyphen */
    {0x00d7, 0x00d7, 'x'},             /* times */
    {0x2000, 0x200a, ' '},             /* spaces of every width */
    {0x200b, 0x200f, PLAIN_INVISIBLE}, /* zero-width spaces and joiners */
    {0x2010, 0x2015, '-'},             /* dashes */
    {0x2018, 0x201b, '\''},            /* curly quotes */
    {0x201c, 0x201f, '"'},             /* curly double quotes */
    {0x202a, 0x202e, PLAIN_INVISIBLE}, /* marks of direction */
    {0x202f, 0x202f, ' '},             /* narrow no-break space */
    {0x2060, 0x2069, PLAIN_INVISIBLE}, /* word joiner, and more marks of direction */
    {0x2212, 0x2212, '-'},             /* minus */
    {0x2715, 0x2716, 'x'},             /* crosses */
    {0x3000, 0x3000, ' '},             /* ideographic space */
    {0x3001, 0x3001, ','},             /* ideographic comma */
    {0x3002, 0x3002, '.'},             /* ideographic full stop */
    {0x3008, 0x3008, '<'},             /* angle brackets */
    {0x3009, 0x3009, '>'},
    {0x300a, 0x300a, '<'},
    {0x300b, 0x300b, '>'},
    {0x300c, 0x300f, '"'},             /* corner brackets */
    {0xfe0e, 0xfe0f, PLAIN_INVISIBLE}, /* "draw it as text", "draw it as an emoji" */
    {0xfeff, 0xfeff, PLAIN_INVISIBLE}, /* byte order mark */
    {0xff61, 0xff61, '.'},             /* half-width full stop */
};

int32_t plain_code(int32_t code)
{
    if (code >= FIRST_FULL_WIDTH && code <= LAST_FULL_WIDTH) {
        return code - FIRST_FULL_WIDTH + '!';
    }
    for (int i = 0; i < COUNT_OF(LOOK_ALIKES) && code >= LOOK_ALIKES[i].first; i++) {
        if (code <= LOOK_ALIKES[i].last) {
            return LOOK_ALIKES[i].plain;
        }
    }
    return code;
}

int32_t plain_take(const char **text)
{
    return (uint8_t) * *text < 0x80 ? (uint8_t) * (*text)++ : plain_code(utf8_take(text));
}

size_t plain_bytes(char *bytes, size_t length)
{
    const uint8_t *at = (const uint8_t *)bytes;
    const uint8_t *end = at + length;
    while (at < end && *at < 0x80) {
        at++;
    }
    size_t used = length - (size_t)(end - at);
    while (at < end) {
        const uint8_t *start = at;
        int32_t code = utf8_decode(&at, end);
        int32_t plain = plain_code(code);
        if (plain == code) {
            memmove(bytes + used, start, (size_t)(at - start));
            used += (size_t)(at - start);
        } else if (plain != PLAIN_INVISIBLE) {
            bytes[used++] = (char)plain;
        }
    }
    return used;
}

Plain plain_text(const char *text)
{
    Plain plain;
    size_t length = strlen(text);
    length = length < PLAIN_SIZE ? length : 0;
    memcpy(plain.text, text, length);
    plain.text[plain_bytes(plain.text, length)] = '\0';
    return plain;
}

Plain plain_word(const char *text)
{
    Plain plain = plain_text(text);
    const char *start = plain.text + strspn(plain.text, " \"'`");
    size_t length = strlen(start);
    while (length > 0 && strchr(" \"'`,.", start[length - 1])) {
        length--;
    }
    memmove(plain.text, start, length);
    plain.text[length] = '\0';
    return plain;
}

Plain plain_value(const char *text)
{
    Plain plain = plain_text(text);
    plain.text[strcspn(plain.text, ";")] = '\0';
    char *comment = strstr(plain.text, " #");
    if (comment) {
        *comment = '\0';
    }
    return plain_word(plain.text);
}
