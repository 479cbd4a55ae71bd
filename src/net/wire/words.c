#include "net/wire/words.h"

#include <string.h>

enum { MADE_CODE_LENGTH = 6 };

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
