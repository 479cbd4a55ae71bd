/* The lobby, shared with others over the network. It lies under each of the room's matches, and
 * opens them. Closing it leaves the room. */
#ifndef SOAK_LOBBY_ROOM_SCREEN_H
#define SOAK_LOBBY_ROOM_SCREEN_H

#include "game/app/app.h"

/* Shows that it is connecting until it is in. If it cannot get in, it closes and says why. */
void room_screen_open(App *app, const RoomWish *wish);

#endif
