#include "game/screens/shared/help.h"

#include "game/app/app.h"
#include "game/screens/shared/demo.h"
#include "game/screens/shared/help_pages.h"
#include "game/ui/page.h"

/* A page is either moving scenes or drawn by a function. */
static const struct {
    const char *name, *icon;
    const DemoScript *demos;
    int demo_count;
    void (*draw)(App *app);
} PAGES[] = {
    {"basics", "fx/balloon", BASIC_DEMOS, DEMOS_A_PAGE, NULL},
    {"items", "items/needle", NULL, 0, help_draw_items},
    {"terrain", "themes/village/crate-0", TERRAIN_DEMOS, TERRAIN_DEMO_COUNT, NULL},
    {"modes", "fx/crown", NULL, 0, help_draw_modes},
    {"controls", "ui/gamepad", NULL, 0, help_draw_controls},
};

typedef struct {
    Screen screen;
    Menu menu;
    int page;
    Demo demos[MOST_DEMOS];
} Help;

static void turn_to(Help *help, int page)
{
    help->page = help->menu.focus = page;
    for (int i = 0; i < PAGES[page].demo_count; i++) {
        demo_start(&help->demos[i], &PAGES[page].demos[i]);
    }
}

static Menu *list_widgets(Help *help, const App *app)
{
    menu_clear(&help->menu);
    for (int page = 0; page < COUNT_OF(PAGES); page++) {
        Rect tab = {200 + 214 * (float)page, 16, 200, 52};
        menu_button(&help->menu, page, tab, PAGES[page].icon,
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
    for (int i = 0; i < PAGES[help->page].demo_count; i++) {
        demo_tick(&help->demos[i]);
    }
}

static void draw_demo(const Demo *demo, App *app, Rect card)
{
    gfx_panel(app->gfx, card, 20, COLOR_CREAM);
    scene_draw(app->gfx, demo->presenter.scene, (Rect){card.x + 12, card.y + 16, card.w - 24, 176},
               (SceneLook){.fraction = app->fraction, .people = 1});
    TextStyle style = {.size = 24, .color = 0x1f62c9ffu, .align = ALIGN_CENTRE};
    gfx_text_fit(app->gfx, lang_name(app->lang, "help.title", demo->script->name),
                 (Rect){card.x + 12, card.y + 197, card.w - 24, 30}, style);
    style = (TextStyle){.size = 18, .color = COLOR_NAVY, .align = ALIGN_CENTRE};
    gfx_text_wrap(app->gfx, lang_name(app->lang, "help.about", demo->script->name),
                  (Rect){card.x + 16, card.y + 230, card.w - 32, 66}, style);
}

static void draw(Screen *screen, App *app)
{
    Help *help = (Help *)screen;
    gfx_backdrop(app->gfx, app->seconds);
    if (PAGES[help->page].draw) {
        PAGES[help->page].draw(app);
    }
    for (int i = 0; i < PAGES[help->page].demo_count; i++) {
        draw_demo(&help->demos[i], app,
                  page_cell(PAGE_BODY, PAGES[help->page].demo_count / 2, 2, i));
    }
    menu_draw(list_widgets(help, app), app_ui(app));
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
