/* The first screen: the main menu beside a match that bots play for ever. */
#ifndef SOAK_SCREENS_TITLE_H
#define SOAK_SCREENS_TITLE_H

#include "game/screen.h"

void title_open(App *app);

#endif
