/* The coach's zoom. It holds still, so that the marks do, and is used only if nothing is lost. */
#ifndef SOAK_COACH_CLOSE_UP_H
#define SOAK_COACH_CLOSE_UP_H

#include "game/draw/hud/match_hud.h"

typedef struct {
    bool is_on;
    Vec2 place; /* its middle, in cells */
} CloseUp;

/* It is off if there are no cells, if they do not all fit, or if the map is small already. */
CloseUp close_up_on(const Map *map, CellSet cells);
/* Whether a player at that place, in cells, is in the picture. */
bool close_up_shows(const CloseUp *zoom, const Map *map, Vec2 place);

#endif
