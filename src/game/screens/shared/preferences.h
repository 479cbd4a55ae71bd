/* The settings screen: language, sound, picture, and the way to the keys. */
#ifndef SOAK_SHARED_PREFERENCES_H
#define SOAK_SHARED_PREFERENCES_H

#include "game/app/screen.h"

void preferences_open(App *app);

#endif
