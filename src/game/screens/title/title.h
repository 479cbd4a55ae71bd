/* The first screen: the main menu beside a match that bots play for ever. */
#ifndef SOAK_TITLE_TITLE_H
#define SOAK_TITLE_TITLE_H

#include "game/app/screen.h"

void title_open(App *app);

#endif
