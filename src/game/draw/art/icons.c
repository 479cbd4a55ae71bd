#include "game/draw/art/icons.h"

#include <math.h>
#include <stdio.h>

#include "game/draw/art/tiles.h"

#define KEY_TEXT_SIZE 0.6f /* of the key's height */
#define KEY_PADDING 0.2f

/* A head fills the top 100x90 of its sprite. One scale for all keeps the faces in line. */
static Rect head_box(Rect box)
{
    float width = fminf(box.w, box.h / 0.9f);
    Rect sprite = rect_around(rect_centre(box), width, width * 0.9f);
    sprite.h = width * SPRITE_TALLNESS;
    return sprite;
}

void icon_portrait(Gfx *gfx, Character character, Mood mood, Rect box)
{
    char name[SPRITE_NAME_SIZE];
    figure_head_name(name, character, mood);
    gfx_sprite(gfx, name, head_box(box));
}

void icon_seat(Gfx *gfx, const Roster *roster, int seat, Mood mood, Rect box)
{
    Figure figure = figure_of_seat(roster, seat);
    icon_portrait(gfx, figure.character, mood, box);
    if (figure.hat != 0) {
        gfx_sprite(gfx, figure_hat_name(figure.hat), head_box(box));
    }
}

void icon_balloon(Gfx *gfx, int team, Rect box, SpriteStyle style)
{
    Rect sprite = tall_box(box);
    style.pivot = (Vec2){0, 0.43f};
    style.tint = team_color(team);
    gfx_sprite_styled(gfx, "fx/balloon-skin", sprite, style);
    style.tint = COLOR_NONE;
    gfx_sprite_styled(gfx, "fx/balloon-water", sprite, style);
    if (style.stretch.x + style.stretch.y < -0.4f) {
        return; /* too small yet to carry its mark */
    }
    /* Low down, where it still shows under someone who is perched on top. */
    float rise = 0.285f * box.h * (1 + style.stretch.y);
    float lean = style.angle * TAU / 360;
    Vec2 mark = {rect_centre(box).x + rise * sinf(lean),
                 sprite.y + 0.93f * sprite.h - rise * cosf(lean)};
    gfx_symbol(gfx, team_symbol(team), mark, box.w * 0.165f,
               color_faded(COLOR_WHITE, 1 - style.fade),
               color_faded(color_mix(team_color(team), COLOR_NAVY, 0.5f), 1 - style.fade));
}

void icon_item_styled(Gfx *gfx, ItemKind kind, Rect box, SpriteStyle style)
{
    if (kind == ITEM_NONE) {
        return;
    }
    char name[SPRITE_NAME_SIZE];
    snprintf(name, sizeof name, "items/%s", item_name((int)kind));
    /* The badge is the 84 units about (50, 76) of its sprite. */
    float width = fminf(box.w, box.h) / 0.84f;
    Vec2 centre = rect_centre(box);
    style.pivot = (Vec2){0, 0.76f / SPRITE_TALLNESS - 0.5f};
    gfx_sprite_styled(
        gfx, name,
        (Rect){centre.x - width / 2, centre.y - width * 0.76f, width, width * SPRITE_TALLNESS},
        style);
}

void icon_item(Gfx *gfx, ItemKind kind, Rect box)
{
    icon_item_styled(gfx, kind, box, (SpriteStyle){0});
}

void icon_tile(Gfx *gfx, Theme theme, Tile tile, Rect box)
{
    theme_sprite(gfx, theme, "floor-a", box, (SpriteStyle){0});
    tile_draw_flat(gfx, tile, box, 0, 0);
    tile_draw_sample(gfx, theme, tile, 1, box);
    tile_draw_standing(gfx, theme, tile, 0, box, (SpriteStyle){0});
}

void icon_stat(Gfx *gfx, Stat stat, int value, int cap, Rect row)
{
    static const Color LIT[] = {COLOR_BLUE, COLOR_PURPLE, COLOR_ORANGE};
    Color lit = LIT[stat];
    icon_item(gfx, (ItemKind)(ITEM_BALLOON + (int)stat), (Rect){row.x, row.y, row.h, row.h});
    /* Whole pixels, so that all the pips and gaps are alike. */
    float scale = gfx_scale(gfx);
    float pitch = fmaxf(floorf((row.w - row.h * 1.25f) / STAT_LIMIT * scale), 2) / scale;
    Rect pip = {row.x + row.h * 1.25f, row.y + row.h * 0.2f,
                fmaxf(floorf(pitch * 0.8f * scale), 1) / scale, row.h * 0.6f};
    for (int i = 0; i < int_max(cap, value); i++) {
        gfx_round_rect(gfx, rect_moved(pip, (float)i * pitch, 0), pip.w * 0.35f,
                       i < value ? lit : COLOR_SAND);
    }
}

void icon_key(Gfx *gfx, const char *label, Rect box)
{
    Rect top = {box.x, box.y, box.w, box.h * 0.89f};
    gfx_round_rect(gfx, box, box.h * 0.26f, 0xaebbd9ffu);
    gfx_round_rect(gfx, top, box.h * 0.26f, COLOR_WHITE);
    Rect room = {box.x + box.h * KEY_PADDING / 2, top.y, box.w - box.h * KEY_PADDING, top.h};
    /* The system names the keys, at any length. */
    gfx_text_fit(gfx, label, room,
                 (TextStyle){.size = box.h * KEY_TEXT_SIZE,
                             .color = COLOR_NAVY,
                             .align = ALIGN_CENTRE,
                             .may_cut = true});
}

float icon_key_width(Gfx *gfx, const char *label, float height)
{
    return fmaxf(height,
                 gfx_text_width(gfx, label, height * KEY_TEXT_SIZE) + 3 * height * KEY_PADDING);
}
