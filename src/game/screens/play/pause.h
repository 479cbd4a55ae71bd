/* The menu over a stopped match. It also says whose gamepad is missing. */
#ifndef SOAK_PLAY_PAUSE_H
#define SOAK_PLAY_PAUSE_H

#include "game/screens/play/play_state.h"

void pause_open(App *app, Play *play);

#endif
