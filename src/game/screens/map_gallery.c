#include "game/screens/map_gallery.h"

#include "game/screens/map_preview.h"
#include "game/ui/page.h"

enum { COLUMNS = 5, TILES = 3 * COLUMNS, ID_PAGE = TILES };

typedef struct {
    Screen screen;
    Menu menu;
    int page, page_count;
    MapPreview previews[TILES];
    int count;
} Gallery;

void map_gallery_choose(App *app, int option)
{
    app->flag_map = NULL;
    SDL_strlcpy(app->settings.map, map_option_name(&app->maps, option), sizeof app->settings.map);
    app_trace(app, "map %s", app->settings.map);
}

static Rect tile_rect(int tile)
{
    int row = tile / COLUMNS;
    return (Rect){24 + 249 * (float)(tile % COLUMNS), 84 + 209 * (float)row, 236, 197};
}

static void turn_to(Gallery *gallery, const App *app, int page)
{
    gallery->page = page;
    gallery->page_count = int_divide_up(map_option_count(&app->maps), TILES);
    gallery->count = int_min(map_option_count(&app->maps) - page * TILES, TILES);
    for (int tile = 0; tile < gallery->count; tile++) {
        gallery->previews[tile] = map_option_preview(&app->maps, page * TILES + tile);
    }
}

static Menu *list_widgets(Gallery *gallery, const App *app)
{
    Menu *menu = &gallery->menu;
    menu_clear(menu);
    for (int tile = 0; tile < gallery->count; tile++) {
        menu_area(menu, tile, tile_rect(tile));
    }
    if (gallery->page_count > 1) {
        Phrase pages = LANG_FILL(app->lang, "menu.page", phrase_number(gallery->page + 1).text,
                                 phrase_number(gallery->page_count).text);
        menu_choice(menu, ID_PAGE, (Rect){1056, 20, 200, 44}, NULL, pages.text);
    }
    page_add_back(menu, app);
    return menu;
}

static void handle(Screen *screen, App *app, const UiEvent *event)
{
    Gallery *gallery = (Gallery *)screen;
    bool turns = event->action == UI_PREVIOUS || event->action == UI_NEXT;
    MenuPick pick = turns ? (MenuPick){ID_PAGE, event->action == UI_NEXT ? 1 : -1, 0}
                          : page_handle(list_widgets(gallery, app), app, event);
    if (pick.id == ID_PAGE) {
        turn_to(gallery, app, menu_cycle(gallery->page, pick.step, gallery->page_count));
    } else if (pick.id != NO_WIDGET) {
        if (pick.id != PAGE_BACK) {
            map_gallery_choose(app, gallery->page * TILES + pick.id);
        }
        screen_close(app, screen);
    }
}

static void draw_tile(Gallery *gallery, App *app, int tile)
{
    Gfx *gfx = app->gfx;
    MapPreview *preview = &gallery->previews[tile];
    Rect rect = tile_rect(tile);
    gfx_panel(gfx, rect, 16, COLOR_CREAM);
    map_preview_draw(preview, app, (Rect){rect.x + 8, rect.y + 8, rect.w - 16, rect.h - 42});
    TextStyle style = {.size = 20, .color = COLOR_NAVY, .align = ALIGN_CENTRE, .may_cut = true};
    gfx_text_fit(gfx, map_preview_title(preview, app),
                 (Rect){rect.x + 10, rect.y + rect.h - 35, rect.w - 20, 28}, style);
    int seats = map_preview_seats(preview);
    if (seats < MAX_SEATS) {
        Rect tag = {rect.x + rect.w - 98, rect.y + 8, 90, 26};
        bool fits = seats >= seating_count(&app->settings.seating);
        gfx_round_rect(gfx, tag, 13, fits ? COLOR_NAVY : COLOR_RED);
        style = (TextStyle){.size = 16, .color = COLOR_WHITE, .align = ALIGN_CENTRE};
        gfx_text_fit(gfx, LANG_FILL(app->lang, "maps.seats", phrase_number(seats).text).text,
                     rect_inset(tag, 4), style);
    }
}

static void draw(Screen *screen, App *app)
{
    Gallery *gallery = (Gallery *)screen;
    page_draw(app, "ui/dice", lang_text(app->lang, "maps.heading"));
    for (int tile = 0; tile < gallery->count; tile++) {
        draw_tile(gallery, app, tile);
    }
    menu_draw(list_widgets(gallery, app), app);
}

/* An editor opened over this screen may have changed the list. */
static void resume(Screen *screen, App *app)
{
    turn_to((Gallery *)screen, app, 0);
}

void map_gallery_open(App *app)
{
    static const ScreenType TYPE = {
        .name = "maps", .event = handle, .draw = draw, .resume = resume};
    Gallery *gallery = screen_push(app, &TYPE, sizeof *gallery);
    int option = map_option_find(&app->maps, app->settings.map);
    turn_to(gallery, app, option / TILES);
    gallery->menu.focus = option % TILES;
}
