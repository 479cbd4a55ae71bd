#include "game/screens/shared/help.h"

#include "game/app/app.h"
#include "game/draw/scene/rim.h"
#include "game/screens/shared/demo.h"
#include "game/screens/shared/help_pages.h"
#include "game/ui/page.h"

/* A page has moving scenes, in a grid, or is drawn by a function, or has a half of each. */
static const struct {
    const char *name, *icon;
    const DemoScript *demos;
    int columns, rows;
    void (*draw)(App *app);
} PAGES[] = {
    {"basics", "fx/balloon", BASIC_DEMOS, DEMOS_A_PAGE / 2, 2, NULL},
    {"items", "items/needle", NULL, 0, 0, help_draw_items},
    {"terrain", "themes/village/crate-0", TERRAIN_DEMOS, TERRAIN_DEMO_COUNT / 2, 2, NULL},
    {"modes", "fx/crown", NULL, 0, 0, help_draw_modes},
    {"paint", "ui/paint", PAINT_DEMOS, DEMOS_A_MODE / 2, 2, NULL},
    {"treasure", "fx/pearl", TREASURE_DEMOS, DEMOS_A_MODE / 2, 2, NULL},
    {"endings", "ui/trophy", &REVENGE_DEMO, 1, 1, help_draw_tiebreak},
    {"controls", "ui/gamepad", NULL, 0, 0, help_draw_controls},
};

static int demo_count(int page)
{
    return PAGES[page].columns * PAGES[page].rows;
}

static Rect tab_of(int page)
{
    return (Rect){176 + 136 * (float)page, 22, 128, 48};
}

typedef struct {
    Screen screen;
    Menu menu;
    int page;
    Demo demos[MOST_DEMOS];
} Help;

static void turn_to(Help *help, int page)
{
    help->page = help->menu.focus = page;
    for (int i = 0; i < demo_count(page); i++) {
        demo_start(&help->demos[i], &PAGES[page].demos[i]);
    }
}

static Menu *list_widgets(Help *help, const App *app)
{
    menu_clear(&help->menu);
    for (int page = 0; page < COUNT_OF(PAGES); page++) {
        menu_button(&help->menu, page, tab_of(page), NULL,
                    lang_name(app->lang, "help", PAGES[page].name))
            ->color = page == help->page ? COLOR_RED : 0;
    }
    page_add_back(&help->menu, app_ui(app));
    return &help->menu;
}

static void handle(Screen *screen, App *app, const UiEvent *event)
{
    Help *help = (Help *)screen;
    int page = page_handle(list_widgets(help, app), app_ui(app), event).id;
    if (event->action == UI_PREVIOUS || event->action == UI_NEXT) {
        audio_play(app->audio, SOUND_MENU_MOVE);
        page = menu_cycle(help->page, event->action == UI_NEXT ? 1 : -1, COUNT_OF(PAGES));
    } else if ((event->action == UI_LEFT || event->action == UI_RIGHT) &&
               help->menu.focus != PAGE_BACK) {
        page = help->menu.focus;
    }
    if (page == PAGE_BACK) {
        screen_close(app, screen);
    } else if (page != NO_WIDGET) {
        turn_to(help, page);
    }
}

static void tick(Screen *screen, App *app)
{
    (void)app;
    Help *help = (Help *)screen;
    for (int i = 0; i < demo_count(help->page); i++) {
        demo_tick(&help->demos[i]);
    }
}

/* Each team's cells or pearls, beside the board. */
static void draw_scores(Gfx *gfx, const World *world, const Board *board)
{
    for (int team = 0; team < world->team_count; team++) {
        Vec2 at = rect_centre(board->rect);
        at.x += (team == 0 ? -1.0f : 1.0f) * (board->rect.w / 2 + 30);
        gfx_team_badge(gfx, team, 0, (Vec2){at.x, at.y - 20}, 14);
        gfx_text(gfx, phrase_number(world->scores[team]).text, (Vec2){at.x, at.y + 18},
                 (TextStyle){.size = 32, .color = COLOR_NAVY, .align = ALIGN_CENTRE});
    }
}

static void draw_demo(const Demo *demo, App *app, Rect card)
{
    const DemoScript *script = demo->script;
    float words = script->has_rider ? 200.0f : 105.0f;
    float text_top = card.y + card.h - words;
    Rect stage = {card.x + 12, card.y + 16, card.w - 24, card.h - words - 21};
    gfx_panel(app->gfx, card, 20, COLOR_CREAM);
    if (script->has_rider) {
        gfx_round_rect(app->gfx, stage, 16, COLOR_BLUE);
        stage = board_leave_rim(app->gfx, &demo->map.map, rect_inset(stage, 8), RIM_LANE);
    }
    gfx_push_clip(app->gfx, rect_inset(card, -10));
    Board board = scene_draw(app->gfx, demo->presenter.scene, stage,
                             (SceneLook){.fraction = app->fraction, .people = 1});
    gfx_pop_clip(app->gfx);
    if (script->mode != MODE_SURVIVAL) {
        draw_scores(app->gfx, &demo->presenter.frame->shown->world, &board);
    }
    TextStyle style = {.size = 24, .color = 0x1f62c9ffu, .align = ALIGN_CENTRE};
    gfx_text_fit(app->gfx, lang_name(app->lang, "help.title", script->name),
                 (Rect){card.x + 12, text_top, card.w - 24, 30}, style);
    style = (TextStyle){
        .size = script->has_rider ? 20.0f : 18.0f, .color = COLOR_NAVY, .align = ALIGN_CENTRE};
    gfx_text_wrap(app->gfx, lang_name(app->lang, "help.about", script->name),
                  (Rect){card.x + 16, text_top + 33, card.w - 32, words - 39}, style);
}

static void draw(Screen *screen, App *app)
{
    Help *help = (Help *)screen;
    gfx_backdrop(app->gfx, app->seconds);
    if (PAGES[help->page].draw) {
        PAGES[help->page].draw(app);
    }
    Rect area = PAGES[help->page].draw ? page_cell(PAGE_BODY, 2, 1, 0) : PAGE_BODY;
    for (int i = 0; i < demo_count(help->page); i++) {
        draw_demo(&help->demos[i], app,
                  page_cell(area, PAGES[help->page].columns, PAGES[help->page].rows, i));
    }
    menu_draw(list_widgets(help, app), app_ui(app));
    /* There are too many tabs for an icon beside each name, so it sits on the corner. */
    for (int page = 0; page < COUNT_OF(PAGES); page++) {
        Rect tab = tab_of(page);
        gfx_icon(app->gfx, PAGES[page].icon, (Rect){tab.x - 2, tab.y - 18, 28, 28},
                 (SpriteStyle){0});
    }
}

static void destroy(Screen *screen, App *app)
{
    (void)app;
    for (int i = 0; i < MOST_DEMOS; i++) {
        presenter_close(&((Help *)screen)->demos[i].presenter);
    }
}

void help_open(App *app)
{
    static const ScreenType TYPE = {
        .name = "help", .event = handle, .tick = tick, .draw = draw, .destroy = destroy};
    Help *help = screen_push(app, &TYPE, sizeof *help);
    turn_to(help, 0);
}
