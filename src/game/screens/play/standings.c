#include "game/screens/play/standings.h"

#include "game/app/app.h"
#include "game/draw/art/icons.h"
#include "game/draw/hud/match_hud.h"
#include "game/ui/page.h"

#include <math.h>
#include <stddef.h>

#define FLOOR_Y 608.0f
#define LOWEST_PODIUM 250.0f
#define TALLIES_HEIGHT 196.0f
#define PODIUM_RISE 50.0f
#define TEAM_GAP 14.0f

static const struct {
    const char *icon, *key;
    size_t offset;
} TALLIES[] = {
    {"fx/droplet", "results.pops", offsetof(SeatTally, pops)},
    {"fx/angel-wings", "results.rescues", offsetof(SeatTally, rescues)},
    {"items/star", "results.items", offsetof(SeatTally, items)},
};

static int tally_of(const Standings *standings, int seat, int row)
{
    return *(const int *)((const char *)&standings->scoreboard.seats[seat] + TALLIES[row].offset);
}

static int team_size(const Standings *standings, int team)
{
    int size = 0;
    for (int seat = 0; seat < standings->lineup.roster.seat_count; seat++) {
        size += standings->lineup.roster.teams[seat] == team;
    }
    return size;
}

static bool is_best(const Standings *standings, int seat, int row)
{
    for (int other = 0; other < standings->lineup.roster.seat_count; other++) {
        if (tally_of(standings, other, row) > tally_of(standings, seat, row)) {
            return false;
        }
    }
    return tally_of(standings, seat, row) > 0;
}

static void draw_tallies(App *app, const Standings *standings, int seat, Rect column, int age)
{
    Gfx *gfx = app->gfx;
    for (int row = 0; row < COUNT_OF(TALLIES); row++) {
        Rect line = {column.x + 7, column.y + 60 + 41 * (float)row, column.w - 14, 36};
        gfx_round_rect(gfx, line, 12, is_best(standings, seat, row) ? 0xffe38affu : 0xf3ecd9ffu);
        float icon = column.w < 160 ? 22.0f : 28.0f;
        gfx_icon(gfx, TALLIES[row].icon,
                 (Rect){line.x + 5, line.y + (line.h - icon) / 2, icon, icon}, (SpriteStyle){0});
        TextStyle style = {.size = column.w < 160 ? 15.0f : 18.0f, .color = COLOR_NAVY};
        gfx_text_fit(gfx, lang_text(app->lang, TALLIES[row].key),
                     (Rect){line.x + icon + 9, line.y, line.w - icon - 45, line.h}, style);
        int counted =
            (int)roundf((float)tally_of(standings, seat, row) * ease_out((float)age / 45));
        style = (TextStyle){.size = 22, .color = COLOR_NAVY, .align = ALIGN_RIGHT};
        gfx_text_fit(gfx, phrase_number(counted).text,
                     (Rect){line.x + line.w - 40, line.y, 33, line.h}, style);
    }
}

static void draw_figure(App *app, const Standings *standings, int seat, Vec2 feet, float room)
{
    int winner = standings->winner;
    Figure figure = {.character = (Character)standings->lineup.roster.characters[seat],
                     .team = standings->lineup.roster.teams[seat],
                     .seconds = app->seconds + 0.23f * (float)seat};
    figure.hat = figure_of_seat(&standings->lineup.roster, seat).hat;
    figure.is_dancing = figure.team == winner;
    figure.mood = figure.is_dancing ? MOOD_HAPPY : winner == NO_TEAM ? MOOD_PLAIN : MOOD_SAD;
    figure_draw(app->gfx, &figure, feet, fminf(room - 24, 124));
}

static void draw_record(App *app, const Standings *standings, int seat, Rect column, int age)
{
    Gfx *gfx = app->gfx;

    SeatKind kind = standings->lineup.kinds[seat];
    Phrase who = seat_title(app->lang, &standings->lineup, seat);
    TextStyle style = {.size = 24, .color = COLOR_NAVY, .align = ALIGN_CENTRE};
    const char *name = standings->names[seat];
    style.may_cut = name[0] != '\0';
    gfx_text_fit(gfx,
                 style.may_cut
                     ? name
                     : lang_name(app->lang, "character",
                                 character_name(standings->lineup.roster.characters[seat])),
                 (Rect){column.x + 6, column.y + 6, column.w - 12, 28}, style);
    style.size = 16;
    style.color = kind == SEAT_HUMAN ? 0x1f62c9ffu : 0x6b7599ffu;
    gfx_text_fit(gfx, who.text, (Rect){column.x + 6, column.y + 34, column.w - 12, 20}, style);
    draw_tallies(app, standings, seat, column, age);
}

/* A mark for each round that the match takes; the one just won pops in. */
static void draw_wins(Gfx *gfx, const Standings *standings, int team, Rect band, int age)
{
    int marks = standings->rounds_to_win;
    int wins = standings->scoreboard.wins[team];
    float pitch = fminf(0.7f * band.h, (band.w - 20) / (float)marks);
    for (int i = 0; i < marks; i++) {
        Vec2 at = {rect_centre(band).x + pitch * ((float)i - (float)(marks - 1) / 2),
                   rect_centre(band).y};
        bool is_new = i == wins - 1 && team == standings->winner;
        gfx_symbol(gfx, team_symbol(team), at, pitch * 0.3f, 0x23305a70u, COLOR_NONE);
        if (i < wins) {
            float grown = is_new ? ease_back((float)(age - 20) / 16) : 1;
            gfx_icon(gfx, "ui/star", rect_around(at, pitch, pitch),
                     (SpriteStyle){.stretch = {grown - 1, grown - 1}});
        }
    }
}

static void draw_team(App *app, const Standings *standings, int team, Rect podium, int age)
{
    Rect band = {podium.x, podium.y, podium.w, podium.h - TALLIES_HEIGHT};
    page_banded_panel(app->gfx, podium, team_color(team), band.h);
    draw_wins(app->gfx, standings, team, band, age);
    Rect column = {podium.x + 3, band.y + band.h,
                   (podium.w - 6) / (float)team_size(standings, team), TALLIES_HEIGHT};
    for (int seat = 0; seat < standings->lineup.roster.seat_count; seat++) {
        if (standings->lineup.roster.teams[seat] == team) {
            draw_figure(app, standings, seat, (Vec2){rect_centre(column).x, podium.y + 2},
                        column.w);
            draw_record(app, standings, seat, column, age);
            column.x += column.w;
        }
    }
}

void standings_draw(App *app, const Standings *standings, int age)
{
    int team_count = lineup_team_count(&standings->lineup);
    float seats = (float)standings->lineup.roster.seat_count;
    float gaps = TEAM_GAP * (float)(team_count - 1);
    float column = fminf(210, (PAGE_BODY.w - gaps) / seats);
    float left = (CANVAS_WIDTH - column * seats - gaps) / 2;
    for (int wins = standings->rounds_to_win; wins >= 0; wins--) {
        for (int team = 0; team < team_count; team++) {
            if (standings->scoreboard.wins[team] != wins) {
                continue;
            }
            float lift = PODIUM_RISE * (float)wins / (float)standings->rounds_to_win;
            Rect podium = {left, FLOOR_Y - LOWEST_PODIUM - lift,
                           column * (float)team_size(standings, team), LOWEST_PODIUM + lift};
            draw_team(app, standings, team, podium, age);
            left += podium.w + TEAM_GAP;
        }
    }
}
