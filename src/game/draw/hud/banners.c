/* Big words over the board: the countdown, the start, news of the tide, and the result. */
#include <math.h>

#include "game/draw/hud/hud_parts.h"

enum { GO_TICKS = 36, NEWS_TICKS = 130, RESULT_DELAY_TICKS = 14 };

static void draw_big_word(const SceneFrame *frame, const char *word, float size, float age,
                          float left)
{
    float grown = mixf(0.3f, 1, ease_back(age / 14)) * ease_out(left / 8);
    gfx_text(frame->gfx, word, rect_centre(frame->board.rect),
             (TextStyle){.size = size,
                         .color = COLOR_GOLD,
                         .align = ALIGN_CENTRE,
                         .outline = size * 0.07f,
                         .stretch = grown - 1});
}

static void draw_pill(Gfx *gfx, const char *text, Vec2 centre, float size, Color fill)
{
    Rect pill =
        rect_around(centre, fminf(gfx_text_width(gfx, text, size), 640) + 2 * size, size * 1.9f);
    gfx_panel(gfx, pill, pill.h / 2, fill);
    gfx_text_fit(gfx, text, (Rect){pill.x + size * 0.9f, pill.y, pill.w - size * 1.8f, pill.h},
                 (TextStyle){.size = size, .color = COLOR_WHITE, .align = ALIGN_CENTRE});
}

static void draw_countdown(const SceneFrame *frame, const MatchHud *hud)
{
    int number = seconds_in(hud->countdown);
    float left =
        (float)(hud->countdown - (number - 1) * TICKS_PER_SECOND) - frame->look.fraction + 1;
    draw_big_word(frame, phrase_number(number).text, 150, TICKS_PER_SECOND + 1 - left, left);
    Vec2 centre = rect_centre(frame->board.rect);
    draw_pill(frame->gfx, lang_name(hud->lang, "hud.aim", mode_name(frame->world->rules.mode)),
              (Vec2){centre.x, centre.y + 100}, 21, COLOR_NAVY);
    hud_draw_name_tags(frame, hud);
}

/* Play goes on under it, so it is small and keeps to the board's top edge. */
static void draw_news(const SceneFrame *frame, const char *text, float age, Color fill)
{
    if (age >= NEWS_TICKS) {
        return;
    }
    float slide = ease_back(age / 16) * ease_out((NEWS_TICKS - age) / 16);
    draw_pill(frame->gfx, text,
              (Vec2){CANVAS_WIDTH / 2,
                     mixf(gfx_window_rect(frame->gfx).y - 40, TOP_BAR_HEIGHT + 24, slide)},
              24, fill);
}

/* Of a few heights, the one that keeps farthest from the dancing winners. */
static float result_height(const SceneFrame *frame)
{
    static const float HEIGHTS[] = {0.5f, 0.3f, 0.7f, 0.12f, 0.88f};
    const float ample = 70 + 1.6f * frame->board.cell;
    float best = 0;
    float best_gap = -1;
    for (int i = 0; i < COUNT_OF(HEIGHTS); i++) {
        float y = frame->board.rect.y + frame->board.rect.h * HEIGHTS[i];
        float gap = ample;
        for (int seat = 0; seat < frame->world->seat_count; seat++) {
            const Player *player = &frame->world->players[seat];
            Vec2 at = board_point(&frame->board, units_to_cells(player->x, player->y - HALF_CELL));
            if (player_has_won(frame->world, player) && player->state != PLAYER_OUT) {
                gap = fminf(gap, fabsf(at.y - y));
            }
        }
        best = gap > best_gap ? y : best;
        best_gap = fmaxf(gap, best_gap);
    }
    return best;
}

static void draw_result(const SceneFrame *frame, const MatchHud *hud)
{
    Gfx *gfx = frame->gfx;
    int winner = (int)frame->world->winner;
    float age = (float)(frame->scene->since_end - RESULT_DELAY_TICKS) + frame->look.fraction;
    if (age <= 0) {
        return;
    }
    Phrase text = phrase_of(lang_text(hud->lang, "hud.draw"));
    if (winner != NO_TEAM) {
        bool is_champion = scoreboard_champion(hud->scoreboard, &frame->world->rules) == winner;
        text = LANG_FILL(hud->lang, is_champion ? "hud.wins_match" : "hud.wins_round",
                         hud_team_name(hud, winner));
    }
    Color color = winner == NO_TEAM ? 0x6b7aa8ffu : team_color(winner);
    Vec2 centre = {CANVAS_WIDTH / 2, result_height(frame)};
    float width = fminf(gfx_text_width(gfx, text.text, 46), 560);
    Rect ribbon = rect_around(centre, (width + 170) * mixf(0.2f, 1, ease_back(age / 14)), 96);
    gfx_panel(gfx, ribbon, 30, COLOR_CREAM);
    gfx_gradient(gfx, rect_inset(ribbon, 8), 22, color, color_mix(color, COLOR_NAVY, 0.2f));
    if (age < 5) {
        return;
    }
    gfx_push_clip(gfx, rect_inset(ribbon, 8));
    gfx_text_fit(
        gfx, text.text, rect_around(centre, width + 2, 60),
        (TextStyle){.size = 46, .color = COLOR_WHITE, .align = ALIGN_CENTRE, .outline = 4});
    for (int side = -1; winner != NO_TEAM && side <= 1; side += 2) {
        gfx_team_badge(gfx, winner, 0, (Vec2){centre.x + (float)side * (width / 2 + 40), centre.y},
                       16);
    }
    gfx_pop_clip(gfx);
}

void hud_draw_banners(const SceneFrame *frame, const MatchHud *hud)
{
    const Scene *scene = frame->scene;
    const Rect *board = &frame->board.rect;
    if (hud->caption) {
        draw_pill(frame->gfx, hud->caption, (Vec2){CANVAS_WIDTH / 2, board->y + board->h - 14}, 18,
                  COLOR_NAVY);
    }
    if (hud->hide_banners) {
        return;
    }
    float playing = frame->clock + 1 - (float)scene->play_began;
    if (frame->world->is_over) {
        draw_result(frame, hud);
    } else if (hud->countdown > 0) {
        draw_countdown(frame, hud);
    } else if (playing < GO_TICKS) {
        draw_big_word(frame, lang_text(hud->lang, "hud.go"), 120, playing, GO_TICKS - playing);
    }
    draw_news(frame, lang_text(hud->lang, "hud.tide"),
              frame_since(frame, &scene->news, EVENT_TIDE_STARTED), COLOR_BLUE);
    draw_news(frame, lang_text(hud->lang, "hud.overtime"),
              frame_since(frame, &scene->news, EVENT_OVERTIME), COLOR_RED);
}
