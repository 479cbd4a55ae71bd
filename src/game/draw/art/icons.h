/* The game's things as small pictures, for menus and cards. Each fills the box that it is given. */
#ifndef SOAK_ART_ICONS_H
#define SOAK_ART_ICONS_H

#include "core/sim/maps/map.h"
#include "core/sim/rules.h"
#include "game/draw/art/figure.h"

void icon_portrait(Gfx *gfx, Character character, Mood mood, Rect box);
/* The portrait of whoever plays a seat, with their hat. */
void icon_seat(Gfx *gfx, const Roster *roster, int seat, Mood mood, Rect box);
/* A water balloon in a team's colour and with its shape, standing on a square box. */
void icon_balloon(Gfx *gfx, int team, Rect box, SpriteStyle style);
void icon_item(Gfx *gfx, ItemKind kind, Rect box);
void icon_item_styled(Gfx *gfx, ItemKind kind, Rect box, SpriteStyle style);
/* The tile on a square of its theme's floor; blocks stand a little above the box. */
void icon_tile(Gfx *gfx, Theme theme, Tile tile, Rect box);
/* A stat's item, then `cap` pips of which `value` are lit. The row has room for STAT_LIMIT. */
void icon_stat(Gfx *gfx, Stat stat, int value, int cap, Rect row);
/* A white key with its label. */
void icon_key(Gfx *gfx, const char *label, Rect box);
/* The width of a key of that height which shows the label at full size. */
float icon_key_width(Gfx *gfx, const char *label, float height);

#endif
