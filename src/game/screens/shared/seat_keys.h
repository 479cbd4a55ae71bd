/* The labels of the keys to show a person who is playing. */
#ifndef SOAK_SHARED_SEAT_KEYS_H
#define SOAK_SHARED_SEAT_KEYS_H

#include "game/app/app.h"
#include "game/draw/hud/match_hud.h"
#include "game/input/controls.h"

/* Empty for a bot. */
SeatKeys seat_keys_of(const Controls *controls, const App *app, int seat);

#endif
