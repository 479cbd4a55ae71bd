#include "game/screens/lobby/lobby_focus.h"

#include "game/app/app.h"
#include "game/draw/art/icons.h"

/* An empty card is all one widget, and a bot has no name. */
static int widget_of(const Seating *seating, int seat, int part)
{
    int player = seating->seats[seat].player;
    if (part == SEAT_PART_NAME && player != PLAYER_PERSON) {
        part = SEAT_PART_CHARACTER;
    }
    return lobby_seats_widget(seat, player == PLAYER_NOBODY ? SEAT_PART_PLAYER : (SeatPart)part);
}

static int sideways_step(const UiEvent *event)
{
    if (event->pad != NO_PAD) {
        return (event->action == UI_NEXT) - (event->action == UI_PREVIOUS);
    }
    if (event->action != UI_SWITCH || (event->sdl->key.keysym.mod & KMOD_ALT)) {
        return 0;
    }
    return event->sdl->key.keysym.mod & KMOD_SHIFT ? -1 : 1;
}

int lobby_focus_after(const Seating *seating, int focus, int beyond, const UiEvent *event)
{
    bool is_on_seat = lobby_seats_seat_of(focus) != NO_SEAT;
    int seat = is_on_seat ? lobby_seats_seat_of(focus) : MAX_SEATS;
    int part = is_on_seat ? (int)lobby_seats_part_of(focus) : SEAT_PART_PLAYER;
    int step = sideways_step(event);
    if (step != 0) {
        seat = menu_cycle(seat, step, MAX_SEATS + 1);
        return seat == MAX_SEATS ? beyond : widget_of(seating, seat, part);
    }
    if (event->action == UI_DOWN && seat >= SEAT_COLUMNS && part == SEAT_PART_TEAM) {
        return seat == MAX_SEATS - 1
                   ? beyond
                   : widget_of(seating, seat - SEAT_COLUMNS + 1, SEAT_PART_PLAYER);
    }
    if (event->action == UI_UP && seat > 0 && seat < SEAT_COLUMNS && part == SEAT_PART_PLAYER) {
        return widget_of(seating, seat + SEAT_COLUMNS - 1, SEAT_PART_TEAM);
    }
    return NO_WIDGET;
}

void lobby_focus_draw_hint(App *app)
{
    const char *key = app_hint_label(app, "Tab", UI_NEXT);
    gfx_round_rect(app->gfx, (Rect){184, 22, 176, 40}, 14, COLOR_GLASS);
    icon_key(app->gfx, key, (Rect){192, 29, 48, 26});
    gfx_text_fit(app->gfx, lang_text(app->lang, "lobby.next-seat"), (Rect){246, 22, 106, 40},
                 (TextStyle){.size = 18, .color = COLOR_WHITE, .align = ALIGN_CENTRE});
}
