#include "game/gfx/keep_clear.h"

#include "game/gfx/canvas.h"

#define GAP 6.0f

void gfx_keep_clear(Gfx *gfx, Rect rect)
{
    if (gfx->kept_clear_count < MAX_KEPT_CLEAR) {
        gfx->kept_clear[gfx->kept_clear_count++] = rect;
        return;
    }
    /* With no room left the last one grows, which errs on the safe side. */
    Rect *last = &gfx->kept_clear[MAX_KEPT_CLEAR - 1];
    Vec2 low = {fminf(last->x, rect.x), fminf(last->y, rect.y)};
    *last = (Rect){low.x, low.y, fmaxf(last->x + last->w, rect.x + rect.w) - low.x,
                   fmaxf(last->y + last->h, rect.y + rect.h) - low.y};
}

bool gfx_is_clear(const Gfx *gfx, Rect rect)
{
    for (int i = 0; i < gfx->kept_clear_count; i++) {
        if (rects_overlap(gfx->kept_clear[i], rect)) {
            return false;
        }
    }
    return true;
}

static bool fits_at(const Gfx *gfx, Rect *box, float x)
{
    box->x = x;
    return x >= 0 && x + box->w <= CANVAS_WIDTH && gfx_is_clear(gfx, *box);
}

/* A box that fits anywhere along a line also fits up against an edge or against something. */
static bool slide_into_line(const Gfx *gfx, Rect *box)
{
    bool fits = fits_at(gfx, box, (CANVAS_WIDTH - box->w) / 2) ||
                fits_at(gfx, box, CANVAS_WIDTH - GAP - box->w) || fits_at(gfx, box, GAP);
    for (int i = 0; i < gfx->kept_clear_count && !fits; i++) {
        fits = fits_at(gfx, box, gfx->kept_clear[i].x + gfx->kept_clear[i].w + GAP);
    }
    return fits;
}

bool gfx_find_room(const Gfx *gfx, Rect *box)
{
    bool is_found = false;
    for (int i = -1; i < gfx->kept_clear_count; i++) {
        Rect place = *box;
        place.y = GAP + (i < 0 ? 0 : gfx->kept_clear[i].y + gfx->kept_clear[i].h);
        if ((!is_found || place.y < box->y) && place.y >= 0 && place.y + place.h <= CANVAS_HEIGHT &&
            slide_into_line(gfx, &place)) {
            *box = place;
            is_found = true;
        }
    }
    return is_found;
}
