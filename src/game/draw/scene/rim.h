/* Revenge: those who are out float round the board in swim rings, in a lane that is kept clear for
 * them, and lob striped balloons with rotors. */
#ifndef SOAK_SCENE_RIM_H
#define SOAK_SCENE_RIM_H

#include "game/draw/scene/scene_frame.h"

/* The lane's width, in cells. It takes in the board's frame. */
#define RIM_LANE 0.78f

/* After each scene_reset: the seats that are seen on the rim once they are out. */
void scene_set_riders(Scene *scene, SeatMask riders);
/* Whether the seat is one that rides, and is riding now. */
bool scene_is_riding(const Scene *scene, int seat);

void frame_draw_rim_lane(const SceneFrame *frame);
/* The riders, and where each is aiming. */
void frame_draw_riders(const SceneFrame *frame);

/* A lobbed balloon, `width` being that of a cell. */
void lob_draw(Gfx *gfx, int team, Vec2 centre, float width, SpriteStyle style, float seconds);
/* One on its way in from the rim, and the mark where it will land. */
void frame_draw_lob_in_flight(const SceneFrame *frame, const Balloon *balloon);

#endif
