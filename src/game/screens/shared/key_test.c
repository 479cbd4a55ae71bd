#include "game/screens/shared/key_test.h"

#include "game/app/app.h"
#include "game/input/labels.h"
#include "game/screens/shared/key_diagram.h"
#include "game/ui/page.h"

unsigned key_test_lit(const KeyTest *test, const App *app, int device)
{
    unsigned lit = 0;
    for (Control control = CONTROL_UP; control < CONTROL_COUNT && !device_is_pad(device);
         control++) {
        lit |= (unsigned)test->is_down[app->settings.bindings.keys[device][control]] << control;
    }
    for (int pad = 0; pad < PAD_COUNT && device_is_pad(device); pad++) {
        for (int source = 0; source < COUNT_OF(test->pad_controls[pad]); source++) {
            lit |= (unsigned)pads_is_plugged(&app->pads, pad) << test->pad_controls[pad][source];
        }
    }
    return lit & ~(1U << CONTROL_NONE);
}

static void note_key(KeyTest *test, const SDL_KeyboardEvent *key)
{
    bool is_down = key->type == SDL_KEYDOWN;
    test->held += is_down - test->is_down[key->keysym.scancode];
    test->is_down[key->keysym.scancode] = is_down;
    test->most_held = int_max(test->most_held, test->held);
}

/* Every other key is under test, so the one button here never has the focus. */
static Menu *list_widgets(Menu *menu, const App *app)
{
    *menu = (Menu){.hide_focus = true};
    page_add_back(menu, app_ui(app));
    return menu;
}

static void handle(Screen *screen, App *app, const UiEvent *event)
{
    KeyTest *test = (KeyTest *)screen;
    Menu menu;
    bool may_leave = event->action == UI_CLICK || event->action == UI_BACK;
    if (event->action == UI_START ||
        (may_leave && page_handle(list_widgets(&menu, app), app_ui(app), event).id == PAGE_BACK)) {
        screen_close(app, screen);
    } else if (event->sdl->type == SDL_KEYDOWN || event->sdl->type == SDL_KEYUP) {
        note_key(test, &event->sdl->key);
    } else if (device_is_pad(event->change.device) &&
               event->change.source < COUNT_OF(test->pad_controls[0])) {
        test->pad_controls[event->pad][event->change.source] = event->change.control;
    }
}

static void draw_count(const KeyTest *test, App *app, Rect card)
{
    Rect room = page_card(app->gfx, card, COLOR_ORANGE, lang_text(app->lang, "keys.held"));
    TextStyle style = {.size = 84, .color = COLOR_GOLD, .align = ALIGN_CENTRE, .outline = 5};
    gfx_text(app->gfx, phrase_number(test->held).text, (Vec2){rect_centre(room).x, room.y + 46},
             style);
    Phrase names = phrase_of("");
    for (int key = 0; key < SDL_NUM_SCANCODES; key++) {
        if (test->is_down[key]) {
            SDL_strlcat(names.text, names.text[0] != '\0' ? " + " : "", sizeof names.text);
            SDL_strlcat(names.text, label_of_key(app->lang, (SDL_Scancode)key).text,
                        sizeof names.text);
        }
    }
    style = (TextStyle){.size = 20, .color = COLOR_NAVY, .align = ALIGN_CENTRE, .may_cut = true};
    gfx_text_wrap(app->gfx, names.text, (Rect){room.x, room.y + 104, room.w, 56}, style);
    style.color = 0x6b7599ffu;
    gfx_text_fit(app->gfx,
                 LANG_FILL(app->lang, "keys.most", phrase_number(test->most_held).text).text,
                 (Rect){room.x, room.y + room.h - 30, room.w, 28}, style);
}

static void draw(Screen *screen, App *app)
{
    const KeyTest *test = (KeyTest *)screen;
    Rect room = {PAGE_BODY.x, PAGE_BODY.y, PAGE_BODY.w, PAGE_BODY.h - 52};
    page_draw(app_ui(app), "ui/keyboard", lang_text(app->lang, "keys.test"));
    for (int device = 0; device <= LAYOUT_COUNT; device++) {
        key_diagram_draw(app, device, page_cell(room, 3, 2, device),
                         key_test_lit(test, app, device));
    }
    draw_count(test, app, page_cell(room, 3, 2, LAYOUT_COUNT + 1));
    page_footnote(app_ui(app), lang_text(app->lang, "keys.test-about"));
    Menu menu;
    menu_draw(list_widgets(&menu, app), app_ui(app));
}

void key_test_open(App *app)
{
    static const ScreenType TYPE = {.name = "key-test", .event = handle, .draw = draw};
    screen_push(app, &TYPE, sizeof(KeyTest));
}
