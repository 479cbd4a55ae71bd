/* How to ride the rim and throw from it. It lies on the rider's own card for a few seconds, where
 * it covers nothing of the board. */
#ifndef SOAK_HUD_RIM_KEYS_H
#define SOAK_HUD_RIM_KEYS_H

#include "game/draw/hud/match_hud.h"

/* Nothing unless the seat is riding, and is played at this screen. */
void hud_draw_rim_keys(Gfx *gfx, const MatchHud *hud, int seat, Rect card);

#endif
