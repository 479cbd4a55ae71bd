#include "game/screens/shared/rebinding.h"

#include "game/app/app.h"
#include "game/draw/art/figure.h"
#include "game/input/labels.h"
#include "game/screens/shared/key_diagram.h"
#include "game/screens/shared/key_test.h"
#include "game/ui/page.h"

/* A key's widget has the id layout * CONTROL_COUNT + control. */
enum { ID_TEST = LAYOUT_COUNT * CONTROL_COUNT, ID_RESET };

#define CARDS ((Rect){24, 84, 818, 616})
#define SIDE ((Rect){854, 84, 402, 616})

typedef struct {
    Screen screen;
    Menu menu;
    bool is_listening; /* for the new key of the widget with the focus */
} Rebinding;

static Menu *list_widgets(Rebinding *rebinding, const App *app)
{
    Menu *menu = &rebinding->menu;
    menu_clear(menu);
    for (int layout = 0; layout < LAYOUT_COUNT; layout++) {
        for (Control control = CONTROL_UP; control < CONTROL_COUNT; control++) {
            menu_area(menu, layout * CONTROL_COUNT + (int)control,
                      key_diagram_key(page_cell(CARDS, 2, 2, layout), control));
        }
    }
    menu_button(menu, ID_TEST, (Rect){SIDE.x + 30, 536, SIDE.w - 60, 60}, "ui/keyboard",
                lang_text(app->lang, "keys.test"));
    menu_button(menu, ID_RESET, (Rect){SIDE.x + 30, 614, SIDE.w - 60, 60}, NULL,
                lang_text(app->lang, "keys.reset"));
    page_add_back(menu, app_ui(app));
    return menu;
}

static Phrase describe(const App *app, int layout, Control control)
{
    return LANG_FILL(app->lang, "keys.control", phrase_number(layout + 1).text,
                     lang_name(app->lang, "control", control_name((int)control)));
}

static void take_key(Rebinding *rebinding, App *app, SDL_Scancode key)
{
    Bindings *bindings = &app->settings.bindings;
    if (!key_is_bindable(key)) {
        audio_play(app->audio, SOUND_MENU_ERROR);
        app_notice(app,
                   LANG_FILL(app->lang, "keys.reserved", label_of_key(app->lang, key).text).text);
        return;
    }
    int id = rebinding->menu.focus;
    ControlChange loser =
        bindings_assign(bindings, id / CONTROL_COUNT, (Control)(id % CONTROL_COUNT), key);
    if (loser.device != NO_DEVICE) {
        Phrase in_exchange = label_of_key(app->lang, bindings->keys[loser.device][loser.control]);
        app_notice(app, LANG_FILL(app->lang, "keys.swapped", label_of_key(app->lang, key).text,
                                  describe(app, loser.device, loser.control).text, in_exchange.text)
                            .text);
    }
    audio_play(app->audio, SOUND_MENU_CONFIRM);
    rebinding->is_listening = false;
}

static void handle(Screen *screen, App *app, const UiEvent *event)
{
    Rebinding *rebinding = (Rebinding *)screen;
    if (rebinding->is_listening) {
        if (event->action == UI_BACK || event->action == UI_CLICK) {
            rebinding->is_listening = false;
        } else if (ui_event_key(event) != SDL_SCANCODE_UNKNOWN) {
            take_key(rebinding, app, ui_event_key(event));
        }
        return;
    }
    int id = page_handle(list_widgets(rebinding, app), app_ui(app), event).id;
    if (id == PAGE_BACK) {
        screen_close(app, screen);
    } else if (id == ID_TEST) {
        key_test_open(app);
    } else if (id == ID_RESET) {
        app->settings.bindings = bindings_default();
    } else {
        rebinding->is_listening = id != NO_WIDGET;
    }
}

static void draw_side(const Rebinding *rebinding, App *app)
{
    int id = rebinding->menu.focus;
    Phrase text = phrase_of(lang_text(app->lang, "keys.about"));
    if (rebinding->is_listening) {
        text = LANG_FILL(app->lang, "keys.listening",
                         describe(app, id / CONTROL_COUNT, (Control)(id % CONTROL_COUNT)).text);
    }
    gfx_round_rect(app->gfx, SIDE, 20, COLOR_GLASS);
    Figure figure = {.character = CHARACTER_PENGUIN,
                     .team = 1,
                     .seconds = app->seconds,
                     .is_dancing = rebinding->is_listening};
    page_speaker(app->gfx, &figure, (Rect){SIDE.x + 22, SIDE.y + 22, SIDE.w - 44, 410}, text.text);
}

static void draw(Screen *screen, App *app)
{
    Rebinding *rebinding = (Rebinding *)screen;
    int id = rebinding->menu.focus;
    bool blinks = rebinding->is_listening && screen->age / 20 % 2 == 0;
    page_draw(app_ui(app), "ui/keyboard", lang_text(app->lang, "keys.heading"));
    for (int layout = 0; layout < LAYOUT_COUNT; layout++) {
        unsigned lit = blinks && id / CONTROL_COUNT == layout ? 1U << id % CONTROL_COUNT : 0;
        key_diagram_draw(app, layout, page_cell(CARDS, 2, 2, layout), lit);
    }
    draw_side(rebinding, app);
    menu_draw(list_widgets(rebinding, app), app_ui(app));
}

void rebinding_open(App *app)
{
    static const ScreenType TYPE = {.name = "keys", .event = handle, .draw = draw};
    screen_push(app, &TYPE, sizeof(Rebinding));
}
