/* Places the board and the strip below it, and shares out the two columns beside them among cards,
 * key hints and the mind panel. */
#include <math.h>

#include "game/draw/hud/hud_parts.h"

#define COLUMN_WIDTH 230.0f
#define COLUMN_MARGIN 13.0f
#define GAP 9.0f
#define STRIP_HEIGHT 42.0f
#define BOARD_MARGIN 9.0f
#define TALLEST_CARD 158.0f
#define TALLEST_SMALL_CARD 74.0f

enum { MOST_FULL_CARDS = 4, LONE_PERSON_ROWS = 3 };

SeatMask hud_people(const MatchHud *hud)
{
    SeatMask people = 0;
    for (int seat = 0; seat < hud->lineup->roster.seat_count; seat++) {
        if (hud->keys[seat].move[0] != '\0') {
            people |= seat_bit(seat);
        }
    }
    return people;
}

int hud_heading_rows(const MatchHud *hud)
{
    return bits_count(hud_people(hud)) > 1 && !hud->mind ? 1 : 0;
}

int hud_hint_count(const MatchHud *hud)
{
    int count = 0;
    while (count < HUD_MAX_HINTS && hud->hints[count].key) {
        count++;
    }
    return count;
}

/* Cuts a box for that many rows off the foot of a column. */
static Rect take_rows(Rect *column, int rows)
{
    if (rows == 0) {
        return (Rect){0, 0, 0, 0};
    }
    float height = (float)rows * HINT_ROW_HEIGHT + 2 * HINT_PADDING;
    column->h -= height + GAP;
    return (Rect){column->x, column->y + column->h + GAP, column->w, height};
}

static void sort_by_team(const Roster *roster, int seats[MAX_SEATS])
{
    int count = 0;
    for (int team = 0; team < MAX_TEAMS; team++) {
        for (int seat = 0; seat < roster->seat_count; seat++) {
            if (roster->teams[seat] == team) {
                seats[count++] = seat;
            }
        }
    }
}

/* How many cards go on the left: as near half as keeps every team on one side, if that fits. */
static int left_count(const Roster *roster, const int seats[MAX_SEATS])
{
    int count = roster->seat_count;
    int half = (count + 1) / 2;
    for (int off = 0; off < MOST_FULL_CARDS; off++) {
        for (int sign = -1; sign <= 1; sign += 2) {
            int left = half + sign * off;
            bool fits = left >= 1 && left < count && int_max(left, count - left) <= MOST_FULL_CARDS;
            if (fits && roster->teams[seats[left - 1]] != roster->teams[seats[left]]) {
                return left;
            }
        }
    }
    return half;
}

static float card_room(Rect column, int count)
{
    return count > 0 ? (column.h + GAP) / (float)count - GAP : TALLEST_CARD;
}

HudLayout hud_layout(const MatchHud *hud)
{
    const Roster *roster = &hud->lineup->roster;
    float height = CANVAS_HEIGHT - TOP_BAR_HEIGHT - hud->bottom_margin;
    float side = COLUMN_WIDTH + 2 * COLUMN_MARGIN - 1;
    Rect left = {COLUMN_MARGIN, TOP_BAR_HEIGHT, COLUMN_WIDTH, height - 10};
    Rect right = rect_moved(left, CANVAS_WIDTH - COLUMN_WIDTH - 2 * COLUMN_MARGIN, 0);
    Rect strip = {side, TOP_BAR_HEIGHT + height - STRIP_HEIGHT - 3, CANVAS_WIDTH - 2 * side,
                  STRIP_HEIGHT};
    HudLayout layout = {.board = {side + BOARD_MARGIN, TOP_BAR_HEIGHT, strip.w - 2 * BOARD_MARGIN,
                                  strip.y - TOP_BAR_HEIGHT},
                        .strip = strip};

    int people = bits_count(hud_people(hud));
    int key_rows = people == 1 ? LONE_PERSON_ROWS : int_min(people, MAX_KEY_ROWS);
    layout.keys = take_rows(&left, hud_heading_rows(hud) + key_rows);
    layout.hints = take_rows(&right, hud_hint_count(hud));
    if (hud->mind) {
        layout.mind = right;
    }

    int seats[MAX_SEATS] = {0};
    sort_by_team(roster, seats);
    int on_left = hud->mind ? roster->seat_count : left_count(roster, seats);
    float card =
        floorf(fminf(card_room(left, on_left), card_room(right, roster->seat_count - on_left)));
    card = fminf(card, card >= SHORTEST_FULL_CARD ? TALLEST_CARD : TALLEST_SMALL_CARD);
    for (int i = 0; i < roster->seat_count; i++) {
        float row = (float)(i < on_left ? i : i - on_left);
        layout.cards[seats[i]] =
            (Rect){i < on_left ? left.x : right.x, left.y + row * (card + GAP), COLUMN_WIDTH, card};
    }
    return layout;
}
