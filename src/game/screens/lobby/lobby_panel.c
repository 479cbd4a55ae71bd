#include "game/screens/lobby/lobby_panel.h"

#include "game/screens/shared/map_gallery.h"

#include <stddef.h>

#define PANEL ((Rect){876, 84, 380, 548})
#define MAP_AREA ((Rect){884, 92, 364, 254})

static Rect rule_rect(int row)
{
    return (Rect){PANEL.x + 10, 352 + 31 * (float)row, PANEL.w - 20, 28};
}

static Phrase rule_value(const Lang *lang, const Rules *rules, const RuleValue *rule)
{
    int value = rules_get(rules, rule);
    if (!rule->name_of) {
        bool is_time = rule->offset == offsetof(Rules, round_seconds);
        return is_time ? phrase_clock(value) : phrase_number(value);
    }
    return phrase_of(lang_name(lang, rule->key, rule->name_of(value)));
}

Widget *lobby_panel_list_start(Menu *menu, const char *icon, const char *label)
{
    Widget *start = menu_button(menu, ID_START, (Rect){PANEL.x, 644, PANEL.w, 60}, icon, label);
    start->color = COLOR_RED;
    start->is_disabled = !icon;
    return start;
}

void lobby_panel_list_choices(Menu *menu, const App *app, const Rules *rules)
{
    menu_area(menu, ID_MAP, MAP_AREA)->has_arrows = true;
    for (int i = 0; i < RULE_SETTING_COUNT; i++) {
        menu_choice(menu, RULE_IDS + i, rule_rect(i),
                    lang_name(app->lang, "rule", RULE_SETTINGS[i].key),
                    rule_value(app->lang, rules, &RULE_SETTINGS[i]).text);
    }
    menu_button(menu, ID_TWO_TEAMS, (Rect){876, 20, 182, 46}, NULL,
                lang_text(app->lang, "lobby.two-teams"));
    menu_button(menu, ID_FREE_FOR_ALL, (Rect){1074, 20, 182, 46}, NULL,
                lang_text(app->lang, "lobby.free-for-all"));
}

static void draw_fixed_rule(App *app, const Rules *rules, int row)
{
    Rect rect = rule_rect(row);
    Rect half = {rect.x + 14, rect.y, rect.w / 2 - 14, rect.h};
    gfx_round_rect(app->gfx, rect, 12, 0xf1ebd8ffu);
    gfx_text_fit(app->gfx, lang_name(app->lang, "rule", RULE_SETTINGS[row].key), half,
                 (TextStyle){.size = 18, .color = COLOR_NAVY});
    gfx_text_fit(app->gfx, rule_value(app->lang, rules, &RULE_SETTINGS[row]).text,
                 rect_moved(half, half.w, 0),
                 (TextStyle){.size = 18, .color = 0x1f62c9ffu, .align = ALIGN_RIGHT});
}

void lobby_panel_draw(App *app, MapPreview *map, const Rules *fixed_rules)
{
    gfx_panel(app->gfx, PANEL, 20, COLOR_CREAM);
    map_preview_draw(map, app,
                     (Rect){MAP_AREA.x + 34, MAP_AREA.y + 4, MAP_AREA.w - 68, MAP_AREA.h - 34});
    TextStyle style = {.size = 22, .color = COLOR_NAVY, .align = ALIGN_CENTRE, .may_cut = true};
    gfx_text_fit(app->gfx, map_preview_title(map, app),
                 (Rect){MAP_AREA.x + 10, MAP_AREA.y + MAP_AREA.h - 30, MAP_AREA.w - 20, 28}, style);
    for (int row = 0; fixed_rules && row < RULE_SETTING_COUNT; row++) {
        draw_fixed_rule(app, fixed_rules, row);
    }
}

Phrase lobby_panel_obstacle(const App *app, const MapPreview *map, int seat_count,
                            bool has_enough_teams)
{
    int room = map_preview_seats(map);
    if (!has_enough_teams) {
        return phrase_of(lang_text(app->lang, "lobby.needs-teams"));
    }
    if (seat_count > room) {
        return LANG_FILL(app->lang, room > 0 ? "lobby.map-small" : "lobby.map-unfit",
                         phrase_number(room).text);
    }
    return phrase_of("");
}

Rules lobby_remembered_rules(const App *app)
{
    return match_flags_rules(&app->options.match, app->settings.rules);
}

/* Numbers keep to multiples of their stride, and all values wrap round. */
int lobby_step_rule(App *app, const Rules *rules, int row, int step)
{
    const RuleValue *rule = &RULE_SETTINGS[row];
    int first = int_divide_up(rule->low, rule->step);
    int count = rule->high / rule->step - first + 1;
    int value = rules_get(rules, rule);
    int place = (step > 0 ? value / rule->step : int_divide_up(value, rule->step)) - first;
    value = (first + menu_cycle(place, step, count)) * rule->step;
    rules_put(&app->settings.rules, rule, value);
    app->options.match.is_set[row] = false;
    app_trace(app, "rule %s %d", rule->key, value);
    return value;
}

static const char *remembered_name(const App *app)
{
    return app->flag_map ? app->flag_map : app->settings.map;
}

MapPreview lobby_remembered_map(App *app)
{
    Error error;
    MapPreview map = {0};
    if (catalog_choose(&app->maps, remembered_name(app), 0, &map.choice, &error) == STATUS_OK) {
        return map;
    }
    app_notice(app, LANG_FILL(app->lang, "lobby.map-gone", remembered_name(app)).text);
    int usual = map_option_find(&app->maps, USUAL_MAP);
    map_gallery_choose(app, usual);
    return map_option_preview(&app->maps, usual);
}

bool lobby_step_map(App *app, MapPreview *map, const UiEvent *event, int step)
{
    Rect middle = rect_around(rect_centre(MAP_AREA), MAP_AREA.w - 96, MAP_AREA.h);
    if (event->action == UI_CONFIRM ||
        (event->action == UI_CLICK && rect_contains(middle, event->point))) {
        map_gallery_open(app);
        return false;
    }
    int option = map_option_find(&app->maps, remembered_name(app));
    option = menu_cycle(option, step, map_option_count(&app->maps));
    map_gallery_choose(app, option);
    *map = map_option_preview(&app->maps, option);
    return true;
}
