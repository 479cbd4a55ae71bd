/* Getting from card to card. Left and right work a card's arrows, so Tab and the shoulders go
 * sideways, and up and down run on from the end of one column of cards into the next. */
#ifndef SOAK_LOBBY_LOBBY_FOCUS_H
#define SOAK_LOBBY_LOBBY_FOCUS_H

#include "game/screens/lobby/lobby_seats.h"

/* The widget that the event takes the focus to, or NO_WIDGET to leave the event to the menu.
 * `beyond` is the one that comes after the last seat and before the first. */
int lobby_focus_after(const Seating *seating, int focus, int beyond, const UiEvent *event);
/* Names the key or the buttons that go sideways. */
void lobby_focus_draw_hint(App *app);

#endif
