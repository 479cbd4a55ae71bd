/* Which key does what: the boxes at the foot of each column, and the countdown's name tags. */
#include <math.h>

#include "game/draw/art/icons.h"
#include "game/draw/hud/hud_parts.h"

#define KEY_HEIGHT 23.0f
#define KEY_GAP 4.0f

static Rect row_of(Rect box, int row)
{
    return (Rect){box.x + 12,
                  box.y + HINT_PADDING + (float)row * HINT_ROW_HEIGHT +
                      (HINT_ROW_HEIGHT - KEY_HEIGHT) / 2,
                  box.w - 24, KEY_HEIGHT};
}

static void draw_hint_rows(Gfx *gfx, const KeyHint *hints, int count, Rect box)
{
    float widest = 44;
    for (int i = 0; i < count; i++) {
        widest = fmaxf(widest, fminf(icon_key_width(gfx, hints[i].key, KEY_HEIGHT), 96));
    }
    for (int i = 0; i < count; i++) {
        Rect row = row_of(box, i);
        icon_key(gfx, hints[i].key, (Rect){row.x, row.y, widest, row.h});
        gfx_text_fit(gfx, hints[i].action,
                     (Rect){row.x + widest + 10, row.y, row.w - widest - 10, row.h},
                     (TextStyle){.size = 16, .color = COLOR_WHITE});
    }
}

static float keys_width(Gfx *gfx, const SeatKeys *keys, float height)
{
    return icon_key_width(gfx, keys->move, height) + icon_key_width(gfx, keys->drop, height) +
           icon_key_width(gfx, keys->use, height) + 2 * KEY_GAP;
}

/* Move, drop and use side by side, stretched or squeezed to fill the row. */
static void draw_key_row(Gfx *gfx, const SeatKeys *keys, Rect row)
{
    const char *labels[] = {keys->move, keys->drop, keys->use};
    float squeeze = (row.w - 2 * KEY_GAP) / (keys_width(gfx, keys, row.h) - 2 * KEY_GAP);
    for (int i = 0; i < COUNT_OF(labels); i++) {
        row.w = icon_key_width(gfx, labels[i], row.h) * squeeze;
        icon_key(gfx, labels[i], row);
        row.x += row.w + KEY_GAP;
    }
}

/* Move, drop and use have a column each, after the seat's badge. */
static Rect column_of(Rect row, int column)
{
    float width = (row.w - 24 - 2 * KEY_GAP) / 3;
    return (Rect){row.x + 26 + (float)column * (width + KEY_GAP), row.y, width, row.h};
}

static void draw_key_headings(Gfx *gfx, const Lang *lang, Rect row)
{
    static const char *const ACTIONS[] = {"hud.move", "hud.drop", "hud.use"};
    for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
        gfx_text_fit(gfx, lang_text(lang, ACTIONS[i]), column_of(row, i),
                     (TextStyle){.size = 14, .color = COLOR_WHITE, .align = ALIGN_CENTRE});
    }
}

void hud_draw_keys(Gfx *gfx, const MatchHud *hud, Rect box)
{
    SeatMask people = hud_people(hud);
    if (people == 0) {
        return;
    }
    gfx_round_rect(gfx, box, 14, COLOR_GLASS);
    if (bits_count(people) == 1) {
        const SeatKeys *keys = &hud->keys[bits_lowest(people)];
        KeyHint hints[] = {{keys->move, lang_text(hud->lang, "hud.move")},
                           {keys->drop, lang_text(hud->lang, "hud.drop")},
                           {keys->use, lang_text(hud->lang, "hud.use")}};
        draw_hint_rows(gfx, hints, COUNT_OF(hints), box);
        return;
    }
    int headings = hud_heading_rows(hud);
    if (headings > 0) {
        draw_key_headings(gfx, hud->lang, row_of(box, 0));
    }
    for (int seat = 0, rows = 0; seat < MAX_SEATS && rows < MAX_KEY_ROWS; seat++) {
        if (!seat_in(people, seat)) {
            continue;
        }
        Rect row = row_of(box, headings + rows++);
        gfx_team_badge(gfx, hud->lineup->roster.teams[seat], seat + 1,
                       (Vec2){row.x + 9, row.y + row.h / 2}, 10);
        icon_key(gfx, hud->keys[seat].move, column_of(row, 0));
        icon_key(gfx, hud->keys[seat].drop, column_of(row, 1));
        icon_key(gfx, hud->keys[seat].use, column_of(row, 2));
    }
}

void hud_draw_hints(Gfx *gfx, const MatchHud *hud, Rect box)
{
    if (hud_hint_count(hud) == 0) {
        return;
    }
    gfx_round_rect(gfx, box, 14, COLOR_GLASS);
    draw_hint_rows(gfx, hud->hints, hud_hint_count(hud), box);
}

static void draw_name_tag(const SceneFrame *frame, const MatchHud *hud, int seat)
{
    Gfx *gfx = frame->gfx;
    const Board *board = &frame->board;
    Color color = team_color(frame->world->players[seat].team);
    Vec2 at = board_point(board, scene_player_place(frame->scene, seat, 1));
    float pulse = floorf(fmodf(frame->seconds * 1.5f, 1) * 12) / 12;
    gfx_ring(gfx, (Vec2){at.x, at.y - board->cell * 0.25f}, board->cell * (0.8f + 0.5f * pulse), 4,
             color_faded(COLOR_WHITE, 1 - pulse));

    /* The tag hangs towards the middle of the board, where there is always room. */
    float way = at.y < rect_centre(board->rect).y ? 1.0f : -1.0f;
    Vec2 tip = {at.x,
                at.y + board->cell * (way > 0 ? 0.72f : -1.85f) + 3 * sinf(frame->seconds * 6)};
    float width = fminf(keys_width(gfx, &hud->keys[seat], KEY_HEIGHT), 210) + 24;
    Rect tag = rect_around((Vec2){at.x, tip.y + way * 36}, width, 68);
    tag.x = fmaxf(board->rect.x - 6, fminf(tag.x, board->rect.x + board->rect.w + 6 - width));
    gfx_symbol(gfx, way > 0 ? SYMBOL_UP : SYMBOL_DOWN, tip, 14, COLOR_NAVY, COLOR_NONE);
    gfx_panel(gfx, tag, 14, color);
    gfx_text_fit(gfx, hud_status(hud, seat).text, (Rect){tag.x + 8, tag.y + 6, tag.w - 16, 26},
                 (TextStyle){.size = 21, .color = COLOR_WHITE, .align = ALIGN_CENTRE});
    draw_key_row(gfx, &hud->keys[seat], (Rect){tag.x + 12, tag.y + 35, tag.w - 24, KEY_HEIGHT});
}

void hud_draw_name_tags(const SceneFrame *frame, const MatchHud *hud)
{
    for (int seat = 0; seat < frame->world->seat_count; seat++) {
        if (seat_in(hud_people(hud), seat) && frame->world->players[seat].state != PLAYER_OUT) {
            draw_name_tag(frame, hud, seat);
        }
    }
}
