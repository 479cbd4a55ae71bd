#include "game/screens/play/evening_strip.h"

#include "game/app/app.h"
#include "game/draw/hud/match_hud.h"

#include <math.h>

#define LEGEND_WIDTH 132.0f
#define WIDEST_CHIP 360.0f
#define CHIP_GAP 6.0f

static Phrase news_text(const Lang *lang, const RecordNews *news)
{
    static const char *const KEYS[] = {
        [RECORD_UNEVEN] = "records.uneven",       [RECORD_NO_NAME] = "records.no-name",
        [RECORD_NO_ROOM] = "records.no-room",     [RECORD_COUNTED] = "records.counted",
        [RECORD_FIRST_WIN] = "records.first-win", [RECORD_BEST_STREAK] = "records.best-streak",
    };
    const Record *record = &news->record;
    return LANG_FILL(lang, KEYS[news->kind], lang_name(lang, "level", level_name((int)news->level)),
                     phrase_number(record->won).text, phrase_number(record->lost).text,
                     phrase_number(record->streak).text);
}

/* An icon and a number at the right end of the room, which it takes from that. */
static void draw_count(Gfx *gfx, const char *icon, int count, Rect *room, float size)
{
    TextStyle style = {.size = size, .color = COLOR_NAVY, .align = ALIGN_RIGHT};
    room->w -= gfx_text_fit(gfx, phrase_number(count).text, *room, style) + size + 2;
    gfx_icon(gfx, icon, (Rect){room->x + room->w, rect_centre(*room).y - size / 2, size, size},
             (SpriteStyle){0});
    room->w -= size / 4;
}

static void draw_chip(App *app, const EveningStrip *strip, const EveningLine *line,
                      const Lineup *lineup, Rect chip)
{
    Gfx *gfx = app->gfx;
    bool is_seated = line->seat != NO_SEAT;
    RecordNews news = is_seated ? strip->news[line->seat] : (RecordNews){.kind = RECORD_NO_NEWS};
    bool is_feat = news.kind == RECORD_FIRST_WIN || news.kind == RECORD_BEST_STREAK;
    float size = chip.w < 200 ? 16.0f : 22.0f;
    gfx_round_rect(gfx, chip, 12, is_feat ? COLOR_GOLD : is_seated ? COLOR_CREAM : COLOR_SAND);
    Rect top = {chip.x + size / 2, chip.y, chip.w - size, chip.h};
    if (news.kind != RECORD_NO_NEWS) {
        top.h = size + 12;
        gfx_text_wrap(gfx, news_text(app->lang, &news).text,
                      (Rect){top.x, top.y + top.h, top.w, chip.h - top.h},
                      (TextStyle){.size = chip.w < 280 ? 15.0f : 18.0f, .color = COLOR_NAVY});
    }
    draw_count(gfx, "ui/star", line->person.rounds, &top, size);
    draw_count(gfx, "ui/trophy", line->person.matches, &top, size);
    Phrase name =
        is_seated ? seat_title(app->lang, lineup, line->seat) : phrase_of(line->person.name);
    gfx_text_fit(gfx, name.text, top,
                 (TextStyle){.size = size, .color = COLOR_NAVY, .may_cut = true});
}

static void draw_legend(App *app, Rect box)
{
    static const char *const KEYS[][2] = {{"ui/trophy", "results.evening.matches"},
                                          {"ui/star", "results.evening.rounds"}};
    TextStyle style = {.size = 21, .color = COLOR_WHITE};
    gfx_text_fit(app->gfx, lang_text(app->lang, "results.evening"), (Rect){box.x, box.y, box.w, 26},
                 style);
    style.size = 16;
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        float y = box.y + 27 + 20 * (float)i;
        gfx_icon(app->gfx, KEYS[i][0], (Rect){box.x, y, 18, 18}, (SpriteStyle){0});
        gfx_text_fit(app->gfx, lang_text(app->lang, KEYS[i][1]),
                     (Rect){box.x + 22, y, box.w - 22, 18}, style);
    }
}

void evening_strip_draw(App *app, const EveningStrip *strip, const Lineup *lineup, Rect area)
{
    float pitch = fminf(WIDEST_CHIP, (area.w - LEGEND_WIDTH) / (float)strip->count);
    Rect glass = rect_around(rect_centre(area), LEGEND_WIDTH + pitch * (float)strip->count, area.h);
    Rect chip = {glass.x + LEGEND_WIDTH, glass.y + CHIP_GAP, pitch - CHIP_GAP,
                 glass.h - 2 * CHIP_GAP};
    gfx_round_rect(app->gfx, glass, 18, COLOR_GLASS);
    draw_legend(app, (Rect){glass.x + 14, chip.y, LEGEND_WIDTH - 20, chip.h});
    for (int i = 0; i < strip->count; i++, chip.x += pitch) {
        draw_chip(app, strip, &strip->lines[i], lineup, chip);
    }
}
