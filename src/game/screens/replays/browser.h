/* The screen that lists the recorded matches. */
#ifndef SOAK_REPLAYS_BROWSER_H
#define SOAK_REPLAYS_BROWSER_H

#include "game/app/screen.h"

void browser_open(App *app);

#endif
