#include "game/screens/shared/map_gallery.h"

#include "game/app/app.h"
#include "game/screens/shared/map_preview.h"
#include "game/ui/page.h"
#include "game/ui/pager.h"

enum { COLUMNS = 5, TILES = 3 * COLUMNS };

typedef struct {
    Screen screen;
    Menu menu;
    Pager pager;
    MapPreview previews[TILES];
    MapPicked *picked; /* NULL for the lobby */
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
    gallery->pager = (Pager){map_option_count(&app->maps), TILES, page};
    for (int tile = 0; tile < pager_shown(&gallery->pager); tile++) {
        gallery->previews[tile] = map_option_preview(&app->maps, page * TILES + tile);
    }
}

static Menu *list_widgets(Gallery *gallery, const App *app)
{
    Menu *menu = &gallery->menu;
    menu_clear(menu);
    for (int tile = 0; tile < pager_shown(&gallery->pager); tile++) {
        menu_area(menu, tile, tile_rect(tile));
    }
    pager_add(&gallery->pager, menu, app_ui(app));
    page_add_back(menu, app_ui(app));
    return menu;
}

static void pick_tile(Gallery *gallery, App *app, int tile)
{
    if (gallery->picked) {
        gallery->picked(gallery->screen.below, app,
                        map_preview_entry(&gallery->previews[tile], app));
    } else {
        map_gallery_choose(app, pager_first(&gallery->pager) + tile);
    }
}

static void handle(Screen *screen, App *app, const UiEvent *event)
{
    Gallery *gallery = (Gallery *)screen;
    int page = gallery->pager.page;
    int id = pager_handle(&gallery->pager, list_widgets(gallery, app), app_ui(app), event).id;
    if (gallery->pager.page != page) {
        turn_to(gallery, app, gallery->pager.page);
    } else if (id != NO_WIDGET) {
        if (id != PAGE_BACK) {
            pick_tile(gallery, app, id);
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
        bool fits = gallery->picked || seats >= seating_count(&app->settings.seating);
        gfx_round_rect(gfx, tag, 13, fits ? COLOR_NAVY : COLOR_RED);
        style = (TextStyle){.size = 16, .color = COLOR_WHITE, .align = ALIGN_CENTRE};
        gfx_text_fit(gfx, LANG_FILL(app->lang, "maps.seats", phrase_number(seats).text).text,
                     rect_inset(tag, 4), style);
    }
}

static void draw(Screen *screen, App *app)
{
    Gallery *gallery = (Gallery *)screen;
    page_draw(app_ui(app), "ui/dice", lang_text(app->lang, "maps.heading"));
    for (int tile = 0; tile < pager_shown(&gallery->pager); tile++) {
        draw_tile(gallery, app, tile);
    }
    menu_draw(list_widgets(gallery, app), app_ui(app));
}

/* An editor opened over this screen may have changed the list. */
static void resume(Screen *screen, App *app)
{
    turn_to((Gallery *)screen, app, 0);
}

void map_gallery_ask(App *app, MapPicked *picked)
{
    static const ScreenType TYPE = {
        .name = "maps", .event = handle, .draw = draw, .resume = resume};
    Gallery *gallery = screen_push(app, &TYPE, sizeof *gallery);
    int option = map_option_find(&app->maps, app->settings.map);
    gallery->picked = picked;
    turn_to(gallery, app, option / TILES);
    gallery->menu.focus = option % TILES;
}

void map_gallery_open(App *app)
{
    map_gallery_ask(app, NULL);
}
