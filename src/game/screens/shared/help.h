/* How to play: the rules, items, terrain, modes and controls, each on an illustrated page. */
#ifndef SOAK_SHARED_HELP_H
#define SOAK_SHARED_HELP_H

#include "game/app/screen.h"

void help_open(App *app);

#endif
