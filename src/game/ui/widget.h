/* How widgets look, and so where their parts lie. */
#ifndef SOAK_UI_WIDGET_H
#define SOAK_UI_WIDGET_H

#include "game/ui/menu.h"

/* The part that holds the value and its arrows; all of it, if it has no label. */
Rect widget_control(const Widget *widget);
/* What a slider's knob runs along. */
Rect widget_track(const Widget *widget);

void widget_draw(Gfx *gfx, const Widget *widget, bool has_focus, float seconds);
/* `age` is how many seconds it has had the focus. */
void widget_draw_focus(Gfx *gfx, const Widget *widget, float age);

#endif
