/* The bot-mind overlay: one bot's danger map, refuges and route on the board, and its task queue
 * in a panel. All of it is read from a Mind, which is the bot's own data. */
#ifndef SOAK_HUD_MINDS_H
#define SOAK_HUD_MINDS_H

#include "game/draw/hud/hud_parts.h"

typedef enum {
    MARK_DANGER,
    MARK_SAFE,
    MARK_SEMI_SAFE,
    MARK_REFUGE,
    MARK_ROUTE,
    MARK_CRATE,
    MARK_COUNT
} MindMark;

/* A sample of a mark in a small square, for the legend. */
void minds_draw_mark(Gfx *gfx, MindMark mark, Rect cell);

/* Shades the cells; `context` is the Mind. It is a SceneLook's paint_ground. */
void minds_paint_ground(Gfx *gfx, const Board *board, const void *context);
/* The times, the route and the targets, over everything on the board. */
void minds_draw_plan(const SceneFrame *frame, const Mind *mind, int seat);
void minds_draw_panel(Gfx *gfx, const MatchHud *hud, Rect panel);

/* The best few of the lines that `master` has weighed: all on the board, and one as a row. */
enum { MINDS_SHOWN_OPTIONS = 3 };
void minds_draw_lines(const SceneFrame *frame, const Mind *mind, int seat);
void minds_draw_option(Gfx *gfx, const MatchHud *hud, int index, Rect row);
/* A sample of the chosen line, for the legend. */
void minds_draw_line_mark(Gfx *gfx, Rect cell);

#endif
