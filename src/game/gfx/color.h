/* Colours, and the palette that every screen shares. */
#ifndef SOAK_GFX_COLOR_H
#define SOAK_GFX_COLOR_H

#include <stdint.h>

/* 0xRRGGBBAA, so that a colour is a constant and can stand in a table. */
typedef uint32_t Color;

#define COLOR_NONE 0x00000000u
#define COLOR_WHITE 0xffffffffu
#define COLOR_NAVY 0x23305affu /* every outline, and text on light ground */
#define COLOR_CREAM 0xfffaebffu
#define COLOR_SAND 0xe4dfd0ffu
#define COLOR_GOLD 0xffcf33ffu
#define COLOR_RED 0xff5a5fffu
#define COLOR_GREEN 0x3fbf5affu
#define COLOR_BLUE 0x2f8ff5ffu
#define COLOR_PURPLE 0xae5cf5ffu
#define COLOR_ORANGE 0xffab24ffu
#define COLOR_FOAM 0xb5f0ffffu
#define COLOR_SHADOW 0x12304a40u
#define COLOR_GLASS 0x1a2a5c99u /* a dark see-through panel */

/* Multiplies the colour's alpha by opacity, 0 to 1. */
Color color_faded(Color color, float opacity);
Color color_mix(Color from, Color to, float t);

#endif
