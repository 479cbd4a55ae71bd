/* Points, rectangles and easing curves, in canvas units. */
#ifndef SOAK_GFX_GEOMETRY_H
#define SOAK_GFX_GEOMETRY_H

#include <stdbool.h>

#define TAU 6.2831853f

typedef struct {
    float x, y;
} Vec2;

typedef struct {
    float x, y, w, h;
} Rect;

static inline Vec2 rect_centre(Rect rect)
{
    return (Vec2){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static inline Rect rect_around(Vec2 centre, float w, float h)
{
    return (Rect){centre.x - w / 2, centre.y - h / 2, w, h};
}

/* A negative margin grows the rectangle. */
static inline Rect rect_inset(Rect rect, float margin)
{
    return (Rect){rect.x + margin, rect.y + margin, rect.w - 2 * margin, rect.h - 2 * margin};
}

static inline Rect rect_moved(Rect rect, float dx, float dy)
{
    return (Rect){rect.x + dx, rect.y + dy, rect.w, rect.h};
}

static inline bool rect_contains(Rect rect, Vec2 point)
{
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y &&
           point.y < rect.y + rect.h;
}

static inline bool rects_overlap(Rect a, Rect b)
{
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static inline float mixf(float from, float to, float t)
{
    return from + (to - from) * t;
}

static inline float clamp01(float t)
{
    return t < 0 ? 0 : t > 1 ? 1 : t;
}

/* Starts fast and settles. Like ease_back, it clamps t to 0..1. */
static inline float ease_out(float t)
{
    float left = 1 - clamp01(t);
    return 1 - left * left * left;
}

/* Starts and ends at rest. */
static inline float ease_in_out(float t)
{
    float u = clamp01(t);
    return u * u * (3 - 2 * u);
}

/* Overshoots a little before it settles: a pop. */
static inline float ease_back(float t)
{
    float u = clamp01(t) - 1;
    return 1 + u * u * (2.7f * u + 1.7f);
}

#endif
