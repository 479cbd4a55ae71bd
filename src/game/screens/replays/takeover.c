#include "game/screens/replays/takeover.h"

#include "core/sim/player.h"
#include "game/app/app.h"
#include "game/draw/art/figure.h"
#include "game/playback/summary.h"
#include "game/ui/page.h"

#include <math.h>

enum { ID_LEVEL = MAX_SEATS, WIND_BACK_TICKS = 10 * TICKS_PER_SECOND };

#define SEAT_PITCH 146.0f

typedef struct {
    Screen screen;
    const ReplayPlayer *player;
    int level;
    Menu menu;
} Takeover;

Lineup takeover_lineup(const Lineup *recorded, int seat, int level)
{
    Lineup lineup = *recorded;
    for (int other = 0; other < lineup.roster.seat_count; other++) {
        if (level != LEVEL_AS_RECORDED) {
            lineup.kinds[other] = seat_kind_of_level(level);
        } else if (!seat_kind_is_agent(lineup.kinds[other])) {
            lineup.kinds[other] = SEAT_NORMAL;
        }
    }
    lineup.kinds[seat] = SEAT_HUMAN;
    return lineup;
}

static Rect panel_rect(const World *world)
{
    float width = fmaxf(640, SEAT_PITCH * (float)world->seat_count + 40);
    return rect_around((Vec2){CANVAS_WIDTH / 2, 330}, width, 380);
}

static Rect seat_rect(const World *world, int seat)
{
    float from_middle = (float)seat - (float)(world->seat_count - 1) / 2;
    return rect_around((Vec2){CANVAS_WIDTH / 2 + from_middle * SEAT_PITCH, 318}, 132, 212);
}

static void list_widgets(Takeover *takeover, const Lang *lang)
{
    const World *world = &takeover->player->match.world;
    Menu *menu = &takeover->menu;
    menu_clear(menu);
    for (int seat = 0; seat < world->seat_count; seat++) {
        menu_area(menu, seat, seat_rect(world, seat));
    }
    menu_choice(menu, ID_LEVEL, (Rect){344, 448, 410, 48}, lang_text(lang, "replay.bots"),
                takeover->level == LEVEL_AS_RECORDED
                    ? lang_text(lang, "replay.as_recorded")
                    : lang_name(lang, "level", level_name(takeover->level)));
    menu_button(menu, PAGE_BACK, (Rect){770, 448, 166, 48}, NULL, lang_text(lang, "menu.cancel"));
}

static void take_seat(Takeover *takeover, App *app, int seat, const UiEvent *event)
{
    const ReplayPlayer *player = takeover->player;
    const ReplayRound *round = &player->replay->rounds[player->match.round];
    app_trace(app, "take over seat %d at tick %d", seat + 1, player->match.world.tick);
    MapChoice choice = {.kind = MAP_CHOICE_ONE, .one = replay_round_map(round)};
    PlaySetup setup = {
        .lineup = takeover_lineup(&player->replay->lineup, seat, takeover->level),
        .rules = player->replay->rules,
        .seed = round->seed - (uint64_t)player->match.round,
        .choice = &choice,
        .taken_over = player,
        .is_guest = true,
    };
    screen_close(app, &takeover->screen);
    screen_open(app, SCREEN_PLAY, (ScreenRequest){.match = &setup, .asked_by = event});
}

static void on_event(Screen *screen, App *app, const UiEvent *event)
{
    Takeover *takeover = (Takeover *)screen;
    list_widgets(takeover, app->lang);
    MenuPick pick = page_handle(&takeover->menu, app_ui(app), event);
    int numbered = (int)ui_event_key(event) - SDL_SCANCODE_1;
    if (numbered >= 0 && numbered < takeover->player->match.world.seat_count) {
        pick.id = numbered;
    }
    if (pick.id == PAGE_BACK) {
        screen_close(app, screen);
    } else if (pick.id == ID_LEVEL) {
        takeover->level = menu_cycle(takeover->level, pick.step, LEVEL_AS_RECORDED + 1);
    } else if (pick.id != NO_WIDGET) {
        take_seat(takeover, app, pick.id, event);
    }
}

static void draw_seat(const Takeover *takeover, App *app, int seat)
{
    Gfx *gfx = app->gfx;
    const Player *player = &takeover->player->match.world.players[seat];
    Rect card = seat_rect(&takeover->player->match.world, seat);
    Vec2 feet = {rect_centre(card).x, card.y + 134};
    bool is_free = player->state == PLAYER_FREE;
    bool is_focused = takeover->menu.focus == seat;
    gfx_panel(gfx, card, 16, color_mix(team_color(player->team), COLOR_WHITE, 0.72f));
    figure_draw_ring(gfx, player->team, feet, 92);
    Figure figure = {.character = (Character)player->character,
                     .team = player->team,
                     .mood = !is_free     ? MOOD_SAD
                             : is_focused ? MOOD_HAPPY
                                          : MOOD_PLAIN,
                     .is_dancing = is_free && is_focused,
                     .seconds = app->seconds + (float)seat,
                     .style = {.fade = player->state == PLAYER_OUT ? 0.5f : 0}};
    figure.hat = figure_of_seat(&takeover->player->replay->lineup.roster, seat).hat;
    figure_draw(gfx, &figure, feet, 92);
    if (player->state == PLAYER_TRAPPED) {
        gfx_icon(gfx, "fx/bubble", rect_around((Vec2){feet.x, feet.y - 52}, 124, 124),
                 (SpriteStyle){0});
    }
    gfx_team_badge(gfx, player->team, seat + 1, (Vec2){card.x + 20, card.y + 20}, 13);
    TextStyle style = {.size = 22, .color = COLOR_NAVY, .align = ALIGN_CENTRE};
    gfx_text_fit(gfx, lang_name(app->lang, "character", character_name(player->character)),
                 (Rect){card.x + 6, card.y + 152, card.w - 12, 26}, style);
    style.size = 16;
    gfx_text_fit(gfx, lang_name(app->lang, "replay.state", player_state_name(player->state)),
                 (Rect){card.x + 6, card.y + 180, card.w - 12, 20}, style);
}

static void on_draw(Screen *screen, App *app)
{
    Takeover *takeover = (Takeover *)screen;
    const World *world = &takeover->player->match.world;
    Phrase heading =
        LANG_FILL(app->lang, "replay.pick_seat", phrase_clock(world->tick / TICKS_PER_SECOND).text);
    page_dim(app_ui(app), screen->age);
    page_drop_in(app_ui(app), screen->age);
    page_card(app->gfx, panel_rect(world), COLOR_GREEN, heading.text);
    for (int seat = 0; seat < world->seat_count; seat++) {
        draw_seat(takeover, app, seat);
    }
    list_widgets(takeover, app->lang);
    menu_draw(&takeover->menu, app_ui(app));
    page_drop_done(app_ui(app));
}

static const ScreenType TAKEOVER = {
    .name = "takeover", .is_overlay = true, .event = on_event, .draw = on_draw};

void takeover_open(App *app, Playback *playback)
{
    const ReplayPlayer *player = playback->player;
    playback->is_paused = true;
    if (player->match.world.is_over) {
        playback_seek(playback, player->match.round, player->match.world.tick - WIND_BACK_TICKS);
    }
    Takeover *takeover = screen_push(app, &TAKEOVER, sizeof *takeover);
    takeover->player = player;
    takeover->level = LEVEL_AS_RECORDED;
    for (int seat = player->match.world.seat_count - 1; seat >= 0; seat--) {
        if (player->replay->lineup.kinds[seat] == SEAT_HUMAN) {
            takeover->menu.focus = seat;
        }
    }
}
