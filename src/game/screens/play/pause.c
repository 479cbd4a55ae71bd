#include "game/screens/play/pause.h"

#include "game/app/app.h"
#include "game/draw/art/icons.h"
#include "game/screens/shared/dialog.h"
#include "game/ui/page.h"

#define CARD ((Rect){430, 96, 420, 520})

typedef struct {
    Screen screen;
    Menu menu;
    Play *play;
} Pause;

enum { ID_RESUME, ID_RESTART, ID_MINDS, ID_HELP, ID_SETTINGS, ID_LEAVE };

static const struct {
    const char *icon, *key;
} ENTRIES[] = {
    [ID_RESUME] = {"ui/play", "pause.resume"},     [ID_RESTART] = {"fx/balloon", "pause.restart"},
    [ID_MINDS] = {"ui/bot", "pause.show-minds"},   [ID_HELP] = {"ui/book", "title.help"},
    [ID_SETTINGS] = {"ui/gear", "title.settings"}, [ID_LEAVE] = {"ui/door", "pause.leave"},
};

static Menu *list_widgets(Pause *pause, const App *app)
{
    menu_clear(&pause->menu);
    for (int id = 0; id < COUNT_OF(ENTRIES); id++) {
        bool hides = id == ID_MINDS && pause->play->pace.shows_mind;
        Rect rect = {CARD.x + 30, CARD.y + 72 + 73 * (float)id, CARD.w - 60, 58};
        Widget *button =
            menu_button(&pause->menu, id, rect, ENTRIES[id].icon,
                        lang_text(app->lang, hides ? "pause.hide-minds" : ENTRIES[id].key));
        button->color = id == ID_RESUME ? COLOR_RED : 0;
        button->is_disabled = id == ID_MINDS && !pace_has_bots(pause->play->presenter.session);
    }
    return &pause->menu;
}

enum { ANSWER_YES };

static void restart(Screen *asker, App *app, int answer)
{
    Play *play = ((Pause *)asker)->play;
    if (answer != ANSWER_YES) {
        return;
    }
    while (screen_top(app) != &play->screen) {
        screen_close(app, screen_top(app));
    }
    play_rematch(play, app);
}

static void leave(Screen *asker, App *app, int answer)
{
    if (answer == ANSWER_YES) {
        screen_close(app, &((Pause *)asker)->play->screen);
    }
}

static void ask(App *app, const char *what, void (*answered)(Screen *, App *, int))
{
    const Lang *lang = app->lang;
    dialog_open(app,
                &(Question){lang_name(lang, "pause.ask", what),
                            lang_text(lang, "pause.ask.text"),
                            {lang_name(lang, "pause.yes", what), lang_text(lang, "menu.cancel")},
                            answered});
}

static void handle(Screen *screen, App *app, const UiEvent *event)
{
    Pause *pause = (Pause *)screen;
    Play *play = pause->play;
    switch (event->action == UI_START
                ? ID_RESUME
                : page_handle(list_widgets(pause, app), app_ui(app), event).id) {
    case ID_MINDS:
        pace_show_mind(&play->pace, play->presenter.session, !play->pace.shows_mind);
        screen_close(app, screen);
        break;
    case ID_RESUME:
    case PAGE_BACK:
        screen_close(app, screen);
        break;
    case ID_RESTART:
        ask(app, "restart", restart);
        break;
    case ID_HELP:
        screen_open(app, SCREEN_HELP, (ScreenRequest){0});
        break;
    case ID_SETTINGS:
        screen_open(app, SCREEN_SETTINGS, (ScreenRequest){0});
        break;
    case ID_LEAVE:
        ask(app, "leave", leave);
        break;
    default:
        break;
    }
}

static void draw_missing_pad(const Play *play, App *app, int seat)
{
    Rect box = {300, 632, 680, 70};
    Character character = (Character)play->presenter.frame->lineup->roster.characters[seat];
    Phrase text = LANG_FILL(app->lang, "pause.unplugged",
                            phrase_number(device_pad(play->controls.devices[seat]) + 1).text,
                            lang_name(app->lang, "character", character_name((int)character)));
    gfx_panel(app->gfx, box, 22, COLOR_GOLD);
    icon_portrait(app->gfx, character, MOOD_SAD, (Rect){box.x + 14, box.y + 9, 52, 52});
    gfx_icon(app->gfx, "ui/gamepad", (Rect){box.x + box.w - 66, box.y + 9, 52, 52},
             (SpriteStyle){0});
    TextStyle style = {.size = 22, .color = COLOR_NAVY, .align = ALIGN_CENTRE};
    gfx_text_fit(app->gfx, text.text, (Rect){box.x + 74, box.y, box.w - 148, box.h}, style);
}

static void draw(Screen *screen, App *app)
{
    Pause *pause = (Pause *)screen;
    page_dim(app_ui(app), screen->age);
    page_drop_in(app_ui(app), screen->age);
    page_card(app->gfx, CARD, COLOR_BLUE, lang_text(app->lang, "pause.heading"));
    menu_draw(list_widgets(pause, app), app_ui(app));
    SeatMask unplugged = play_unplugged(pause->play, app);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (seat_in(unplugged, seat)) {
            draw_missing_pad(pause->play, app, seat);
            break;
        }
    }
    page_drop_done(app_ui(app));
}

void pause_open(App *app, Play *play)
{
    static const ScreenType TYPE = {
        .name = "pause", .is_overlay = true, .event = handle, .draw = draw};
    Pause *pause = screen_push(app, &TYPE, sizeof *pause);
    pause->play = play;
    audio_play(app->audio, SOUND_MENU_BACK);
}
