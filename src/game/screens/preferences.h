/* The settings screen: language, sound, picture, and the way to the keys. */
#ifndef SOAK_SCREENS_PREFERENCES_H
#define SOAK_SCREENS_PREFERENCES_H

#include "game/screen.h"

void preferences_open(App *app);

#endif
