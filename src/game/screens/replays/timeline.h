/* The bar that shows one round of a replay, with a mark for each trap, rescue and pop. */
#ifndef SOAK_REPLAYS_TIMELINE_H
#define SOAK_REPLAYS_TIMELINE_H

#include "game/playback/playback.h"

/* Where it takes clicks. */
#define TIMELINE_AREA ((Rect){84, 620, 1112, 42})

/* The tick under a point, which may be off the bar. */
int timeline_tick_at(const Playback *playback, Vec2 point);
/* NULL if the point is on no mark. */
const ReplayMark *timeline_mark_at(const Playback *playback, Vec2 point);
/* Where to watch a mark from: a little before it. */
int timeline_lead_in(const ReplayMark *mark);

/* A mark under the `pointer` says what happened there. */
void timeline_draw(const Playback *playback, App *app, Vec2 pointer);
void timeline_draw_legend(App *app, Rect box);

#endif
