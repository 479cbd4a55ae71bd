/* Where a match is set up: eight seats, the map and the rules. It edits the settings in place, so
 * all of it is remembered. */
#ifndef SOAK_LOBBY_LOBBY_H
#define SOAK_LOBBY_LOBBY_H

#include "game/app/screen.h"
#include "game/screens/lobby/lobby_cursors.h"

/* `opener` is the device that asked for it, or NO_DEVICE. A lone person is given that one. */
void lobby_open(App *app, int opener);
/* The widgets and cursors of a lobby as they were last listed, for tests. */
Menu *lobby_menu(Screen *screen);
const LobbyCursors *lobby_cursors(Screen *screen);

#endif
