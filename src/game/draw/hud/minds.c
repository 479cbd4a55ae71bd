#include "game/draw/hud/minds.h"

#include <math.h>
#include <stdio.h>

#include "core/sim/player.h"
#include "core/sim/view.h"

#define DANGER_SOON 0xf0203cd8u
#define DANGER_LATER 0xffa82ea8u
#define ROUTE_COLOR 0xb43df0ffu
#define SAFE_COLOR 0x12a877ffu

static void shade(Gfx *gfx, Rect cell, Color color)
{
    gfx_round_rect(gfx, rect_inset(cell, cell.w * 0.04f), cell.w * 0.16f, color);
}

static void draw_bar(Gfx *gfx, Vec2 from, Vec2 to, float girth, Color color)
{
    Rect span = {fminf(from.x, to.x), fminf(from.y, to.y), fabsf(to.x - from.x),
                 fabsf(to.y - from.y)};
    gfx_round_rect(gfx, rect_inset(span, -girth / 2), girth / 2, color);
}

void minds_draw_mark(Gfx *gfx, MindMark mark, Rect cell)
{
    Vec2 centre = rect_centre(cell);
    float small = fmaxf(cell.w * 0.13f, 6);
    float large = fmaxf(cell.w * 0.26f, 8);
    switch (mark) {
    case MARK_DANGER:
        shade(gfx, cell, DANGER_SOON);
        break;
    case MARK_SAFE:
        gfx_symbol(gfx, SYMBOL_CIRCLE, centre, small, SAFE_COLOR, COLOR_WHITE);
        break;
    case MARK_SEMI_SAFE:
        gfx_symbol(gfx, SYMBOL_DIAMOND, centre, small, COLOR_GOLD, COLOR_NAVY);
        break;
    case MARK_REFUGE:
        gfx_symbol(gfx, SYMBOL_SHIELD, centre, large, SAFE_COLOR, COLOR_WHITE);
        gfx_symbol(gfx, SYMBOL_CHECK, centre, large * 0.55f, COLOR_WHITE, COLOR_NONE);
        break;
    case MARK_ROUTE:
        draw_bar(gfx, (Vec2){cell.x + 3, centre.y}, (Vec2){cell.x + cell.w - 3, centre.y}, 6,
                 ROUTE_COLOR);
        break;
    default:
        gfx_symbol(gfx, SYMBOL_CIRCLE, centre, large * 1.1f, ROUTE_COLOR, COLOR_WHITE);
        gfx_symbol(gfx, SYMBOL_CROSS, centre, large * 0.6f, COLOR_WHITE, COLOR_NONE);
        break;
    }
}

void minds_paint_ground(Gfx *gfx, const Board *board, const void *context)
{
    const Mind *mind = context;
    FOR_EACH_BOARD_CELL (cell, board) {
        Rect rect = board_cell_rect(board, cell);
        if (mind->wet_in[cell] > 0) {
            shade(gfx, rect,
                  color_mix(DANGER_SOON, DANGER_LATER, (float)mind->wet_in[cell] / FUSE_TICKS));
        }
        if (cellset_has(&mind->safe, cell)) {
            shade(gfx, rect, 0xd8fff080u);
            minds_draw_mark(gfx, MARK_SAFE, rect);
        }
    }
}

static void draw_route_line(const SceneFrame *frame, const Mind *mind, int seat, float girth,
                            Color color)
{
    const Board *board = &frame->board;
    Cell own = player_cell(&frame->world->players[seat]);
    Cell from = own;
    for (int i = 0; i < mind->route_length; from = mind->route[i++]) {
        Vec2 start = board_point(board, cell_middle(from));
        Vec2 end = board_point(board, cell_middle(mind->route[i]));
        /* It leaves from the edge of the bot's cell, so as not to cross its face. */
        if (from == own) {
            start = (Vec2){(start.x + end.x) / 2, (start.y + end.y) / 2};
        }
        if (cell_distance(from, mind->route[i]) == 1 && mind->route[i] != own) {
            draw_bar(frame->gfx, start, end, girth * board->cell, color);
        }
    }
}

static void draw_route(const SceneFrame *frame, const Mind *mind, int seat)
{
    static const Symbol ARROWS[DIR_COUNT] = {SYMBOL_CIRCLE, SYMBOL_UP, SYMBOL_RIGHT, SYMBOL_DOWN,
                                             SYMBOL_LEFT};
    draw_route_line(frame, mind, seat, 0.2f, COLOR_WHITE);
    draw_route_line(frame, mind, seat, 0.12f, ROUTE_COLOR);
    Cell own = player_cell(&frame->world->players[seat]);
    bool flies_over_crates = player_is_flying(&frame->world->players[seat]);
    Cell from = own;
    for (int i = 0; i < mind->route_length; from = mind->route[i++]) {
        Rect rect = board_cell_rect(&frame->board, mind->route[i]);
        if (tile_is_wood(frame->world->tiles[mind->route[i]]) && !flies_over_crates) {
            minds_draw_mark(frame->gfx, MARK_CRATE, rect);
        } else if (i == mind->route_length - 1 && mind->route[i] != own) {
            gfx_symbol(frame->gfx, ARROWS[cell_direction(from, mind->route[i])], rect_centre(rect),
                       rect.w * 0.26f, ROUTE_COLOR, COLOR_WHITE);
        }
    }
}

static void draw_time(Gfx *gfx, Rect cell, int ticks)
{
    int tenths = int_divide_up(ticks * 10, TICKS_PER_SECOND);
    char text[24];
    snprintf(text, sizeof text, "%d.%d", tenths / 10, tenths % 10);
    gfx_text(gfx, text, rect_centre(cell),
             (TextStyle){.size = cell.w * 0.4f,
                         .color = COLOR_WHITE,
                         .align = ALIGN_CENTRE,
                         .outline = cell.w * 0.05f,
                         .outline_color = 0x8a1226ffu});
}

/* There the time goes at the feet. */
static CellSet cells_with_faces(const SceneFrame *frame)
{
    CellSet cells = CELLSET_EMPTY;
    for (int seat = 0; seat < frame->world->seat_count; seat++) {
        const Player *player = &frame->world->players[seat];
        if (player->state != PLAYER_OUT && !player_is_under_cover(frame->world, player)) {
            cellset_add(&cells, player_cell(player));
        }
    }
    return cells;
}

void minds_draw_plan(const SceneFrame *frame, const Mind *mind, int seat)
{
    const Board *board = &frame->board;
    Vec2 bot = board_point(board, scene_player_place(frame->scene, seat, frame->look.fraction));
    bot.y -= board->cell * 0.25f;
    gfx_ring(frame->gfx, bot, board->cell * 0.92f, board->cell * 0.14f, COLOR_WHITE);
    gfx_ring(frame->gfx, bot, board->cell * 0.89f, board->cell * 0.08f, ROUTE_COLOR);
    frame_draw_marker(frame, seat);
    /* A line that overrules the task leaves its route unwalked. */
    if (mind->option_count == 0 || mind->options[0].is_wish) {
        draw_route(frame, mind, seat);
    }
    CellSet occupied = cells_with_faces(frame);
    FOR_EACH_BOARD_CELL (cell, board) {
        Rect rect = board_cell_rect(board, cell);
        Rect corner = rect_moved(rect, rect.w * 0.3f, rect.h * -0.3f);
        if (mind->wet_in[cell] > 0) {
            draw_time(frame->gfx,
                      rect_moved(rect, 0, cellset_has(&occupied, cell) ? rect.h * 0.28f : 0),
                      mind->wet_in[cell]);
        }
        if (cellset_has(&mind->semi_safe, cell)) {
            minds_draw_mark(frame->gfx, MARK_SEMI_SAFE, corner);
        }
        bool is_there = cell == player_cell(&frame->world->players[seat]);
        if (cell == mind->refuge) {
            minds_draw_mark(frame->gfx, MARK_REFUGE,
                            is_there || mind->wet_in[cell] > 0
                                ? rect_moved(rect, rect.w * -0.42f, rect.h * 0.3f)
                                : rect);
        }
    }
    minds_draw_lines(frame, mind, seat);
}
