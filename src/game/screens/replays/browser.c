#include "game/screens/replays/browser.h"

#include "game/app/app.h"
#include "game/draw/art/figure.h"
#include "game/screens/replays/entry_view.h"
#include "game/screens/replays/viewer.h"
#include "game/text/cause.h"
#include "game/ui/page.h"
#include "game/ui/pager.h"

#include <string.h>

/* A row's id is its place on the page, and its star's is FIRST_STAR more. */
enum { ROWS = 6, FIRST_STAR = ROWS };

typedef struct {
    Screen screen;
    ReplayFolder replays;
    Pager pager;
    Menu menu;
    int row; /* the one shown large */
} Browser;

static Rect row_rect(int row)
{
    return rect_moved(BROWSER_FIRST_ROW, 0, (float)row * 97);
}

static Rect star_rect(int row)
{
    return (Rect){800, row_rect(row).y + 11, 68, 64};
}

static FolderEntry *entry_in(const Browser *browser, int row)
{
    return &browser->replays.entries[pager_first(&browser->pager) + row];
}

static void list_widgets(Browser *browser, const App *app)
{
    Menu *menu = &browser->menu;
    menu_clear(menu);
    for (int row = 0; row < pager_shown(&browser->pager); row++) {
        menu_area(menu, row, row_rect(row));
        menu_area(menu, FIRST_STAR + row, star_rect(row));
    }
    page_add_back(menu, app_ui(app));
    pager_add(&browser->pager, menu, app_ui(app));
}

static void load(Browser *browser, App *app)
{
    Error error;
    saver_wait(app);
    if (!replay_folder_load(&browser->replays, app->data_dir, &error)) {
        app_notice(
            app,
            LANG_FILL(app->lang, "replay.cannot_list", cause_phrase(app->lang, &error).text).text);
    }
    browser->pager = (Pager){browser->replays.count, ROWS, 0};
    browser->row = 0;
    browser->menu.focus = 0;
}

static void toggle_kept(FolderEntry *entry, App *app)
{
    Error error;
    if (entry->keeping == KEEPING_OWN) {
        app_notice(app, lang_text(app->lang, "replay.own_file"));
    } else if (replay_folder_toggle_kept(app->data_dir, entry->file, &error)) {
        entry->keeping = entry->keeping == KEEPING_KEPT ? KEEPING_RECENT : KEEPING_KEPT;
    } else {
        audio_play(app->audio, SOUND_MENU_ERROR);
        app_notice(
            app,
            LANG_FILL(app->lang, "replay.cannot_keep", cause_phrase(app->lang, &error).text).text);
    }
}

static void watch(FolderEntry *entry, App *app)
{
    char path[PATH_SIZE];
    replay_folder_path(path, app->data_dir, entry->file);
    ReplayStatus status = viewer_open_or_explain(app, path);
    if (status != REPLAY_OK) {
        entry->status = status;
    }
}

/* Up and down run on over the ends of a page, as in one long list. */
static bool cross_page(Browser *browser, App *app, const UiEvent *event)
{
    int way = (event->action == UI_DOWN) - (event->action == UI_UP);
    int index = pager_first(&browser->pager) + browser->row + way;
    if (browser->menu.focus >= 2 * ROWS || index < 0 || index >= browser->replays.count ||
        index / ROWS == browser->pager.page) {
        return false;
    }
    browser->pager.page = index / ROWS;
    browser->menu.focus += index % ROWS - browser->row;
    audio_play(app->audio, SOUND_MENU_MOVE);
    return true;
}

static void on_event(Screen *screen, App *app, const UiEvent *event)
{
    Browser *browser = (Browser *)screen;
    int id = NO_WIDGET;
    list_widgets(browser, app);
    if (event->action == UI_SWITCH && !event->is_repeat && browser->replays.count > 0) {
        audio_play(app->audio, SOUND_MENU_CHANGE);
        id = FIRST_STAR + browser->row;
    } else if (!cross_page(browser, app, event)) {
        id = pager_handle(&browser->pager, &browser->menu, app_ui(app), event).id;
    }
    if (browser->menu.focus < 2 * ROWS) {
        browser->row = browser->menu.focus % ROWS;
    }
    if (browser->row >= pager_shown(&browser->pager)) {
        browser->row = 0;
        browser->menu.focus = browser->menu.focus < 2 * ROWS ? 0 : browser->menu.focus;
    }
    if (id == PAGE_BACK) {
        screen_close(app, screen);
    } else if (id >= FIRST_STAR) {
        toggle_kept(entry_in(browser, id - FIRST_STAR), app);
    } else if (id != NO_WIDGET) {
        watch(entry_in(browser, id), app);
    }
}

static void draw_star(Gfx *gfx, const FolderEntry *entry, Rect rect)
{
    bool stays = entry->keeping != KEEPING_RECENT;
    if (stays) {
        gfx_panel(gfx, rect, 16, COLOR_CREAM);
        gfx_sprite(gfx, "ui/star", rect_around(rect_centre(rect), 48, 48));
    } else {
        gfx_round_rect(gfx, rect, 16, color_faded(COLOR_GLASS, 0.6f));
        gfx_symbol(gfx, SYMBOL_STAR, rect_centre(rect), 17, color_faded(COLOR_WHITE, 0.5f),
                   COLOR_NONE);
    }
}

static void draw_empty(App *app)
{
    Rect card = rect_around((Vec2){CANVAS_WIDTH / 2, 370}, 620, 380);
    page_card(app->gfx, card, COLOR_PURPLE, lang_text(app->lang, "replay.none"));
    for (int i = 0; i < 3; i++) {
        Vec2 feet = {CANVAS_WIDTH / 2 + (float)(i - 1) * 140, card.y + 230};
        figure_draw_ring(app->gfx, i, feet, 120);
        figure_draw(
            app->gfx,
            &(Figure){.character = (Character)i, .team = i, .seconds = app->seconds + (float)i},
            feet, 120);
    }
    gfx_text_wrap(app->gfx, lang_text(app->lang, "replay.none.text"),
                  (Rect){card.x + 40, card.y + 276, card.w - 80, 90},
                  (TextStyle){.size = 22, .color = COLOR_NAVY, .align = ALIGN_CENTRE});
}

static void on_draw(Screen *screen, App *app)
{
    Browser *browser = (Browser *)screen;
    page_draw(app_ui(app), "ui/film", lang_text(app->lang, "replay.title"));
    for (int row = 0; row < pager_shown(&browser->pager); row++) {
        entry_draw_row(app, entry_in(browser, row), row_rect(row), row == browser->row);
        draw_star(app->gfx, entry_in(browser, row), star_rect(row));
    }
    if (browser->replays.count == 0) {
        draw_empty(app);
    } else {
        entry_draw_card(app, entry_in(browser, browser->row), BROWSER_CARD);
        gfx_text_fit(
            app->gfx,
            LANG_FILL(app->lang, "replay.keeping", phrase_number(RECENT_REPLAYS).text).text,
            (Rect){24, 670, 844, 30},
            (TextStyle){.size = 19, .color = COLOR_WHITE, .align = ALIGN_CENTRE});
    }
    list_widgets(browser, app);
    menu_draw(&browser->menu, app_ui(app));
}

/* A take-over may have added a replay. The one that was watched stays chosen. */
static void on_resume(Screen *screen, App *app)
{
    Browser *browser = (Browser *)screen;
    FolderEntry chosen =
        browser->replays.count > 0 ? *entry_in(browser, browser->row) : (FolderEntry){0};
    replay_folder_free(&browser->replays);
    load(browser, app);
    for (int i = 0; i < browser->replays.count; i++) {
        FolderEntry *entry = &browser->replays.entries[i];
        if (strcmp(entry->file, chosen.file) == 0) {
            /* Only playing it shows this fault. */
            entry->status = chosen.status == REPLAY_OUT_OF_SYNC ? chosen.status : entry->status;
            browser->pager.page = i / ROWS;
            browser->row = browser->menu.focus = i % ROWS;
        }
    }
}

static void on_destroy(Screen *screen, App *app)
{
    (void)app;
    replay_folder_free(&((Browser *)screen)->replays);
}

static const ScreenType BROWSER = {.name = "replays",
                                   .event = on_event,
                                   .draw = on_draw,
                                   .resume = on_resume,
                                   .destroy = on_destroy};

void browser_open(App *app)
{
    load(screen_push(app, &BROWSER, sizeof(Browser)), app);
}
