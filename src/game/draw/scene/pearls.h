/* Treasure: each team's clam, the pearls that lie about or are carried, and the way home. */
#ifndef SOAK_SCENE_PEARLS_H
#define SOAK_SCENE_PEARLS_H

#include "game/draw/art/figure.h"
#include "game/draw/scene/scene_frame.h"

/* A clam with the team's shape on its lid and that many pearls in it. */
void clam_draw(Gfx *gfx, int team, int pearls, Vec2 centre, float width);

/* On the ground, under the water. */
void frame_draw_bases(const SceneFrame *frame);
/* Over all that stands: the loose pearls, and the arrows that show a carrier home. */
void frame_draw_pearls(const SceneFrame *frame);
/* In place of figure_draw, for a player who has a pearl. */
void carrier_draw(Gfx *gfx, Figure figure, Vec2 feet, float width);

#endif
