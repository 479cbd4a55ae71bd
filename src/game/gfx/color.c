#include "game/gfx/color.h"

#include <math.h>

#include "game/gfx/geometry.h"

Color color_faded(Color color, float opacity)
{
    return (color & 0xffffff00u) | (Color)((float)(color & 0xffu) * clamp01(opacity));
}

Color color_mix(Color from, Color to, float t)
{
    Color mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float channel =
            mixf((float)(from >> shift & 0xffu), (float)(to >> shift & 0xffu), clamp01(t));
        mixed |= (Color)lroundf(channel) << shift;
    }
    return mixed;
}
