/* Taking over a replay: the player picks a seat and plays on from the moment on screen, with bots
 * in the other seats. */
#ifndef SOAK_REPLAYS_TAKEOVER_H
#define SOAK_REPLAYS_TAKEOVER_H

#include "game/playback/playback.h"

/* The bots' level that leaves each as it was recorded. */
#define LEVEL_AS_RECORDED LEVEL_COUNT

/* A person in `seat`. In the others, bots of that level; a seat that had none gets `normal`. */
Lineup takeover_lineup(const Lineup *recorded, int seat, int level);

/* Pauses the playback, which must outlive the screen. If its round is over, it is first wound back
 * a little, so that there is something to play. */
void takeover_open(App *app, Playback *playback);

#endif
