/* The one line that takes a friend to a room: HOST[:PORT][/CODE]. */
#ifndef SOAK_REACH_INVITATION_H
#define SOAK_REACH_INVITATION_H

#include "core/base/error.h"
#include "net/reach/address.h"
#include "net/wire/words.h"

enum {
    DEFAULT_PORT = 27971,
    HOST_SIZE = 254,
    INVITATION_SIZE = HOST_SIZE + sizeof ":65535" + CODE_SIZE,
};

typedef struct {
    char host[HOST_SIZE]; /* a name in lower case, or a dotted address */
    int port;
    char code[CODE_SIZE]; /* in capitals; empty if none was given */
} Invitation;

/* Takes it as pasted from a chat: with spaces, quotes or brackets round it, a full stop after it,
 * or full-width signs. After a failure `invitation` is as it was. */
bool invitation_parse(Invitation *invitation, const char *text, Error *error);
/* For joining, which takes a code; making a room does not. */
bool invitation_require_code(const Invitation *invitation, Error *error);
/* `code` may be empty. */
Invitation invitation_to(uint32_t ip, int port, const char *code);
/* The default port is left out. */
void invitation_format(char text[INVITATION_SIZE], const Invitation *invitation);
/* Blocks for a name, perhaps for many seconds, so keep it off the frame; any thread may call it. A
 * dotted address is answered at once, with no traffic. */
bool invitation_look_up(const Invitation *invitation, uint32_t *ip, Error *error);

#endif
