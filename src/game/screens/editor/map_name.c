#include "game/screens/editor/map_name.h"

#include "core/base/utf8.h"
#include "core/base/words.h"

#include <stdio.h>
#include <string.h>

/* The map reader takes it for a plain space. */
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

int map_name_insert(char name[MAP_NAME_SIZE], int caret, const char *text)
{
    while (*text != '\0' && count_characters(name) < MAP_NAME_MAX_CHARACTERS) {
        int32_t code = utf8_take(&text);
        if (code == ';' || is_invisible(code)) {
            continue;
        }
        char bytes[UTF8_LONGEST];
        size_t size = (size_t)utf8_encode(code == IDEOGRAPHIC_SPACE ? ' ' : code, bytes);
        if (strlen(name) + size >= MAP_NAME_SIZE) {
            break;
        }
        memmove(name + caret + size, name + caret, strlen(name + caret) + 1);
        memmove(name + caret, bytes, size);
        caret += (int)size;
    }
    return caret;
}

int map_name_step(const char *name, int caret, int direction)
{
    if (direction < 0 ? caret == 0 : name[caret] == '\0') {
        return caret;
    }
    do {
        caret += direction;
    } while (caret > 0 && ((uint8_t)name[caret] & 0xc0) == 0x80);
    return caret;
}

int map_name_erase(char name[MAP_NAME_SIZE], int caret, int direction)
{
    int other = map_name_step(name, caret, direction);
    int from = int_min(caret, other);
    int to = int_max(caret, other);
    memmove(name + from, name + to, strlen(name + to) + 1);
    return from;
}

void map_name_trim(char name[MAP_NAME_SIZE])
{
    while (name[0] == ' ') {
        map_name_erase(name, 0, 1);
    }
    for (size_t end = strlen(name); end > 0 && name[end - 1] == ' '; end--) {
        name[end - 1] = '\0';
    }
}

/* Letters of any script, and digits. Latin-1's signs are out: Windows reads COM² as COM2. */
static bool suits_a_file(int32_t code)
{
    if (code < 0x80) {
        char letter = letter_lower((char)int_max(code, 0));
        return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    }
    bool is_wide_sign = (code >= 0x2000 && code <= 0x2bff) || (code >= 0x3000 && code <= 0x3004) ||
                        (code >= 0xfe00 && code <= 0xff0f) || (code >= 0xff1a && code <= 0xff20) ||
                        (code >= 0xff3b && code <= 0xff40) || (code >= 0xff5b && code <= 0xff65);
    return code >= 0xc0 && !is_wide_sign;
}

/* Windows keeps these for devices, with any extension; `--map` keeps the last two. */
static bool is_reserved(const char *stem)
{
    static const char *const WORDS[] = {"con", "prn", "aux", "nul", "all", "generated"};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (strcmp(stem, WORDS[i]) == 0) {
            return true;
        }
    }
    return strlen(stem) == 4 && stem[3] >= '0' && stem[3] <= '9' &&
           (strncmp(stem, "com", 3) == 0 || strncmp(stem, "lpt", 3) == 0);
}

void map_name_to_file(const char *name, char file[MAP_FILE_NAME_SIZE])
{
    char stem[MAP_NAME_SIZE] = "";
    int length = 0;
    bool follows_gap = false;
    while (*name != '\0' && length + UTF8_LONGEST + 1 < MAP_NAME_SIZE) {
        int32_t code = utf8_take(&name);
        if (!suits_a_file(code)) {
            follows_gap = length > 0;
            continue;
        }
        if (follows_gap) {
            stem[length++] = '-';
        }
        follows_gap = false;
        length += utf8_encode(code < 0x80 ? letter_lower((char)code) : code, stem + length);
    }
    (void)snprintf(file, MAP_FILE_NAME_SIZE, "%s%s.map", length > 0 ? stem : "untitled",
                   is_reserved(stem) ? "-map" : "");
}
