/* The match itself: rounds played by people and bots, with the pause and result screens over it. */
#ifndef SOAK_PLAY_PLAY_H
#define SOAK_PLAY_PLAY_H

#include "game/app/routes.h"

/* If `asked_by` is a gamepad's press, the one person plays on that gamepad. It may be NULL. */
void play_open(App *app, const PlaySetup *setup, const UiEvent *asked_by);

#endif
