/* The button and the key that call the coach, alike wherever it is offered. */
#ifndef SOAK_SHARED_COACH_BUTTON_H
#define SOAK_SHARED_COACH_BUTTON_H

#include "game/app/app.h"
#include "game/ui/menu.h"

/* Its label names the key. */
void coach_button_add(Menu *menu, const App *app, int id, Rect rect);
/* C, or X on a gamepad. */
bool coach_button_is_key(const UiEvent *event);

#endif
