/* The strip above the board: the round, the clock, each team's standing, and the map's title. */
#include <math.h>

#include "core/sim/modes/mode.h"
#include "core/sim/tide.h"
#include "game/draw/hud/hud_parts.h"

#define CLOCK_HEIGHT 40.0f
#define BAR_MIDDLE (CLOCK_BOTTOM - CLOCK_HEIGHT / 2)
#define CLOCK_WIDTH 140.0f
#define STANDINGS_WIDTH 290.0f /* on each side of the clock */
#define WIN_PITCH 28.0f

enum { HURRY_SECONDS = 10, MOST_WIN_MARKS = 5, MOST_MARKED_TEAMS = 4 };

static void draw_clock(const SceneFrame *frame)
{
    const World *world = frame->world;
    int left = world_time_limit(world) - world->tick;
    bool is_overtime =
        mode_of(&world->rules)->has_points && left <= 0 && (left < 0 || !world->is_over);
    left += is_overtime ? world->rules.tuning.overtime_ticks : 0;
    bool is_urgent = !world->is_over && (is_overtime || seconds_in(left) <= HURRY_SECONDS);
    Rect pill = rect_around((Vec2){CANVAS_WIDTH / 2, BAR_MIDDLE}, CLOCK_WIDTH, CLOCK_HEIGHT);
    gfx_round_rect(frame->gfx, pill, 20, COLOR_WHITE);
    gfx_round_rect(frame->gfx, rect_inset(pill, 3), 17, is_urgent ? 0xd6304affu : COLOR_NAVY);
    float beat = is_urgent ? clamp01((float)((left - 1) % TICKS_PER_SECOND - 45) / 15) : 0;
    gfx_text(frame->gfx, phrase_clock(seconds_in(left)).text, rect_centre(pill),
             (TextStyle){.size = 28,
                         .color = tide_has_started(world) && !is_urgent ? COLOR_GOLD : COLOR_WHITE,
                         .align = ALIGN_CENTRE,
                         .stretch = 0.2f * beat});
}

/* One mark for each round that the team needs, filled from the clock outwards. */
static void draw_win_marks(Gfx *gfx, int team, int wins, int needed, Vec2 first, float step)
{
    float span = step * (float)(needed - 1);
    gfx_round_rect(
        gfx, rect_around((Vec2){first.x + span / 2, first.y}, fabsf(span) + fabsf(step) + 8, 32),
        16, COLOR_NAVY);
    for (int i = 0; i < needed; i++) {
        gfx_symbol(gfx, team_symbol(team), (Vec2){first.x + step * (float)i, first.y},
                   fabsf(step) * 0.33f, i < wins ? team_color(team) : COLOR_NAVY,
                   i < wins ? COLOR_WHITE : team_color(team));
    }
}

static void draw_count(Gfx *gfx, int team, const char *count, Vec2 centre, float width)
{
    Rect pill = rect_around(centre, width, 32);
    gfx_round_rect(gfx, pill, 16, COLOR_NAVY);
    gfx_team_badge(gfx, team, 0, (Vec2){pill.x + 17, centre.y}, 9);
    gfx_text_fit(gfx, count, (Rect){pill.x + 29, pill.y, pill.w - 34, pill.h},
                 (TextStyle){.size = 21, .color = COLOR_WHITE, .align = ALIGN_CENTRE});
}

/* `inner` is the edge of its room that is nearer the clock, and `side` is -1 left of the clock. */
static void draw_standing(const SceneFrame *frame, const MatchHud *hud, int team, float inner,
                          float side, float room)
{
    const World *world = frame->world;
    int wins = hud->scoreboard->wins[team];
    int needed = world->rules.rounds_to_win;
    bool has_points = mode_of(&world->rules)->has_points;
    float pill = fminf(room - 5, 74);
    float marks_room = room - (has_points ? pill + 6 : 0) - 14;
    float pitch = fminf(WIN_PITCH, marks_room / (float)needed);
    bool has_marks =
        needed <= MOST_WIN_MARKS && pitch >= 20 && world->team_count <= MOST_MARKED_TEAMS;
    if (has_points || !has_marks) {
        Vec2 centre = {inner + side * pill / 2, BAR_MIDDLE};
        draw_count(frame->gfx, team, phrase_number(has_points ? world->scores[team] : wins).text,
                   centre, pill);
        inner += side * (pill + 6);
        if (has_points && !has_marks && wins > 0) {
            gfx_text(frame->gfx, phrase_number(wins).text, (Vec2){centre.x + pill / 2 - 5, 10},
                     (TextStyle){
                         .size = 14, .color = COLOR_GOLD, .align = ALIGN_CENTRE, .outline = 2.5f});
        }
    }
    if (has_marks) {
        draw_win_marks(frame->gfx, team, wins, needed,
                       (Vec2){inner + side * (pitch / 2 + 4), BAR_MIDDLE}, side * pitch);
    }
}

static void draw_titles(Gfx *gfx, const MatchHud *hud)
{
    const World *world = &hud->scene->world;
    TextStyle style = {.size = 19, .color = COLOR_NAVY};
    Rect box = {22, BAR_MIDDLE - 14, 236, 28};
    Phrase round =
        LANG_FILL(hud->lang, "hud.round_mode",
                  phrase_number(int_max(hud->scoreboard->rounds + !world->is_over, 1)).text,
                  lang_name(hud->lang, "mode", mode_name(world->rules.mode)));
    gfx_text_fit(gfx, round.text, box, style);
    style.align = ALIGN_RIGHT;
    style.may_cut = true;
    box.x = CANVAS_WIDTH - box.x - box.w;
    if (hud->has_ping) {
        Phrase ping = LANG_FILL(hud->lang, "room.ping", phrase_number(hud->ping_ms).text);
        gfx_text_fit(gfx, ping.text, (Rect){box.x + box.w - 70, box.y, 70, box.h}, style);
        box.w -= 76;
    }
    if (hud->map_title) {
        gfx_text_fit(gfx, hud->map_title, box, style);
    }
}

void hud_draw_top_bar(const SceneFrame *frame, const MatchHud *hud)
{
    int on_left = (frame->world->team_count + 1) / 2;
    float room = STANDINGS_WIDTH / (float)on_left;
    for (int team = 0; team < frame->world->team_count; team++) {
        float side = team < on_left ? -1.0f : 1.0f;
        int place = team < on_left ? on_left - 1 - team : team - on_left;
        draw_standing(frame, hud, team,
                      CANVAS_WIDTH / 2 + side * (CLOCK_WIDTH / 2 + 10 + room * (float)place), side,
                      room);
    }
    draw_clock(frame);
    draw_titles(frame->gfx, hud);
}
