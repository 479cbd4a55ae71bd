#include "game/screens/lobby/lobby.h"

#include "common/files.h"
#include "game/app/app.h"
#include "game/screens/lobby/lobby_focus.h"
#include "game/screens/lobby/lobby_seats.h"
#include "game/screens/shared/map_gallery.h"
#include "game/screens/shared/map_preview.h"
#include "game/text/cause.h"
#include "game/ui/page.h"

#include <stddef.h>

/* Teams close up this long after the last change, so that colours hold still while one steps. */
enum { CLOSE_UP_TICKS = 2 * TICKS_PER_SECOND };
enum { ID_START, ID_MAP, ID_TWO_TEAMS, ID_FREE_FOR_ALL, RULE_IDS };

#define PANEL ((Rect){876, 84, 380, 548})
#define MAP_AREA ((Rect){884, 92, 364, 254})

typedef struct {
    Screen screen;
    Menu menu;
    MapPreview map;
    float changed_at[MAX_SEATS];
    int last_change_age;
} Lobby;

static void refresh_map(Lobby *lobby, App *app)
{
    Error error;
    lobby->map = (MapPreview){0};
    const char *name = app->flag_map ? app->flag_map : app->settings.map;
    bool is_found = catalog_choose(&app->maps, name, 0, &lobby->map.choice, &error) == STATUS_OK;
    if (!is_found) {
        app_notice(app, LANG_FILL(app->lang, "lobby.map-gone", name).text);
        int usual = map_option_find(&app->maps, USUAL_MAP);
        map_gallery_choose(app, usual);
        lobby->map = map_option_preview(&app->maps, usual);
    }
}

/* What is remembered, under any --set. */
static Rules rules_in_force(const App *app)
{
    return match_flags_rules(&app->options.match, app->settings.rules);
}

static bool has_enough_teams(const App *app)
{
    Rules rules = rules_in_force(app);
    return seating_has_enough_teams(&app->settings.seating, &rules);
}

/* Empty if the match can start. */
static Phrase obstacle(const Lobby *lobby, const App *app)
{
    int room = map_preview_seats(&lobby->map);
    if (!has_enough_teams(app)) {
        return phrase_of(lang_text(app->lang, "lobby.needs-teams"));
    }
    if (seating_count(&app->settings.seating) > room) {
        return LANG_FILL(app->lang, room > 0 ? "lobby.map-small" : "lobby.map-unfit",
                         phrase_number(room).text);
    }
    return phrase_of("");
}

static Phrase rule_value(const App *app, const RuleValue *rule)
{
    Rules rules = rules_in_force(app);
    int value = rules_get(&rules, rule);
    if (!rule->name_of) {
        bool is_time = rule->offset == offsetof(Rules, round_seconds);
        return is_time ? phrase_clock(value) : phrase_number(value);
    }
    return phrase_of(lang_name(app->lang, rule->key, rule->name_of(value)));
}

/* Numbers keep to multiples of their stride, and all values wrap round. */
static void step_rule(App *app, int row, int step)
{
    const RuleValue *rule = &RULE_SETTINGS[row];
    Rules rules = rules_in_force(app);
    int first = int_divide_up(rule->low, rule->step);
    int count = rule->high / rule->step - first + 1;
    int value = rules_get(&rules, rule);
    int place = (step > 0 ? value / rule->step : int_divide_up(value, rule->step)) - first;
    value = (first + menu_cycle(place, step, count)) * rule->step;
    rules_put(&app->settings.rules, rule, value);
    app->options.match.is_set[row] = false;
    app_trace(app, "rule %s %d", rule->key, value);
}

static Menu *list_widgets(Lobby *lobby, const App *app)
{
    Menu *menu = &lobby->menu;
    menu_clear(menu);
    Phrase why_not = obstacle(lobby, app);
    bool is_ready = why_not.text[0] == '\0';
    Widget *start =
        menu_button(menu, ID_START, (Rect){PANEL.x, 644, PANEL.w, 60}, is_ready ? "ui/play" : NULL,
                    is_ready ? lang_text(app->lang, "lobby.start") : why_not.text);
    start->color = COLOR_RED;
    start->is_disabled = !is_ready;
    menu_area(menu, ID_MAP, MAP_AREA)->has_arrows = true;
    for (int i = 0; i < RULE_SETTING_COUNT; i++) {
        Rect row = {PANEL.x + 10, 352 + 39 * (float)i, PANEL.w - 20, 35};
        menu_choice(menu, RULE_IDS + i, row, lang_name(app->lang, "rule", RULE_SETTINGS[i].key),
                    rule_value(app, &RULE_SETTINGS[i]).text);
    }
    lobby_seats_list(menu, app);
    menu_button(menu, ID_TWO_TEAMS, (Rect){876, 20, 182, 46}, NULL,
                lang_text(app->lang, "lobby.two-teams"));
    menu_button(menu, ID_FREE_FOR_ALL, (Rect){1074, 20, 182, 46}, NULL,
                lang_text(app->lang, "lobby.free-for-all"));
    page_add_back(menu, app_ui(app));
    return menu;
}

static void note_change(Lobby *lobby, App *app, int number)
{
    const Seat *seat = &app->settings.seating.seats[number];
    lobby->changed_at[number] = app->seconds;
    lobby->last_change_age = lobby->screen.age;
    app_trace(app, "seat %d: %s %s in team %d", number + 1, seat_player_name(seat->player),
              character_name(seat->character), seat->team + 1);
}

static void change_seat(Lobby *lobby, App *app, int number, SeatPart part, int step)
{
    Seating *seating = &app->settings.seating;
    Seat *seat = &seating->seats[number];
    if (seat->player == PLAYER_NOBODY) {
        seat->player = LEVEL_NORMAL;
    } else if (part == SEAT_PART_PLAYER) {
        seating_step_player(seating, number, step, app_usable_devices(app));
    } else if (part == SEAT_PART_CHARACTER) {
        seat->character = menu_cycle(seat->character, step, CHARACTER_COUNT);
    } else {
        seat->team = menu_cycle(seat->team, step, int_max(seating_count(seating), 2));
    }
    note_change(lobby, app, number);
}

static void vacate(Lobby *lobby, App *app, int number, int successor)
{
    app->settings.seating.seats[number].player = successor;
    audio_play(app->audio, SOUND_MENU_LEAVE);
    note_change(lobby, app, number);
}

static void join(Lobby *lobby, App *app, int device)
{
    int number = seating_join(&app->settings.seating, device);
    audio_play(app->audio, number == NO_SEAT ? SOUND_MENU_ERROR : SOUND_MENU_JOIN);
    if (number != NO_SEAT) {
        pads_rumble(&app->pads, device_pad(device), app->settings.rumble ? 0.5f : 0, 150);
        note_change(lobby, app, number);
        /* Or a second press of A would start the match on everyone. */
        if (device_is_pad(device) && lobby->menu.focus == ID_START) {
            lobby->menu.focus = SEAT_IDS + number * SEAT_PART_COUNT + SEAT_PART_CHARACTER;
        }
    }
}

/* What a person does to their own seat, wherever the focus is. Returns whether it was that. */
static bool handle_own_seat(Lobby *lobby, App *app, const UiEvent *event)
{
    const Seating *seating = &app->settings.seating;
    int device = event->change.device;
    bool is_press = device_is_pad(device)
                        ? event->action > UI_LEFT
                        : event->change.control != CONTROL_NONE && event->action == UI_NONE;
    if (!is_press) {
        return false;
    }
    int number = seating_find(seating, device);
    if (number == NO_SEAT && event->action != UI_BACK) {
        join(lobby, app, device);
    } else if (number != NO_SEAT && event->action == UI_BACK &&
               seating_count_of(seating, PLAYER_PERSON) > 1) {
        vacate(lobby, app, number, LEVEL_NORMAL);
    } else if (event->action == UI_SWITCH ||
               (event->change.control == CONTROL_USE && event->action != UI_BACK)) {
        audio_play(app->audio, SOUND_MENU_CHANGE);
        change_seat(lobby, app, number,
                    event->action == UI_SWITCH ? SEAT_PART_TEAM : SEAT_PART_CHARACTER, 1);
    } else {
        return false;
    }
    return true;
}

static int seat_to_empty(const Lobby *lobby, const App *app, const UiEvent *event)
{
    if (event->action == UI_CLICK) {
        return lobby_seats_cross_at(&app->settings.seating, event->point);
    }
    int focus = lobby->menu.focus;
    bool is_on_seat = focus >= SEAT_IDS && focus < JOIN_IDS;
    return event->action == UI_EXTRA && is_on_seat ? (focus - SEAT_IDS) / SEAT_PART_COUNT : NO_SEAT;
}

static void start_match(Lobby *lobby, App *app)
{
    if (obstacle(lobby, app).text[0] == '\0') {
        seating_close_up_teams(&app->settings.seating);
        lobby->menu.focus = ID_START;
        PlaySetup setup = {.lineup = seating_lineup(&app->settings.seating),
                           .rules = rules_in_force(app),
                           .seed = app_take_seed(app),
                           .choice = &lobby->map.choice};
        screen_open(app, SCREEN_PLAY, (ScreenRequest){.match = &setup});
    }
}

/* The arrows step through the maps; the picture itself opens the gallery. */
static void pick_map(Lobby *lobby, App *app, const UiEvent *event, int step)
{
    Rect middle = rect_around(rect_centre(MAP_AREA), MAP_AREA.w - 96, MAP_AREA.h);
    if (event->action == UI_CONFIRM ||
        (event->action == UI_CLICK && rect_contains(middle, event->point))) {
        map_gallery_open(app);
        return;
    }
    int option = map_option_find(&app->maps, app->flag_map ? app->flag_map : app->settings.map);
    option = menu_cycle(option, step, map_option_count(&app->maps));
    map_gallery_choose(app, option);
    lobby->map = map_option_preview(&app->maps, option);
}

static void apply(Lobby *lobby, App *app, const UiEvent *event, MenuPick pick)
{
    if (pick.id == PAGE_BACK) {
        screen_close(app, &lobby->screen);
    } else if (pick.id >= JOIN_IDS) {
        join(lobby, app, pick.id - JOIN_IDS);
    } else if (pick.id >= SEAT_IDS) {
        int place = pick.id - SEAT_IDS;
        int number = place / SEAT_PART_COUNT;
        change_seat(lobby, app, number, (SeatPart)(place % SEAT_PART_COUNT), pick.step);
        /* An empty card has no arrows, so the next press would leave it and change its neighbour.
         */
        if (event->action <= UI_LEFT &&
            app->settings.seating.seats[number].player == PLAYER_NOBODY) {
            seating_step_player(&app->settings.seating, number, pick.step, app_usable_devices(app));
            note_change(lobby, app, number);
        }
    } else if (pick.id >= RULE_IDS) {
        step_rule(app, pick.id - RULE_IDS, pick.step);
    } else if (pick.id >= ID_TWO_TEAMS) {
        seating_split(&app->settings.seating, pick.id == ID_TWO_TEAMS ? 2 : MAX_TEAMS);
    } else if (pick.id == ID_MAP) {
        pick_map(lobby, app, event, pick.step);
    } else if (pick.id == ID_START || event->action == UI_START) {
        start_match(lobby, app);
    }
}

static void handle(Screen *screen, App *app, const UiEvent *event)
{
    Lobby *lobby = (Lobby *)screen;
    int emptied = seat_to_empty(lobby, app, event);
    int focus = lobby_focus_after(&app->settings.seating, lobby->menu.focus, ID_START, event);
    if (event->sdl->type == SDL_CONTROLLERDEVICEREMOVED) {
        seating_repair(&app->settings.seating, app_usable_devices(app));
    } else if (handle_own_seat(lobby, app, event)) {
        return;
    } else if (emptied != NO_SEAT) {
        vacate(lobby, app, emptied, PLAYER_NOBODY);
        lobby->menu.focus = SEAT_IDS + emptied * SEAT_PART_COUNT;
    } else if (focus != NO_WIDGET) {
        menu_move_focus(list_widgets(lobby, app), app_ui(app), focus);
    } else if (event->action != UI_NONE) {
        apply(lobby, app, event, page_handle(list_widgets(lobby, app), app_ui(app), event));
    }
}

static void tick(Screen *screen, App *app)
{
    if (screen->age == ((Lobby *)screen)->last_change_age + CLOSE_UP_TICKS &&
        has_enough_teams(app)) {
        seating_close_up_teams(&app->settings.seating);
    }
}

static void draw(Screen *screen, App *app)
{
    Lobby *lobby = (Lobby *)screen;
    page_draw(app_ui(app), "fx/balloon", lang_text(app->lang, "lobby.heading"));
    lobby_seats_draw(app, lobby->changed_at);
    lobby_focus_draw_hint(app);
    gfx_panel(app->gfx, PANEL, 20, COLOR_CREAM);
    map_preview_draw(&lobby->map, app,
                     (Rect){MAP_AREA.x + 34, MAP_AREA.y + 4, MAP_AREA.w - 68, MAP_AREA.h - 34});
    TextStyle style = {.size = 22, .color = COLOR_NAVY, .align = ALIGN_CENTRE, .may_cut = true};
    gfx_text_fit(app->gfx, map_preview_title(&lobby->map, app),
                 (Rect){MAP_AREA.x + 10, MAP_AREA.y + MAP_AREA.h - 30, MAP_AREA.w - 20, 28}, style);
    menu_draw(list_widgets(lobby, app), app_ui(app));
}

static void resume(Screen *screen, App *app)
{
    seating_repair(&app->settings.seating, app_usable_devices(app));
    refresh_map((Lobby *)screen, app);
}

static void give_to_lone_person(Seating *seating, int device)
{
    for (int number = 0; number < MAX_SEATS; number++) {
        Seat *seat = &seating->seats[number];
        bool is_alone =
            seat->player == PLAYER_PERSON && seating_count_of(seating, PLAYER_PERSON) == 1;
        if (is_alone && (device_is_pad(device) || device_is_pad(seat->device))) {
            seat->device = device_is_pad(device) ? device : LAYOUT_LEFT;
        }
    }
}

static void tell_of_broken_map(App *app)
{
    const Catalog *maps = &app->maps;
    if (maps->broken_name[0] != '\0') {
        Phrase cause = cause_phrase(app->lang, &maps->broken_error);
        app_notice(app,
                   LANG_FILL(app->lang, "lobby.map-broken", maps->broken_name, cause.text).text);
    }
}

Menu *lobby_menu(Screen *screen)
{
    return &((Lobby *)screen)->menu;
}

void lobby_open(App *app, int opener)
{
    static const ScreenType TYPE = {
        .name = "lobby", .event = handle, .tick = tick, .draw = draw, .resume = resume};
    Lobby *lobby = screen_push(app, &TYPE, sizeof *lobby);
    app_reload_maps(app);
    tell_of_broken_map(app);
    resume(&lobby->screen, app);
    if (opener != NO_DEVICE) {
        give_to_lone_person(&app->settings.seating, opener);
    }
}
