/* The overlay's part for `master`: the lines of play that it has just weighed. */
#include <math.h>
#include <stdio.h>

#include "game/draw/art/icons.h"
#include "game/draw/hud/minds.h"

#define OTHER_LINE_COLOR 0xf4f7ffffu

static Color color_of(const Mind *mind, int index)
{
    if (mind->options[index].verdict == VERDICT_UNSAFE) {
        return COLOR_RED;
    }
    return index == 0 ? COLOR_GOLD : OTHER_LINE_COLOR;
}

/* The same letter marks a line on the board and its row in the panel. */
static void draw_tag(Gfx *gfx, const Mind *mind, int index, Vec2 centre, float radius)
{
    const char letter[] = {(char)('A' + index), '\0'};
    bool is_unsafe = mind->options[index].verdict == VERDICT_UNSAFE;
    gfx_symbol(gfx, SYMBOL_CIRCLE, centre, radius, color_of(mind, index), COLOR_NAVY);
    gfx_text(gfx, letter, centre,
             (TextStyle){.size = radius * 1.5f,
                         .color = is_unsafe ? COLOR_WHITE : COLOR_NAVY,
                         .align = ALIGN_CENTRE});
}

/* A line's first step starts at the edge of the bot's cell, so as not to cross its face. */
static void draw_dots(Gfx *gfx, Vec2 from, Vec2 to, bool is_first, float radius, Color color)
{
    enum { DOTS = 4 };
    for (int i = is_first ? DOTS - 1 : 1; i <= DOTS; i++) {
        float part = (float)i / DOTS;
        Vec2 at = {from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part};
        gfx_symbol(gfx, SYMBOL_CIRCLE, at, radius, color, COLOR_NAVY);
    }
}

static void draw_line(const SceneFrame *frame, const Mind *mind, int index, int seat)
{
    /* Lines share cells, so each runs a little to one side. */
    static const float SHIFTS[MINDS_SHOWN_OPTIONS] = {0, -0.24f, 0.24f};
    const Line *line = &mind->options[index].line;
    const Board *board = &frame->board;
    float shift = SHIFTS[index] * board->cell;
    Vec2 at = {0};
    for (int i = 0; i < line->length; i++) {
        Vec2 to = board_point(board, cell_middle(line->cells[i]));
        to = (Vec2){to.x + shift, to.y + shift};
        if (i > 0) {
            draw_dots(frame->gfx, at, to, i == 1, board->cell * (index == 0 ? 0.1f : 0.07f),
                      color_of(mind, index));
            to = board_point(board, cell_middle(pipes_lead(&frame->world->pipes, line->cells[i])));
            to = (Vec2){to.x + shift, to.y + shift};
        }
        at = to;
        /* Under the bot there is room for one balloon, at its feet. */
        if (line_drops_on(line, i) && (i > 0 || index == 0)) {
            float size = board->cell * (index == 0 ? 0.56f : 0.38f);
            float top = i == 0 ? at.y : at.y - size / 2;
            icon_balloon(frame->gfx, frame->world->players[seat].team,
                         (Rect){at.x - size / 2, top, size, size}, (SpriteStyle){0});
        }
    }
    float radius = fmaxf(board->cell * 0.19f, 8);
    draw_tag(frame->gfx, mind, index, (Vec2){at.x + radius * 1.3f, at.y + radius * 1.3f}, radius);
}

void minds_draw_lines(const SceneFrame *frame, const Mind *mind, int seat)
{
    for (int index = int_min(mind->option_count, MINDS_SHOWN_OPTIONS) - 1; index >= 0; index--) {
        draw_line(frame, mind, index, seat);
    }
}

void minds_draw_line_mark(Gfx *gfx, Rect cell)
{
    for (int i = 0; i < 3; i++) {
        Vec2 at = {cell.x + cell.w * ((float)i + 0.5f) / 3, rect_centre(cell).y};
        gfx_symbol(gfx, SYMBOL_CIRCLE, at, 3.5f, COLOR_GOLD, COLOR_NAVY);
    }
}

static Phrase option_label(const MatchHud *hud, const Option *option)
{
    int balloons = bits_count(option->line.drops);
    if (option->victim != NO_SEAT) {
        return LANG_FILL(hud->lang, "mind.line.trap", phrase_number(balloons).text);
    }
    const char *key = option->line.length == 1 ? "mind.line.wait" : "mind.line.step";
    key = balloons > 0 ? "mind.line.drop" : key;
    return phrase_of(lang_text(hud->lang, option->is_wish ? "mind.line.task" : key));
}

void minds_draw_option(Gfx *gfx, const MatchHud *hud, int index, Rect row)
{
    const Option *option = &hud->mind->options[index];
    gfx_round_rect(gfx, row, 8, index == 0 ? 0xffefb0ffu : 0xf3eedcffu);
    draw_tag(gfx, hud->mind, index, (Vec2){row.x + row.h / 2 + 2, row.y + row.h / 2},
             row.h * 0.38f);
    TextStyle style = {.size = 14, .color = COLOR_NAVY};
    float numbers = 80;
    gfx_text_fit(gfx, option_label(hud, option).text,
                 (Rect){row.x + row.h + 4, row.y, row.w - row.h - numbers - 12, row.h}, style);
    char sum[32];
    snprintf(sum, sizeof sum, "%d - %d", option->gain + option->leaning, option->risk);
    style.align = ALIGN_RIGHT;
    gfx_text_fit(gfx, option->verdict == VERDICT_UNSAFE ? lang_text(hud->lang, "mind.unsafe") : sum,
                 (Rect){row.x + row.w - numbers - 7, row.y, numbers, row.h}, style);
}
