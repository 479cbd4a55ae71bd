/* The game's part in a room, hosted here or elsewhere: from the address that the player gave, to a
 * client that is in. The game contacts nothing until online_enter is called. */
#ifndef SOAK_ONLINE_ONLINE_H
#define SOAK_ONLINE_ONLINE_H

#include "game/online/hosting.h"
#include "game/online/look_up.h"
#include "game/online/port_keeper.h"
#include "game/text/typing.h"
#include "net/client/client.h"

/* For typing a person's name. */
#define PERSON_NAME_LIMIT ((TypingLimit){NAME_SIZE, 16, 0})

/* What a player asks for. */
typedef struct {
    bool hosts;           /* in this game, at the invitation's port */
    Invitation where;     /* to a server with no code, it makes a room */
    uint64_t saved_token; /* of a place that the room may still keep; or 0 */
    bool only_watches;
    char name[NAME_SIZE];
    int device; /* of the first person */
    int input_delay;
} RoomWish;

typedef struct {
    const char *assets_dir;
    uint32_t bind_ip;
    Transport *stand_in;     /* for tests: used in place of the network, and never closed */
    PortKeeper *port_keeper; /* from its first use until the game ends */

    /* All zeros when offline. */
    bool is_active;
    RoomWish wish;
    Error failure; /* ERROR_NONE unless there will be no client */
    Hosting *hosting;
    LookUp *look_up;
    Transport *transport;
    Client *client; /* NULL until the address is known */
} Online;

/* Leaves any room first. A failure shows in online_failure. */
void online_enter(Online *online, const RoomWish *wish);
/* Call every tick, whatever is on screen. */
void online_update(Online *online);
/* Closes the room, if it is hosted here, and the router's port. */
void online_leave(Online *online);
/* At the game's end: as online_leave, but it waits for the router. */
void online_end(Online *online);

/* NULL until it has been in the room. */
const ClientView *online_view(const Online *online);
/* Why it is not in the room and never will be again; otherwise NULL. */
const Error *online_failure(const Online *online);
bool online_is_host(const Online *online);
/* Does nothing unless it is in the room. */
void online_ask(const Online *online, Request request);

void online_want_port_open(Online *online, bool is_wanted);
PortReport online_port(const Online *online);
/* What to send a friend. For a room hosted here it has the router's address while the port is open,
 * and otherwise this machine's. */
Invitation online_invitation(const Online *online);

#endif
