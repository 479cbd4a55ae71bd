/* The left side of the lobby: a card for each seat, and the strip of devices that can join. */
#ifndef SOAK_LOBBY_LOBBY_SEATS_H
#define SOAK_LOBBY_LOBBY_SEATS_H

#include "game/app/screen.h"
#include "game/config/seating.h"
#include "game/ui/menu.h"

typedef enum { SEAT_PART_PLAYER, SEAT_PART_CHARACTER, SEAT_PART_TEAM, SEAT_PART_COUNT } SeatPart;

enum { SEAT_COLUMNS = 4 };

/* Widget ids. A seat's are SEAT_IDS + seat * SEAT_PART_COUNT + part; a device's JOIN_IDS + device.
 */
enum { SEAT_IDS = 100, JOIN_IDS = 200 };

enum { ALL_SEAT_PARTS = (1 << SEAT_PART_COUNT) - 1 };

/* What a card says and offers, beyond who is in the seat. */
typedef struct {
    Phrase title; /* empty for the level of its bot, or for "add a bot" */
    Phrase tag;   /* such as "You"; may be empty */
    unsigned
        parts_with_arrows; /* a bit for each SeatPart; for an empty seat, any lets it be filled */
    bool has_cross;
    /* These are for a person online. */
    bool is_name_editable, is_ready, is_host;
    Phrase link; /* such as "45 ms" */
    bool is_link_poor;
} CardLabel;

typedef struct {
    Seating seating; /* a person at another machine has NO_DEVICE */
    CardLabel labels[MAX_SEATS];
    bool is_compact; /* without the characters' stats, which leaves room for chat */
} SeatCards;

typedef enum {
    OWN_SEAT_NOTHING,
    OWN_SEAT_JOIN,
    OWN_SEAT_LEAVE,
    OWN_SEAT_CHARACTER,
    OWN_SEAT_TEAM
} OwnSeatAct;

void lobby_seats_list(Menu *menu, const App *app, const SeatCards *cards);
/* `changed_at` has the App.seconds of each seat's last change, which makes it hop. */
void lobby_seats_draw(App *app, const SeatCards *cards, const float changed_at[MAX_SEATS]);
Rect lobby_seats_part_rect(const SeatCards *cards, int seat, SeatPart part);
/* The seat that a click on its cross, or Delete on it, asks to empty; or NO_SEAT. */
int lobby_seats_to_empty(const SeatCards *cards, int focus, const UiEvent *event);
/* What a press asks of its own person's seat, wherever the focus is. */
OwnSeatAct lobby_own_seat_act(const Seating *seating, const UiEvent *event);

#endif
