/* The menu over a stopped match. It also says whose gamepad is missing. */
#ifndef SOAK_SCREENS_PAUSE_H
#define SOAK_SCREENS_PAUSE_H

#include "game/screens/play_state.h"

void pause_open(App *app, Play *play);

#endif
