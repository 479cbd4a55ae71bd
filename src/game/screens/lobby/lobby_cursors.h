/* A cursor for each person at this machine, and a spare one for the mouse and for gamepads with no
 * seat. Someone alone has a single cursor, which every key and the mouse move.
 *
 * The Menu knows only one focus: that of whoever pressed last. The others wait here. */
#ifndef SOAK_LOBBY_LOBBY_CURSORS_H
#define SOAK_LOBBY_LOBBY_CURSORS_H

#include "game/input/bindings.h"
#include "game/screens/lobby/lobby_seats.h"

enum { SPARE_CURSOR = DEVICE_COUNT };

typedef struct {
    int focus;
    float focused_at;
    Vec2 place; /* of its widget, in case that goes */
} LobbyCursor;

/* All zeros to start. */
typedef struct {
    LobbyCursor list[SPARE_CURSOR + 1]; /* by device */
    DeviceMask people;
    int active; /* the one whose focus the menu has */
} LobbyCursors;

/* Call whenever the widgets have been listed. A newcomer's cursor starts on their own card, and one
 * whose widget has gone moves to the nearest. */
void lobby_cursors_follow(LobbyCursors *cursors, Menu *menu, const Seating *seating);
/* Gives the menu the focus of whoever the event is from. Returns the event as a menu should take
 * it: a person's own keys move and press, whatever they are bound to. */
UiEvent lobby_cursors_take(LobbyCursors *cursors, Menu *menu, const Bindings *bindings,
                           const UiEvent *event);
void lobby_cursors_gather(LobbyCursors *cursors, Menu *menu, int id);
/* The widget of a cursor that is on one of the wanted, the latest to move first; or NO_WIDGET. */
int lobby_cursors_find(const LobbyCursors *cursors, const Menu *menu, bool (*is_wanted)(int id));
/* In place of menu_draw. */
void lobby_cursors_draw(const LobbyCursors *cursors, const Menu *menu, Ui ui,
                        const SeatCards *cards);

#endif
