/* Anti-aliased rectangles, circles and symbols, and each team's colour and shape. Edges snap to
 * real pixels. Outlines lie inside the shape that they follow. */
#ifndef SOAK_GFX_SHAPES_H
#define SOAK_GFX_SHAPES_H

#include "game/gfx/color.h"
#include "game/gfx/geometry.h"

typedef struct Gfx Gfx;

void gfx_rect(Gfx *gfx, Rect rect, Color color);
/* A radius of half the height or more makes a pill. */
void gfx_round_rect(Gfx *gfx, Rect rect, float radius, Color color);
void gfx_round_outline(Gfx *gfx, Rect rect, float radius, float thickness, Color color);
void gfx_gradient(Gfx *gfx, Rect rect, float radius, Color top, Color bottom);
/* The house style: a fill, a navy outline and a drop shadow. */
void gfx_panel(Gfx *gfx, Rect rect, float radius, Color fill);

void gfx_circle(Gfx *gfx, Vec2 centre, float radius, Color color);
void gfx_ring(Gfx *gfx, Vec2 centre, float radius, float thickness, Color color);
/* The first `fraction` of a ring, clockwise from the top. */
void gfx_arc(Gfx *gfx, Vec2 centre, float radius, float thickness, float fraction, Color color);
/* Filled when `thickness` is 0. */
void gfx_ellipse(Gfx *gfx, Rect box, float thickness, Color color);

typedef enum {
    /* The eight teams, in order. */
    SYMBOL_CIRCLE,
    SYMBOL_DIAMOND,
    SYMBOL_TRIANGLE,
    SYMBOL_SQUARE,
    SYMBOL_HEXAGON,
    SYMBOL_STAR,
    SYMBOL_HEART,
    SYMBOL_SHIELD,
    /* Signs for menus and overlays. */
    SYMBOL_UP,
    SYMBOL_DOWN,
    SYMBOL_LEFT,
    SYMBOL_RIGHT,
    SYMBOL_CHECK,
    SYMBOL_CROSS,
    SYMBOL_PLUS,
    SYMBOL_COUNT
} Symbol;

/* A symbol about as large as a circle of that radius, with an outline round it unless `outline`
 * is COLOR_NONE. */
void gfx_symbol(Gfx *gfx, Symbol symbol, Vec2 centre, float radius, Color fill, Color outline);

/* Teams are 0 to 7: red, blue, green, yellow, purple, orange, pink, teal. */
Color team_color(int team);
Symbol team_symbol(int team);
/* The team's shape in its colour, with a white rim and `number` in it unless that is 0. */
void gfx_team_badge(Gfx *gfx, int team, int number, Vec2 centre, float radius);

#endif
