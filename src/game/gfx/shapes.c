#include "game/gfx/shapes.h"

#include <stdio.h>

#include "game/gfx/mask.h"

enum { TEAM_LOOKS = 8, MAX_GRADIENT_BANDS = 96 };

static const Color TEAM_COLORS[TEAM_LOOKS] = {0xff5a5fffu, 0x3d8bffffu, 0x2fae52ffu, 0xe5b000ffu,
                                              0x9b5cf0ffu, 0xff8226ffu, 0xf768bfffu, 0x14b3b0ffu};

void gfx_rect(Gfx *gfx, Rect rect, Color color)
{
    canvas_fill(gfx, canvas_rect(gfx, rect), color);
}

static int corner_radius(const Gfx *gfx, SDL_Rect rect, float radius)
{
    int wanted = canvas_pixels(gfx, radius);
    int most = SDL_min(rect.w, rect.h) / 2;
    return SDL_max(SDL_min(wanted, most), 0);
}

/* The four quarters of a disc or ring, one in each corner. */
static void draw_corners(Gfx *gfx, SDL_Rect rect, int radius, int thickness, Color top,
                         Color bottom)
{
    if (radius == 0) {
        return;
    }
    const Picture *disc = mask_ellipse(gfx, 2 * radius, 2 * radius, (float)thickness, ARC_STEPS);
    for (int corner = 0; corner < 4; corner++) {
        int right = corner % 2;
        int low = corner / 2;
        Picture quarter = *disc;
        quarter.source = (SDL_Rect){disc->source.x + right * radius, disc->source.y + low * radius,
                                    radius, radius};
        SDL_Point at = {rect.x + right * (rect.w - radius), rect.y + low * (rect.h - radius)};
        canvas_stamp(gfx, &gfx->masks, &quarter, at, low ? bottom : top);
    }
}

static int gradient_bands(Color top, Color bottom)
{
    int widest = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        widest =
            SDL_max(widest, SDL_abs((int)(top >> shift & 0xffu) - (int)(bottom >> shift & 0xffu)));
    }
    return SDL_min(widest + 1, MAX_GRADIENT_BANDS);
}

/* Flat bands: on the software renderer these are many times faster than shaded triangles. */
static void fill_bands(Gfx *gfx, SDL_Rect rect, Color top, Color bottom)
{
    int bands = gradient_bands(top, bottom);
    for (int i = 0; i < bands; i++) {
        int from = rect.h * i / bands;
        int to = rect.h * (i + 1) / bands;
        Color color = i == 0 ? top : color_mix(top, bottom, (float)i / (float)(bands - 1));
        canvas_fill(gfx, (SDL_Rect){rect.x, rect.y + from, rect.w, to - from}, color);
    }
}

void gfx_gradient(Gfx *gfx, Rect rect, float radius, Color top, Color bottom)
{
    SDL_Rect box = canvas_rect(gfx, rect);
    int r = corner_radius(gfx, box, radius);
    draw_corners(gfx, box, r, 0, top, bottom);
    canvas_fill(gfx, (SDL_Rect){box.x + r, box.y, box.w - 2 * r, r}, top);
    fill_bands(gfx, (SDL_Rect){box.x, box.y + r, box.w, box.h - 2 * r}, top, bottom);
    canvas_fill(gfx, (SDL_Rect){box.x + r, box.y + box.h - r, box.w - 2 * r, r}, bottom);
}

void gfx_round_rect(Gfx *gfx, Rect rect, float radius, Color color)
{
    gfx_gradient(gfx, rect, radius, color, color);
}

void gfx_round_outline(Gfx *gfx, Rect rect, float radius, float thickness, Color color)
{
    SDL_Rect box = canvas_rect(gfx, rect);
    int t = SDL_max(canvas_pixels(gfx, thickness), 1);
    int r = corner_radius(gfx, box, radius);
    r = r < t ? 0 : r;
    int side = SDL_max(r, t);
    draw_corners(gfx, box, r, t, color, color);
    canvas_fill(gfx, (SDL_Rect){box.x + r, box.y, box.w - 2 * r, t}, color);
    canvas_fill(gfx, (SDL_Rect){box.x + r, box.y + box.h - t, box.w - 2 * r, t}, color);
    canvas_fill(gfx, (SDL_Rect){box.x, box.y + side, t, box.h - 2 * side}, color);
    canvas_fill(gfx, (SDL_Rect){box.x + box.w - t, box.y + side, t, box.h - 2 * side}, color);
}

void gfx_panel(Gfx *gfx, Rect rect, float radius, Color fill)
{
    /* Only the foot of the shadow shows, and blending the rest is slow in software. */
    float foot = fminf(rect.h, 2 * radius + 4);
    gfx_round_rect(gfx, (Rect){rect.x, rect.y + rect.h - foot + 4, rect.w, foot}, radius,
                   COLOR_SHADOW);
    gfx_round_rect(gfx, rect_inset(rect, 1), radius - 1, fill);
    gfx_round_outline(gfx, rect, radius, 3, COLOR_NAVY);
}

static void draw_ellipse(Gfx *gfx, Rect rect, float thickness, int steps, Color color)
{
    SDL_Rect box = canvas_box(gfx, rect);
    if (box.w <= 0 || box.h <= 0 || steps <= 0) {
        return;
    }
    float pixels = thickness > 0 ? fmaxf(roundf(thickness * gfx->scale * 4) / 4, 1) : 0;
    const Picture *mask = mask_ellipse(gfx, box.w, box.h, pixels, steps);
    canvas_stamp(gfx, &gfx->masks, mask, (SDL_Point){box.x, box.y}, color);
}

void gfx_ellipse(Gfx *gfx, Rect box, float thickness, Color color)
{
    draw_ellipse(gfx, box, thickness, ARC_STEPS, color);
}

void gfx_arc(Gfx *gfx, Vec2 centre, float radius, float thickness, float fraction, Color color)
{
    /* A whole-pixel centre and radius keep circles that share a centre concentric. */
    float diameter = 2 * (float)SDL_max(canvas_pixels(gfx, radius), radius > 0) / gfx->scale;
    Vec2 snapped = {(float)canvas_pixels(gfx, centre.x) / gfx->scale,
                    (float)canvas_pixels(gfx, centre.y) / gfx->scale};
    draw_ellipse(gfx, rect_around(snapped, diameter, diameter), thickness,
                 (int)ceilf(clamp01(fraction) * ARC_STEPS), color);
}

void gfx_ring(Gfx *gfx, Vec2 centre, float radius, float thickness, Color color)
{
    gfx_arc(gfx, centre, radius, thickness, 1, color);
}

void gfx_circle(Gfx *gfx, Vec2 centre, float radius, Color color)
{
    gfx_arc(gfx, centre, radius, 0, 1, color);
}

static void stamp_symbol(Gfx *gfx, Symbol symbol, SDL_Point centre, int radius, float grow,
                         Color color)
{
    const Picture *mask = mask_symbol(gfx, symbol, radius, grow);
    SDL_Point at = {centre.x - mask->size.x / 2, centre.y - mask->size.y / 2};
    canvas_stamp(gfx, &gfx->masks, mask, at, color);
}

void gfx_symbol(Gfx *gfx, Symbol symbol, Vec2 centre, float radius, Color fill, Color outline)
{
    int pixels = canvas_pixels(gfx, radius);
    if (pixels <= 0) {
        return;
    }
    SDL_Point at = canvas_point(gfx, centre);
    if (outline != COLOR_NONE) {
        stamp_symbol(gfx, symbol, at, pixels, 0.5f + (float)pixels * 0.16f, outline);
    }
    stamp_symbol(gfx, symbol, at, pixels, 0, fill);
}

Color team_color(int team)
{
    return TEAM_COLORS[(unsigned)team % TEAM_LOOKS];
}

Symbol team_symbol(int team)
{
    return (Symbol)((unsigned)team % TEAM_LOOKS);
}

void gfx_team_badge(Gfx *gfx, int team, int number, Vec2 centre, float radius)
{
    gfx_symbol(gfx, team_symbol(team), centre, radius, team_color(team), COLOR_WHITE);
    if (number == 0) {
        return;
    }
    char digits[12];
    snprintf(digits, sizeof digits, "%d", number);
    gfx_text(gfx, digits, centre,
             (TextStyle){.size = radius * 1.3f, .color = COLOR_WHITE, .align = ALIGN_CENTRE});
}
