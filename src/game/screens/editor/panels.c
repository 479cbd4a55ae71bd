#include "game/screens/editor/editor_state.h"

#include "game/draw/art/icons.h"
#include "game/input/labels.h"
#include "game/ui/page.h"

#define PALETTE_CARD ((Rect){16, 80, 248, 362})
#define HINTS_PANEL ((Rect){16, 456, 248, 252})
#define BOARD_CARD ((Rect){1016, 80, 248, 254})
#define CHECK_CARD ((Rect){1016, 348, 248, 284})
#define TRY_BUTTON ((Rect){1016, 646, 248, 60})

enum { PALETTE_COLUMNS = 4, BOARD_ROWS = 4, FINDINGS_SHOWN = 2 };

static Rect palette_rect(int place)
{
    bool is_spawn = place >= PALETTE_TILES;
    int slot = place + is_spawn; /* spawns start a row */
    int column = slot % PALETTE_COLUMNS;
    int row = slot / PALETTE_COLUMNS;
    return (Rect){31 + (float)column * 57, 140 + (float)row * 59 + (is_spawn ? 4.0f : 0), 47, 47};
}

static Rect board_row(int row)
{
    return (Rect){BOARD_CARD.x + 12, BOARD_CARD.y + 60 + (float)row * 47, BOARD_CARD.w - 24, 40};
}

static void list_board_widgets(Editor *editor, const Lang *lang)
{
    static const char *const SYMMETRIES[SYMMETRY_COUNT] = {"none", "left_right", "top_bottom",
                                                           "four_way", "half_turn"};
    Menu *menu = &editor->menu;
    const Map *map = &editor->draft.map;
    menu_choice(menu, COMMAND_THEME, board_row(0), "",
                lang_name(lang, "theme", theme_name((int)map->theme)));
    menu_choice(menu, COMMAND_WIDTH, board_row(1), "",
                LANG_FILL(lang, "editor.width", phrase_number(map->width).text).text);
    menu_choice(menu, COMMAND_HEIGHT, board_row(2), "",
                LANG_FILL(lang, "editor.height", phrase_number(map->height).text).text);
    menu_choice(menu, COMMAND_SYMMETRY, board_row(3), "",
                lang_name(lang, "editor.symmetry", SYMMETRIES[editor->symmetry]));
}

void panels_list_widgets(Editor *editor, const App *app)
{
    Menu *menu = &editor->menu;
    const Lang *lang = app->lang;
    menu_clear(menu);
    for (int place = 0; place < PALETTE_SIZE; place++) {
        menu_area(menu, COMMAND_BRUSH + place, palette_rect(place));
    }
    list_board_widgets(editor, lang);
    menu_button(menu, PAGE_BACK, (Rect){16, 16, 140, 48}, "ui/door", lang_text(lang, "menu.back"));
    menu_area(menu, COMMAND_NAME, EDITOR_NAME_RECT);
    menu_button(menu, COMMAND_UNDO, (Rect){688, 16, 56, 48}, "ui/undo", "")->is_disabled =
        !draft_can_undo(&editor->draft);
    menu_button(menu, COMMAND_REDO, (Rect){752, 16, 56, 48}, "ui/redo", "")->is_disabled =
        !draft_can_redo(&editor->draft);
    menu_button(menu, COMMAND_NEW, (Rect){828, 16, 136, 48}, "ui/sheet",
                lang_text(lang, "editor.new"));
    menu_button(menu, COMMAND_OPEN, (Rect){972, 16, 142, 48}, "ui/folder",
                lang_text(lang, "editor.open"));
    menu_button(menu, COMMAND_SAVE, (Rect){1122, 16, 142, 48}, "ui/save",
                lang_text(lang, "editor.save"));
    menu_button(menu, COMMAND_TRY, TRY_BUTTON, "ui/bot", lang_text(lang, "editor.try"))->color =
        COLOR_GREEN;
}

static void draw_palette(const Editor *editor, App *app)
{
    Gfx *gfx = app->gfx;
    page_card(gfx, PALETTE_CARD, COLOR_ORANGE, palette_name(app->lang, editor->brush).text);
    for (int place = 0; place < PALETTE_SIZE; place++) {
        Rect rect = palette_rect(place);
        if (place == editor->brush) {
            gfx_panel(gfx, rect_inset(rect, -7), 12, COLOR_GOLD);
        } else {
            gfx_round_rect(gfx, rect_inset(rect, -3), 8, COLOR_SAND);
        }
        palette_draw_brush(gfx, editor->draft.map.theme, palette_brush(place), rect);
    }
}

static void draw_hint(App *app, int row, const char *key, const char *action)
{
    Rect line = {HINTS_PANEL.x + 12, HINTS_PANEL.y + 12 + (float)row * 29, 72, 25};
    icon_key(app->gfx, key, line);
    gfx_text_fit(app->gfx, lang_name(app->lang, "editor.hint", action),
                 (Rect){line.x + line.w + 10, line.y, 146, line.h},
                 (TextStyle){.size = 16, .color = COLOR_WHITE});
}

static void draw_hints(App *app)
{
    const Lang *lang = app->lang;
    Phrase previous = label_of_key(lang, SDL_SCANCODE_Q);
    Phrase next = label_of_key(lang, SDL_SCANCODE_E);
    gfx_round_rect(app->gfx, HINTS_PANEL, 16, COLOR_GLASS);
    draw_hint(app, 0, label_of_key(lang, SDL_SCANCODE_SPACE).text, "paint");
    draw_hint(app, 1, label_of_key(lang, SDL_SCANCODE_DELETE).text, "erase");
    draw_hint(app, 2, phrase_fill("{1} {2}", (const char *[]){previous.text, next.text, NULL}).text,
              "brush");
    draw_hint(app, 3, "1-8", "spawn");
    draw_hint(app, 4, "M", "mirror");
    draw_hint(app, 5, "T", "try");
    draw_hint(app, 6, label_of_chord("Z").text, "undo");
    draw_hint(app, 7, label_of_key(lang, SDL_SCANCODE_TAB).text, "buttons");
}

static void draw_finding(App *app, const Finding *finding, Rect row)
{
    const char *pattern =
        lang_name(app->lang, "editor.finding", finding_kind_name((int)finding->kind));
    Phrase spawn = phrase_number(finding->spawn);
    Phrase before = phrase_number(finding->spawn - 1);
    gfx_sprite(app->gfx, "ui/warning", (Rect){row.x + 2, row.y + 2, 28, 28});
    gfx_text_wrap(app->gfx,
                  phrase_fill(pattern, (const char *[]){spawn.text, before.text, NULL}).text,
                  (Rect){row.x + 38, row.y + 2, row.w - 40, row.h},
                  (TextStyle){.size = 18, .color = COLOR_NAVY});
}

static void draw_all_clear(const Editor *editor, App *app, Rect room)
{
    if (editor->findings.warning_count > 0) {
        draw_finding(app, &editor->findings.warnings[0], (Rect){room.x, room.y, room.w, 170});
    } else {
        Vec2 feet = {rect_centre(room).x, room.y + 148};
        figure_draw_ring(app->gfx, 0, feet, 108);
        figure_draw(app->gfx,
                    &(Figure){.mood = MOOD_HAPPY, .is_dancing = true, .seconds = app->seconds},
                    feet, 84);
    }
    Phrase seats = phrase_number(map_spawn_count(&editor->draft.map));
    gfx_text_fit(app->gfx, LANG_FILL(app->lang, "editor.seats", seats.text).text,
                 (Rect){room.x + 4, room.y + 176, room.w - 8, 30},
                 (TextStyle){.size = 19, .color = COLOR_NAVY, .align = ALIGN_CENTRE});
}

/* One finding of each kind, since a mirrored map has the same one for every spawn. */
static void draw_findings(const Editor *editor, App *app, Rect room)
{
    unsigned kinds_shown = 0;
    int row = 0;
    for (int i = 0; i < editor->findings.count && row < FINDINGS_SHOWN; i++) {
        const Finding *finding = &editor->findings.list[i];
        if (kinds_shown & (1U << finding->kind)) {
            continue;
        }
        kinds_shown |= 1U << finding->kind;
        float top = room.y + (float)row++ * room.h / 2;
        draw_finding(app, finding, (Rect){room.x, top, room.w, room.h / 2});
    }
    if (row == 1) {
        icon_portrait(app->gfx, CHARACTER_FROG, MOOD_SAD,
                      rect_around((Vec2){rect_centre(room).x, room.y + room.h - 46}, 84, 84));
    }
}

static void draw_check(const Editor *editor, App *app)
{
    int count = editor->findings.count;
    if (count == 0) {
        const char *heading = lang_text(app->lang, "editor.ready");
        draw_all_clear(editor, app, page_card(app->gfx, CHECK_CARD, COLOR_GREEN, heading));
    } else {
        Phrase heading = LANG_FILL(app->lang, "editor.to_fix", phrase_number(count).text);
        draw_findings(editor, app, page_card(app->gfx, CHECK_CARD, COLOR_RED, heading.text));
    }
}

void panels_draw(const Editor *editor, App *app)
{
    draw_palette(editor, app);
    draw_hints(app);
    page_card(app->gfx, BOARD_CARD, COLOR_PURPLE, lang_text(app->lang, "editor.board"));
    for (int row = 0; row < BOARD_ROWS; row++) {
        gfx_round_rect(app->gfx, rect_inset(board_row(row), -2), 15, COLOR_SAND);
    }
    draw_check(editor, app);
    text_field_draw(&editor->name, app_ui(app), editor->draft.map.name,
                    lang_text(app->lang, "editor.name_it"));
    menu_draw(&editor->menu, app_ui(app));
    if (draft_is_dirty(&editor->draft)) {
        Rect save = menu_find(&editor->menu, COMMAND_SAVE)->rect;
        gfx_symbol(app->gfx, SYMBOL_CIRCLE, (Vec2){save.x + save.w - 6, save.y + 5}, 8, COLOR_RED,
                   COLOR_WHITE);
    }
}
