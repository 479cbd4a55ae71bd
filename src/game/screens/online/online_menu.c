#include "game/screens/online/online_menu.h"

#include "game/app/app.h"
#include "game/input/shortcut.h"
#include "game/screens/shared/dialog.h"
#include "game/text/cause.h"
#include "game/ui/page.h"
#include "game/ui/text_field.h"
#include "net/link/platform.h"
#include "net/reach/discovery.h"

#define YOU_CARD ((Rect){24, 84, 420, 200})
#define HOST_CARD ((Rect){24, 298, 420, 350})
#define JOIN_CARD ((Rect){460, 84, 796, 564})
#define HEADING_COLOR 0x1f62c9ffu
#define FAINT_COLOR 0x5b678fffu

enum { GAMES_SHOWN = 6 };
enum {
    ID_HOST,
    ID_NAME,
    ID_DELAY,
    ID_ADDRESS,
    ID_PASTE,
    ID_JOIN,
    GAME_IDS,
    RECENT_IDS = GAME_IDS + GAMES_SHOWN
};

typedef struct {
    Screen screen;
    Menu menu;
    TextField name, address;
    Finder *finder; /* only while this screen is on top; NULL too if it could not be opened */
} OnlineMenu;

static Rect game_rect(int place)
{
    return page_cell((Rect){JOIN_CARD.x + 20, 300, JOIN_CARD.w - 40, 180}, 2, GAMES_SHOWN / 2,
                     place);
}

static Rect recent_rect(int place)
{
    return page_cell((Rect){JOIN_CARD.x + 20, 528, JOIN_CARD.w - 40, 104}, 2, RECENT_SERVERS / 2,
                     place);
}

static int games_shown(const OnlineMenu *online)
{
    return online->finder ? int_min(finder_count(online->finder), GAMES_SHOWN) : 0;
}

static Menu *list_widgets(OnlineMenu *online, const App *app)
{
    const Lang *lang = app->lang;
    Menu *menu = &online->menu;
    Invitation typed;
    Error unused;
    bool is_server =
        invitation_parse(&typed, online->address.text, &unused) && typed.code[0] == '\0';
    menu_clear(menu);
    menu_button(menu, ID_HOST,
                (Rect){HOST_CARD.x + 24, HOST_CARD.y + HOST_CARD.h - 90, HOST_CARD.w - 48, 68},
                "ui/house", lang_text(lang, "online.host"))
        ->color = COLOR_RED;
    menu_area(menu, ID_NAME, online->name.rect);
    menu_choice(menu, ID_DELAY, (Rect){YOU_CARD.x + 20, 218, YOU_CARD.w - 40, 46},
                lang_text(lang, "online.delay"),
                LANG_FILL(lang, "room.ping",
                          phrase_number(app->settings.input_delay * 1000 / TICKS_PER_SECOND).text)
                    .text);
    menu_area(menu, ID_ADDRESS, online->address.rect);
    menu_button(menu, ID_PASTE, (Rect){922, 152, 132, 52}, "ui/copy",
                lang_text(lang, "online.paste"));
    Widget *join = menu_button(menu, ID_JOIN, (Rect){1066, 152, 170, 52}, NULL,
                               lang_text(lang, is_server ? "online.make-room" : "online.join"));
    join->color = COLOR_GREEN;
    join->is_disabled = online->address.text[0] == '\0';
    for (int i = 0; i < games_shown(online); i++) {
        menu_area(menu, GAME_IDS + i, game_rect(i));
    }
    for (int i = 0; i < RECENT_SERVERS; i++) {
        if (app->settings.recent_servers[i][0] != '\0') {
            menu_area(menu, RECENT_IDS + i, recent_rect(i));
        }
    }
    page_add_back(menu, app_ui(app));
    menu->hide_focus = online->name.is_active || online->address.is_active;
    return menu;
}

static void stop_finding(Screen *screen, App *app)
{
    (void)app;
    finder_close(((OnlineMenu *)screen)->finder);
    ((OnlineMenu *)screen)->finder = NULL;
}

static void start_finding(Screen *screen, App *app)
{
    Error error;
    stop_finding(screen, app);
    ((OnlineMenu *)screen)->finder = finder_open(app->online.bind_ip, &error);
    if (!((OnlineMenu *)screen)->finder) {
        app_notice(app, cause_sentence(app->lang, &error).text);
    }
}

static void enter(OnlineMenu *online, App *app, const UiEvent *event, const Invitation *where)
{
    RoomWish wish = app_room_wish(app, event);
    wish.hosts = !where;
    wish.where = where ? *where : wish.where;
    stop_finding(&online->screen, app);
    screen_open(app, SCREEN_ROOM, (ScreenRequest){.room = &wish});
}

static void join_address(OnlineMenu *online, App *app, const UiEvent *event)
{
    Invitation where;
    Error error;
    if (invitation_parse(&where, online->address.text, &error)) {
        enter(online, app, event, &where);
    } else {
        dialog_tell_failure(app, lang_text(app->lang, "room.cannot-join"),
                            cause_sentence(app->lang, &error).text);
    }
}

static void offer_address(OnlineMenu *online, const char *text)
{
    online->address.text[0] = '\0';
    online->address.caret = typing_insert(online->address.text, online->address.limit, 0, text);
    online->menu.focus = ID_JOIN;
}

static void paste(OnlineMenu *online)
{
    offer_address(online, "");
    text_field_paste(&online->address);
    typing_trim(online->address.text);
}

/* Returns whether the event is the menu's too. */
static bool type(OnlineMenu *online, App *app, const UiEvent *event)
{
    TextField *field = online->name.is_active ? &online->name : &online->address;
    FieldTurn turn = text_field_take(field, event);
    if (field == &online->name && turn.outcome == FIELD_ACCEPTED) {
        SDL_strlcpy(app->settings.name, field->text, sizeof app->settings.name);
        app->options.name = NULL;
    } else if (field == &online->address && turn.outcome == FIELD_ACCEPTED &&
               field->text[0] != '\0' && event->action == UI_CONFIRM) {
        join_address(online, app, event);
    }
    return turn.is_for_screen;
}

static void apply(OnlineMenu *online, App *app, const UiEvent *event, MenuPick pick)
{
    if (pick.id == PAGE_BACK) {
        screen_close(app, &online->screen);
    } else if (pick.id >= RECENT_IDS) {
        offer_address(online, app->settings.recent_servers[pick.id - RECENT_IDS]);
    } else if (pick.id >= GAME_IDS) {
        const FoundGame *game = finder_game(online->finder, pick.id - GAME_IDS);
        Invitation where = invitation_to(game->ip, game->listing.port, game->listing.code);
        enter(online, app, event, &where);
    } else if (pick.id == ID_JOIN) {
        join_address(online, app, event);
    } else if (pick.id == ID_PASTE || shortcut_chord(event) == SDLK_v) {
        paste(online);
    } else if (pick.id == ID_ADDRESS) {
        text_field_start(&online->address, app_ui(app), online->address.text);
    } else if (pick.id == ID_DELAY) {
        app->settings.input_delay =
            menu_cycle(app->settings.input_delay, pick.step, MOST_INPUT_DELAY + 1);
    } else if (pick.id == ID_NAME) {
        text_field_start(&online->name, app_ui(app), app_room_wish(app, NULL).name);
    } else if (pick.id == ID_HOST) {
        enter(online, app, event, NULL);
    }
}

static void handle(Screen *screen, App *app, const UiEvent *event)
{
    OnlineMenu *online = (OnlineMenu *)screen;
    if (type(online, app, event)) {
        apply(online, app, event, page_handle(list_widgets(online, app), app_ui(app), event));
    }
}

static void tick(Screen *screen, App *app)
{
    OnlineMenu *online = (OnlineMenu *)screen;
    int known = games_shown(online);
    if (online->finder) {
        finder_update(online->finder, platform_now());
    }
    if (games_shown(online) > known) {
        audio_play(app->audio, SOUND_MENU_JOIN);
        app_trace(app, "found %d on this network", games_shown(online));
    }
}

static void draw_row(Gfx *gfx, Rect row, const char *icon, const char *text, const char *note)
{
    gfx_round_rect(gfx, row, 14, COLOR_WHITE);
    gfx_round_outline(gfx, row, 14, 2, COLOR_SAND);
    gfx_icon(gfx, icon, rect_around((Vec2){row.x + 26, rect_centre(row).y}, 30, 30),
             (SpriteStyle){0});
    Rect line = {row.x + 52, note ? row.y + 3 : row.y, row.w - 62, note ? 26 : row.h};
    gfx_text_fit(gfx, text, line, (TextStyle){.size = 20, .color = COLOR_NAVY, .may_cut = true});
    if (note) {
        gfx_text_fit(gfx, note, (Rect){line.x, row.y + 28, line.w, 20},
                     (TextStyle){.size = 15, .color = FAINT_COLOR});
    }
}

static void draw_game(App *app, const Listing *listing, Rect row)
{
    const char *key = listing->phase == ROOM_LOBBY ? "online.game.lobby" : "online.game.playing";
    key = listing->is_locked ? "online.game.locked" : key;
    key = version_compare(listing->version) != 0 ? "online.game.other-version" : key;
    draw_row(app->gfx, row, listing->is_locked ? "ui/lock" : "ui/house",
             listing->name[0] != '\0' ? listing->name : lang_text(app->lang, "online.game.unnamed"),
             LANG_FILL(app->lang, key, phrase_number(listing->people).text).text);
}

static void draw_part(App *app, const char *heading, const char *if_empty, Rect first,
                      bool is_empty)
{
    Rect line = {first.x + 4, first.y - 34, JOIN_CARD.w - 48, 28};
    gfx_text_fit(app->gfx, lang_text(app->lang, heading), line,
                 (TextStyle){.size = 21, .color = HEADING_COLOR});
    if (is_empty) {
        gfx_text_fit(app->gfx, lang_text(app->lang, if_empty), rect_moved(line, 0, 36),
                     (TextStyle){.size = 18, .color = FAINT_COLOR});
    }
}

static void draw_join_card(const OnlineMenu *online, App *app)
{
    const Settings *settings = &app->settings;
    page_card(app->gfx, JOIN_CARD, COLOR_GREEN, lang_text(app->lang, "online.join-heading"));
    text_field_draw(&online->address, app_ui(app), online->address.text,
                    lang_text(app->lang, "online.address-prompt"));
    gfx_text_wrap(app->gfx, lang_text(app->lang, "online.address-about"),
                  (Rect){JOIN_CARD.x + 24, 214, JOIN_CARD.w - 48, 46},
                  (TextStyle){.size = 17, .color = FAINT_COLOR});
    draw_part(app, "online.nearby", "online.nearby-none", game_rect(0), games_shown(online) == 0);
    for (int i = 0; i < games_shown(online); i++) {
        draw_game(app, &finder_game(online->finder, i)->listing, game_rect(i));
    }
    draw_part(app, "online.recent", "online.recent-none", recent_rect(0),
              settings->recent_servers[0][0] == '\0');
    for (int i = 0; i < RECENT_SERVERS; i++) {
        if (settings->recent_servers[i][0] != '\0') {
            draw_row(app->gfx, recent_rect(i), "ui/globe", settings->recent_servers[i], NULL);
        }
    }
}

static void draw(Screen *screen, App *app)
{
    OnlineMenu *online = (OnlineMenu *)screen;
    const Lang *lang = app->lang;
    page_draw(app_ui(app), "ui/globe", lang_text(lang, "online.heading"));
    page_card(app->gfx, YOU_CARD, COLOR_PURPLE, lang_text(lang, "hud.you"));
    text_field_draw(&online->name, app_ui(app), app_room_wish(app, NULL).name,
                    lang_text(lang, "online.name-prompt"));
    Rect room = page_card(app->gfx, HOST_CARD, COLOR_RED, lang_text(lang, "online.host-heading"));
    gfx_text_wrap(app->gfx, lang_text(lang, "online.host-about"),
                  (Rect){room.x + 10, room.y + 6, room.w - 20, 176},
                  (TextStyle){.size = 20, .color = COLOR_NAVY});
    draw_join_card(online, app);
    page_footnote(app_ui(app), lang_text(lang, online->menu.focus == ID_DELAY ? "online.delay-about"
                                                                              : "online.footnote"));
    menu_draw(list_widgets(online, app), app_ui(app));
}

static void destroy(Screen *screen, App *app)
{
    text_field_stop(&((OnlineMenu *)screen)->name);
    stop_finding(screen, app);
}

void online_menu_open(App *app)
{
    static const ScreenType TYPE = {.name = "online",
                                    .event = handle,
                                    .tick = tick,
                                    .draw = draw,
                                    .resume = start_finding,
                                    .destroy = destroy};
    OnlineMenu *online = screen_push(app, &TYPE, sizeof *online);
    online->name = (TextField){.rect = {YOU_CARD.x + 20, 152, YOU_CARD.w - 40, 52},
                               .icon = "ui/pencil",
                               .limit = PERSON_NAME_LIMIT};
    online->address = (TextField){.rect = {JOIN_CARD.x + 20, 152, 430, 52},
                                  .icon = "ui/globe",
                                  .limit = {TEXT_FIELD_SIZE, TEXT_FIELD_SIZE, 0}};
    if (app_room_wish(app, NULL).name[0] == '\0') {
        text_field_start(&online->name, app_ui(app), "");
    }
    start_finding(&online->screen, app);
}
