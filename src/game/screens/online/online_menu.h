/* The way in to online play: host a room, pick a game on this network, or paste an invitation. */
#ifndef SOAK_ONLINE_ONLINE_MENU_H
#define SOAK_ONLINE_ONLINE_MENU_H

#include "game/app/screen.h"

void online_menu_open(App *app);

#endif
