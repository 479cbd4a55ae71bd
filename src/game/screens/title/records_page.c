#include "game/screens/title/records_page.h"

#include "game/app/app.h"
#include "game/ui/page.h"
#include "game/ui/pager.h"

#include <stdlib.h>
#include <string.h>

enum { PEOPLE_A_PAGE = 6 };

#define NAME_WIDTH 236.0f
#define ROW_PITCH 86.0f
#define HEADINGS_HEIGHT 48.0f

typedef struct {
    Screen screen;
    Menu menu;
    Pager pager;
    RecordHolder people[RECORDS_MOST_PEOPLE];
} RecordsPage;

/* One win against a level is worth any number against those below it. */
static int compare_people(const void *a, const void *b)
{
    const RecordHolder *one = a;
    const RecordHolder *other = b;
    for (int level = LEVEL_COUNT - 1; level >= 0; level--) {
        if (one->against[level].won != other->against[level].won) {
            return other->against[level].won - one->against[level].won;
        }
    }
    return strcmp(one->name, other->name);
}

static Menu *list_widgets(RecordsPage *page, App *app)
{
    menu_clear(&page->menu);
    page_add_back(&page->menu, app_ui(app));
    pager_add(&page->pager, &page->menu, app_ui(app));
    return &page->menu;
}

static void handle(Screen *screen, App *app, const UiEvent *event)
{
    RecordsPage *page = (RecordsPage *)screen;
    if (pager_handle(&page->pager, list_widgets(page, app), app_ui(app), event).id == PAGE_BACK) {
        screen_close(app, screen);
    }
}

static Rect level_cell(Rect row, int level)
{
    float pitch = (row.w - NAME_WIDTH - 4) / LEVEL_COUNT;
    return (Rect){row.x + NAME_WIDTH + pitch * (float)level, row.y + 8, pitch - 6, row.h - 16};
}

static void draw_record(App *app, const Record *record, Rect cell)
{
    Gfx *gfx = app->gfx;
    const Lang *lang = app->lang;
    TextStyle style = {.size = 21, .color = COLOR_NAVY, .align = ALIGN_CENTRE};
    Rect room = rect_inset(cell, 6);
    gfx_round_rect(gfx, cell, 12, record->won > 0 ? 0xffe38affu : 0xf3ecd9ffu);
    if (record_is_blank(record)) {
        style = (TextStyle){.size = 17, .color = 0x6b7599ffu, .align = ALIGN_CENTRE};
        gfx_text_fit(gfx, lang_text(lang, "records.unplayed"), room, style);
        return;
    }
    room.h /= record->won > 0 ? 2 : 1;
    Phrase counts = LANG_FILL(lang, "records.counts", phrase_number(record->won).text,
                              phrase_number(record->lost).text);
    gfx_text_fit(gfx, counts.text, room, style);
    if (record->won > 0) {
        Phrase streaks = LANG_FILL(lang, "records.streaks", phrase_number(record->best_streak).text,
                                   phrase_number(record->streak).text);
        style.size = 17;
        gfx_text_fit(gfx, streaks.text, rect_moved(room, 0, room.h), style);
    }
}

static void draw_table(const RecordsPage *page, App *app)
{
    Gfx *gfx = app->gfx;
    Rect row = {PAGE_BODY.x, PAGE_BODY.y, PAGE_BODY.w, HEADINGS_HEIGHT};
    for (int level = 0; level < LEVEL_COUNT; level++) {
        Phrase heading =
            LANG_FILL(app->lang, "hud.bot", lang_name(app->lang, "level", level_name(level)));
        gfx_text_fit(
            gfx, heading.text, level_cell(row, level),
            (TextStyle){.size = 24, .color = COLOR_WHITE, .align = ALIGN_CENTRE, .outline = 3});
    }
    row = (Rect){row.x, row.y + row.h, row.w, ROW_PITCH - 8};
    for (int i = 0; i < pager_shown(&page->pager); i++, row.y += ROW_PITCH) {
        const RecordHolder *person = &page->people[pager_first(&page->pager) + i];
        gfx_panel(gfx, row, 18, COLOR_CREAM);
        gfx_text_fit(gfx, person->name, (Rect){row.x + 20, row.y, NAME_WIDTH - 32, row.h},
                     (TextStyle){.size = 28, .color = COLOR_NAVY, .may_cut = true});
        for (int level = 0; level < LEVEL_COUNT; level++) {
            draw_record(app, &person->against[level], level_cell(row, level));
        }
    }
}

static void draw(Screen *screen, App *app)
{
    RecordsPage *page = (RecordsPage *)screen;
    page_draw(app_ui(app), "ui/trophy", lang_text(app->lang, "records.title"));
    if (page->pager.item_count > 0) {
        draw_table(page, app);
    } else {
        page_speaker(
            app->gfx, &(Figure){.seconds = app->seconds}, (Rect){380, 130, 520, 480},
            lang_text(app->lang, app->records.is_too_new ? "records.too-new" : "records.none"));
    }
    page_footnote(app_ui(app), lang_text(app->lang, "records.rule"));
    menu_draw(list_widgets(page, app), app_ui(app));
}

void records_page_open(App *app)
{
    static const ScreenType TYPE = {.name = "records", .event = handle, .draw = draw};
    RecordsPage *page = screen_push(app, &TYPE, sizeof *page);
    page->pager = (Pager){.item_count = app->records.count, .page_size = PEOPLE_A_PAGE};
    memcpy(page->people, app->records.people, sizeof page->people);
    qsort(page->people, (size_t)app->records.count, sizeof *page->people, compare_people);
}
