#include "game/screens/replays/browser.h"

#include "game/app/app.h"
#include "game/draw/art/figure.h"
#include "game/input/labels.h"
#include "game/playback/summary.h"
#include "game/screens/replays/entry_view.h"
#include "game/screens/replays/viewer.h"
#include "game/screens/shared/own_files.h"
#include "game/text/cause.h"
#include "game/ui/page.h"
#include "game/ui/pager.h"

#include <string.h>

/* A row's id is its place on the page, and the ids of its star and its bin count on from those. */
enum { ROWS = 6, FIRST_STAR = ROWS, FIRST_BIN = 2 * ROWS, ROW_WIDGETS = 3 * ROWS };
enum { ID_FOLDER = ROW_WIDGETS };

typedef struct {
    Screen screen;
    ReplayFolder replays;
    Pager pager;
    Menu menu;
    int row; /* the one shown large */
    bool has_shown_folder;
} Browser;

static Rect row_rect(int row)
{
    return rect_moved(BROWSER_FIRST_ROW, 0, (float)row * 97);
}

static Rect star_rect(int row)
{
    return (Rect){795, row_rect(row).y + 17, 46, 52};
}

static Rect bin_rect(int row)
{
    return (Rect){845, row_rect(row).y + 17, 34, 52};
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
        menu_area(menu, FIRST_BIN + row, bin_rect(row));
    }
    page_add_back(menu, app_ui(app));
    own_files_add_folder_button(menu, app, ID_FOLDER);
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

/* The replay that was chosen stays so; if it has gone, the one in its place is. */
static void reload(Browser *browser, App *app)
{
    int index = pager_first(&browser->pager) + browser->row;
    FolderEntry chosen =
        browser->replays.count > 0 ? *entry_in(browser, browser->row) : (FolderEntry){0};
    replay_folder_free(&browser->replays);
    load(browser, app);
    for (int i = 0; i < browser->replays.count; i++) {
        FolderEntry *entry = &browser->replays.entries[i];
        if (strcmp(entry->file, chosen.file) == 0) {
            /* Only playing it shows this fault. */
            entry->status = chosen.status == REPLAY_OUT_OF_SYNC ? chosen.status : entry->status;
            index = i;
        }
    }
    index = int_max(0, int_min(index, browser->replays.count - 1));
    browser->pager.page = index / ROWS;
    browser->row = browser->menu.focus = index % ROWS;
}

static void delete_answered(Screen *screen, App *app, int answer)
{
    const Browser *browser = (Browser *)screen;
    const char *file = entry_in(browser, browser->row)->file;
    if (answer == ANSWER_DELETE) {
        Error error;
        bool is_gone = replay_folder_delete(app->data_dir, file, &error);
        own_files_tell_deleted(app, file, is_gone ? NULL : &error);
    }
}

static void ask_to_delete(const FolderEntry *entry, App *app)
{
    const Replay *replay = &entry->summary;
    Phrase what = entry->status != REPLAY_OK ? phrase_of(summary_fault(app->lang, entry->status))
                                             : LANG_FILL(app->lang, "replay.delete.what",
                                                         summary_map_title(app, &replay->rounds[0]),
                                                         summary_date(app->lang, replay).text);
    const char *title = entry->keeping == KEEPING_KEPT ? "replay.delete.kept" : "replay.delete";
    own_files_ask_to_delete(app, lang_text(app->lang, title), what.text, entry->file,
                            delete_answered);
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
    if (browser->menu.focus >= ROW_WIDGETS || index < 0 || index >= browser->replays.count ||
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
    if (browser->has_shown_folder && own_files_may_have_changed(event)) {
        reload(browser, app);
    }
    list_widgets(browser, app);
    bool is_shortcut = event->action == UI_SWITCH || event->action == UI_EXTRA;
    if (is_shortcut && !event->is_repeat && browser->replays.count > 0) {
        audio_play(app->audio, SOUND_MENU_CHANGE);
        id = (event->action == UI_SWITCH ? FIRST_STAR : FIRST_BIN) + browser->row;
    } else if (!cross_page(browser, app, event)) {
        id = pager_handle(&browser->pager, &browser->menu, app_ui(app), event).id;
    }
    if (browser->menu.focus < ROW_WIDGETS) {
        browser->row = browser->menu.focus % ROWS;
    }
    if (browser->row >= pager_shown(&browser->pager)) {
        browser->row = 0;
        browser->menu.focus = browser->menu.focus < ROW_WIDGETS ? 0 : browser->menu.focus;
    }
    if (id == PAGE_BACK) {
        screen_close(app, screen);
    } else if (id == ID_FOLDER) {
        browser->has_shown_folder = true;
        own_files_show_folder(app, "replays");
    } else if (id >= FIRST_BIN) {
        ask_to_delete(entry_in(browser, browser->row), app);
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
        gfx_sprite(gfx, "ui/star", rect_around(rect_centre(rect), 38, 38));
    } else {
        gfx_round_rect(gfx, rect, 16, color_faded(COLOR_GLASS, 0.6f));
        gfx_symbol(gfx, SYMBOL_STAR, rect_centre(rect), 15, color_faded(COLOR_WHITE, 0.5f),
                   COLOR_NONE);
    }
}

static void draw_bin(Gfx *gfx, Rect rect, bool is_chosen)
{
    gfx_icon(gfx, "ui/bin", rect_around(rect_centre(rect), 34, 34),
             (SpriteStyle){.fade = is_chosen ? 0 : 0.65f});
}

static void draw_footnote(App *app)
{
    Phrase tab = label_of_key(app->lang, SDL_SCANCODE_TAB);
    Phrase text =
        LANG_FILL(app->lang, "replay.keeping", phrase_number(RECENT_REPLAYS).text,
                  app_hint_label(app, tab.text, UI_SWITCH), own_files_delete_key(app).text);
    gfx_text_fit(app->gfx, text.text, (Rect){24, 670, 844, 30},
                 (TextStyle){.size = 19, .color = COLOR_WHITE, .align = ALIGN_CENTRE});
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
        draw_bin(app->gfx, bin_rect(row), row == browser->row);
    }
    if (browser->replays.count == 0) {
        draw_empty(app);
    } else {
        entry_draw_card(app, entry_in(browser, browser->row), BROWSER_CARD);
        draw_footnote(app);
    }
    list_widgets(browser, app);
    menu_draw(&browser->menu, app_ui(app));
}

/* A take-over may have added a replay, or one may have been deleted. */
static void on_resume(Screen *screen, App *app)
{
    reload((Browser *)screen, app);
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
