/* The one place that knows every screen: what opens each of the names in app/routes.h. */
#ifndef SOAK_MAIN_ROUTE_TABLE_H
#define SOAK_MAIN_ROUTE_TABLE_H

#include "game/app/routes.h"

extern ScreenOpener *const ROUTE_TABLE[SCREEN_NAME_COUNT];

#endif
