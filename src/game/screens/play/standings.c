#include "game/screens/play/standings.h"

#include "game/app/app.h"
#include "game/draw/hud/match_hud.h"
#include "game/ui/page.h"

#include <math.h>

#define BAND_HEIGHT 46.0f
#define NAMES_HEIGHT 56.0f
#define FOOT_HEIGHT 8.0f
#define PODIUM_RISE 30.0f
#define LEAST_HEADROOM 76.0f
#define TEAM_GAP 12.0f
#define NARROW 170.0f

#define COLOR_ROW 0xf3ecd9ffu
#define COLOR_BEST 0xffe38affu
#define COLOR_MERIT 0xdfeafaffu
#define COLOR_MUTED 0x6b7599ffu

typedef struct {
    float column, row, figure; /* a seat's width, a row's height, a figure's width */
} Sizes;

static int team_size(const Lineup *lineup, int team)
{
    int size = 0;
    for (int seat = 0; seat < lineup->roster.seat_count; seat++) {
        size += lineup->roster.teams[seat] == team;
    }
    return size;
}

static bool is_best(const ResultsRow *row, int seat)
{
    for (int other = 0; other < MAX_SEATS; other++) {
        if (row->values[other] > row->values[seat]) {
            return false;
        }
    }
    return row->values[seat] > 0;
}

static Phrase value_text(const Lang *lang, const ResultsRow *row, int value, int age)
{
    if (row->kind == ROW_OUT_AT) {
        return value == STILL_IN ? phrase_of("") : phrase_clock(value / TICKS_PER_SECOND);
    }
    int counted = (int)roundf((float)value * ease_out((float)age / 45));
    if (row->kind == ROW_SHARE) {
        return LANG_FILL(lang, "hud.percent", phrase_number(counted).text);
    }
    return phrase_fill(row->kind == ROW_GAIN && counted > 0 ? "+{1}" : "{1}",
                       (const char *const[]){phrase_number(counted).text, NULL});
}

/* `index` is a seat or a team, as the row has it. */
static void draw_cell(App *app, const Standings *standings, const ResultsRow *row, int index,
                      Rect line)
{
    Gfx *gfx = app->gfx;
    int value = row->values[index];
    bool is_result = row->kind == ROW_TOTAL || row->kind == ROW_SHARE || row->kind == ROW_OUT_AT;
    bool is_narrow = line.w < NARROW;
    Color fill = row->icon && is_best(row, index) ? COLOR_BEST : COLOR_ROW;
    if (row->kind == ROW_MERIT) {
        if (!((standings->table->ranking.tied >> index) & 1)) {
            return;
        }
        fill = row->decides ? COLOR_GOLD : COLOR_MERIT;
    }
    gfx_round_rect(gfx, line, 10, is_result ? COLOR_NAVY : fill);
    Rect room = {line.x + 8, line.y, line.w - 16, line.h};
    float icon = is_narrow ? 18.0f : line.h - 6;
    Vec2 icon_at = {room.x + icon / 2 - 3, rect_centre(line).y};
    bool has_check = row->decides && index == standings->winner;
    bool has_icon = row->icon && (!is_narrow || row->kind == ROW_DEEDS);
    if (row->decides) {
        gfx_round_outline(gfx, line, 10, 2.5f, COLOR_NAVY);
    }
    if (has_check) {
        gfx_symbol(gfx, SYMBOL_CHECK, icon_at, icon * 0.4f, COLOR_NAVY, COLOR_NONE);
    } else if (has_icon) {
        gfx_icon(gfx, row->icon, rect_around(icon_at, icon, icon), (SpriteStyle){0});
    }
    if (has_check || has_icon) {
        room.x += icon + 1;
        room.w -= icon + 1;
    }
    TextStyle style = {.size = fminf(is_narrow ? 19.0f : 22.0f, line.h - 4),
                       .color = is_result ? COLOR_WHITE : COLOR_NAVY,
                       .align = ALIGN_RIGHT};
    room.w -=
        gfx_text_fit(gfx, value_text(app->lang, row, value, standings->age).text, room, style) + 4;
    style.size = fminf(is_narrow ? 16.0f : 18.0f, line.h - 5);
    /* At the left, with no number at the other end, it would seem to be the first player's. */
    style.align = row->kind == ROW_OUT_AT && value == STILL_IN ? ALIGN_CENTRE : ALIGN_LEFT;
    gfx_text_fit(gfx, results_row_label(app->lang, row, index), room, style);
}

/* The rows that are by seat, or those that are by team. */
static void draw_rows(App *app, const Standings *standings, bool is_by_seat, int index, Rect first)
{
    for (int i = 0; i < standings->table->row_count; i++) {
        const ResultsRow *row = &standings->table->rows[i];
        if ((row->icon != NULL) == is_by_seat) {
            Rect line = {first.x + 5, first.y + first.h * (float)i, first.w - 10, first.h - 4};
            draw_cell(app, standings, row, index, line);
        }
    }
}

static void draw_figure(App *app, const Standings *standings, int seat, Vec2 feet, float width)
{
    int winner = standings->winner;
    Figure figure = {.character = (Character)standings->lineup->roster.characters[seat],
                     .team = standings->lineup->roster.teams[seat],
                     .seconds = app->seconds + 0.23f * (float)seat};
    figure.hat = figure_of_seat(&standings->lineup->roster, seat).hat;
    figure.is_dancing = figure.team == winner;
    figure.mood = figure.is_dancing ? MOOD_HAPPY : winner == NO_TEAM ? MOOD_PLAIN : MOOD_SAD;
    figure_draw(app->gfx, &figure, feet, width);
}

/* A person goes by their own name, and a bot by its character's. */
static void draw_names(App *app, const Lineup *lineup, int seat, Rect box)
{
    bool is_person = lineup->kinds[seat] == SEAT_HUMAN;
    Phrase title = seat_title(app->lang, lineup, seat);
    const char *character =
        lang_name(app->lang, "character", character_name(lineup->roster.characters[seat]));
    gfx_text_fit(app->gfx, is_person ? title.text : character,
                 (Rect){box.x + 6, box.y + 4, box.w - 12, 28},
                 (TextStyle){.size = 24,
                             .color = is_person ? 0x1f62c9ffu : COLOR_NAVY,
                             .align = ALIGN_CENTRE,
                             .may_cut = is_person});
    gfx_text_fit(app->gfx, is_person ? character : title.text,
                 (Rect){box.x + 6, box.y + 31, box.w - 12, 20},
                 (TextStyle){.size = 16, .color = COLOR_MUTED, .align = ALIGN_CENTRE});
}

/* A mark for each round that the match takes; the one just won pops in. */
static void draw_wins(Gfx *gfx, const Standings *standings, int team, Rect room)
{
    int marks = standings->match->world.rules.rounds_to_win;
    int wins = standings->match->score.wins[team];
    int lines = room.w / (float)marks < 20 ? 2 : 1;
    int across = int_divide_up(marks, lines);
    float pitch = fminf(0.8f * room.h / (float)lines, room.w / (float)across);
    for (int i = 0; i < marks; i++) {
        int line = i / across;
        Vec2 at = {room.x + room.w - pitch * ((float)(across - i % across) - 0.5f),
                   rect_centre(room).y + pitch * ((float)line - (float)(lines - 1) / 2)};
        bool is_new = i == wins - 1 && team == standings->winner;
        gfx_symbol(gfx, team_symbol(team), at, pitch * 0.3f, 0x23305a70u, COLOR_NONE);
        if (i < wins) {
            float grown = is_new ? ease_back((float)(standings->age - 20) / 16) : 1;
            gfx_icon(gfx, "ui/star", rect_around(at, pitch, pitch),
                     (SpriteStyle){.stretch = {grown - 1, grown - 1}});
        }
    }
}

static void draw_band(App *app, const Standings *standings, int team, Rect band)
{
    Rect room = {band.x + 10, band.y + 4, band.w - 18, band.h - 4};
    Phrase place = phrase_number(standings->table->ranking.places[team]);
    TextStyle style = {.size = band.w < NARROW ? 21.0f : 30.0f, .color = COLOR_WHITE, .outline = 3};
    float taken =
        gfx_text_fit(app->gfx, lang_name(app->lang, "results.place", place.text), room, style) + 6;
    draw_wins(app->gfx, standings, team, (Rect){room.x + taken, room.y, room.w - taken, room.h});
}

static void draw_team(App *app, const Standings *standings, int team, Rect podium, Sizes sizes)
{
    const Lineup *lineup = standings->lineup;
    float rows_height = sizes.row * (float)standings->table->row_count;
    Rect band = {podium.x, podium.y, podium.w, podium.h - NAMES_HEIGHT - rows_height - FOOT_HEIGHT};
    page_banded_panel(app->gfx, podium, team_color(team), band.h);
    Rect row = {podium.x + 3, band.y + band.h + NAMES_HEIGHT, podium.w - 6, sizes.row};
    draw_rows(app, standings, false, team, row);
    row.w /= (float)team_size(lineup, team);
    for (int seat = 0; seat < lineup->roster.seat_count; seat++) {
        if (lineup->roster.teams[seat] == team) {
            draw_figure(app, standings, seat, (Vec2){rect_centre(row).x, podium.y + 2},
                        sizes.figure);
            draw_names(app, lineup, seat, (Rect){row.x, band.y + band.h, row.w, NAMES_HEIGHT});
            draw_rows(app, standings, true, seat, row);
            row.x += row.w;
        }
    }
    draw_band(app, standings, team, band);
}

void standings_draw(App *app, const Standings *standings, Rect area)
{
    const Ranking *ranking = &standings->table->ranking;
    float seats = (float)standings->lineup->roster.seat_count;
    float rows = (float)standings->table->row_count;
    float gaps = TEAM_GAP * (float)(ranking->count - 1);
    float frame = BAND_HEIGHT + NAMES_HEIGHT + FOOT_HEIGHT;
    Sizes sizes = {.column = fminf(seats > 2 ? 230 : 290, (area.w - gaps) / seats),
                   .row = fminf(38, (area.h - LEAST_HEADROOM - PODIUM_RISE - frame) / rows)};
    float lowest = frame + sizes.row * rows;
    /* The winners jump, so a figure needs more than its height. */
    sizes.figure = fminf(fminf(sizes.column - 24, 124), (area.h - lowest - PODIUM_RISE) / 1.4f);
    float left = rect_centre(area).x - (sizes.column * seats + gaps) / 2;
    for (int i = 0; i < ranking->count; i++) {
        int team = ranking->teams[i];
        float height = lowest + PODIUM_RISE * (float)(ranking->count - ranking->places[team]) /
                                    (float)int_max(ranking->count - 1, 1);
        Rect podium = {left, area.y + area.h - height,
                       sizes.column * (float)team_size(standings->lineup, team), height};
        draw_team(app, standings, team, podium, sizes);
        left += podium.w + TEAM_GAP;
    }
}
