/* How to play: the rules, items, terrain, modes and controls, each on an illustrated page. */
#ifndef SOAK_SCREENS_HELP_H
#define SOAK_SCREENS_HELP_H

#include "game/screen.h"

void help_open(App *app);

#endif
