/* What people type that travels: names, chat and a room's code. */
#ifndef SOAK_WIRE_WORDS_H
#define SOAK_WIRE_WORDS_H

#include "core/base/harmless.h"
#include "core/match/lineup.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    CHAT_SIZE = 241,
    CODE_SHORTEST = 4,
    CODE_SIZE = 17,
};

/* Whether it is 4 to 16 letters and digits. If so, `code` gets it in capitals; it may be `text`. */
bool room_code_read(char code[CODE_SIZE], const char *text);
/* Six signs that are hard to mistake for one another. */
void room_code_make(char code[CODE_SIZE], uint64_t random);

#endif
