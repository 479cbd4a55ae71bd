/* Real clients whose people press at random, to give a server work. Every four fill a room, with
 * four `normal` bots, and are always ready for another match. */
#ifndef SOAK_ONLINE_CROWD_H
#define SOAK_ONLINE_CROWD_H

#include "core/ai/bots/baseline.h"
#include "net/client/client.h"

enum { PEOPLE_A_ROOM = 4 };

typedef struct {
    Transport *transport; /* the caller's to set, and to close */
    Client *client;       /* NULL unless it has entered */
    Session *session;
    RandomBot keys;
    int ticks;
} CrowdMember;

/* With `rules` it makes the room of that number; with NULL it joins it. False if out of memory. */
bool crowd_enter(CrowdMember *member, int room, const Rules *rules);
void crowd_tick(CrowdMember *member);
void crowd_leave(CrowdMember *member);
bool crowd_is_in_room(const CrowdMember *member);

#endif
