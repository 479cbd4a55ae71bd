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

void lobby_seats_list(Menu *menu, const App *app);
/* `changed_at` has the App.seconds of each seat's last change, which makes it hop. */
void lobby_seats_draw(App *app, const float changed_at[MAX_SEATS]);
/* The seat whose cross lies under the point, or NO_SEAT. */
int lobby_seats_cross_at(const Seating *seating, Vec2 point);

#endif
