/* Naming a seat, in the lobby or a room: by typing on its card, or by stepping through the names
 * that are known. Both give a Naming, which the screen carries out. */
#ifndef SOAK_LOBBY_LOBBY_NAMES_H
#define SOAK_LOBBY_LOBBY_NAMES_H

#include "game/screens/lobby/lobby_seats.h"
#include "game/ui/text_field.h"

/* All zeros to start. */
typedef struct {
    TextField field;
    int seat;
    int pad; /* the one that opened it, or NO_PAD */
} NameBox;

typedef struct {
    int seat; /* NO_SEAT if no name has changed */
    char name[NAME_SIZE];
} Naming;

/* Gives arrows to each name of this machine's that has another to step to. */
void lobby_names_offer(SeatCards *cards, const App *app);
/* For a press on a seat's name: an arrow steps it, and anything else opens the box. */
Naming lobby_names_press(NameBox *box, App *app, const SeatCards *cards, int seat,
                         const UiEvent *event, int step);
/* For every event. Other people's gamepads work on while one person types. */
Naming lobby_names_type(NameBox *box, App *app, const SeatCards *cards, const UiEvent *event,
                        bool *is_for_screen);
/* Ends any typing as Enter would. */
Naming lobby_names_finish(NameBox *box, App *app, const SeatCards *cards);
/* Whose name is being typed, and how to end that. */
Phrase lobby_names_hint(const Lang *lang, const SeatCards *cards, int seat);
/* The box, and the hint over the strip of devices, whose keys cannot join meanwhile. */
void lobby_names_draw(const NameBox *box, App *app, const SeatCards *cards);

#endif
