/* The floor in the teams' colours. Paint is pale, flat and stamped with its team's shape, so that
 * it is not taken for water, and is drawn before the water, so that it hides none. */
#ifndef SOAK_SCENE_PAINT_H
#define SOAK_SCENE_PAINT_H

#include "game/draw/scene/scene_frame.h"

void frame_draw_paint(const SceneFrame *frame);

#endif
