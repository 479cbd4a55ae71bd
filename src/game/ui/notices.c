#include "game/ui/notices.h"

#include "game/gfx/keep_clear.h"

#include <math.h>
#include <string.h>

#define PADDING 15.0f

enum { FADE_TICKS = 12, SEEN_TICKS = 90, SHORTEST_TICKS = 150, TICKS_A_BYTE = 3 };

static void remove_at(Notices *notices, int index)
{
    notices->count--;
    memmove(&notices->list[index], &notices->list[index + 1],
            (size_t)(notices->count - index) * sizeof(Notice));
}

void notices_add(Notices *notices, const char *text)
{
    Notice notice = {.phrase = phrase_of(text)};
    notice.lifetime = SHORTEST_TICKS + TICKS_A_BYTE * (int)strlen(notice.phrase.text);
    for (int i = 0; i < notices->count; i++) {
        if (strcmp(notices->list[i].phrase.text, notice.phrase.text) == 0) {
            notices->list[i].age = int_min(notices->list[i].age, FADE_TICKS);
            return;
        }
    }
    if (notices->count == MAX_NOTICES) {
        remove_at(notices, 0);
    }
    notices->list[notices->count++] = notice;
}

void notices_dismiss_old(Notices *notices)
{
    for (int i = 0; i < notices->count; i++) {
        Notice *notice = &notices->list[i];
        if (notice->age >= SEEN_TICKS) {
            notice->age = int_max(notice->age, notice->lifetime - FADE_TICKS);
        }
    }
}

void notices_tick(Notices *notices)
{
    for (int i = notices->count - 1; i >= 0; i--) {
        Notice *notice = &notices->list[i];
        if (!notice->is_waiting && ++notice->age >= notice->lifetime) {
            remove_at(notices, i);
        }
    }
}

/* How a notice may be set, the easiest to read first. A narrow one has no room for its picture. */
typedef struct {
    float size, widest, picture;
} Shape;

static const Shape SHAPES[] = {{20, 950, 40}, {20, 620, 40}, {19, 420, 40}, {18, 300, 0},
                               {18, 236, 0},  {15, 1260, 0}, {15, 620, 0},  {15, 300, 0},
                               {15, 236, 0},  {15, 160, 0}};

static Rect box_of(Gfx *gfx, const char *text, Shape shape)
{
    float margins = 2 * PADDING + shape.picture;
    float width = fminf(gfx_text_width(gfx, text, shape.size) + 4, shape.widest - margins);
    return (Rect){(CANVAS_WIDTH - width - margins) / 2, 0, width + margins,
                  gfx_text_wrap_height(gfx, text, width, shape.size) + shape.size};
}

/* NULL if there is no room for it. */
static const Shape *find_room(Gfx *gfx, Notice *notice)
{
    for (int i = 0; i < COUNT_OF(SHAPES); i++) {
        notice->box = box_of(gfx, notice->phrase.text, SHAPES[i]);
        if (gfx_find_room(gfx, &notice->box)) {
            return &SHAPES[i];
        }
    }
    return NULL;
}

static void draw_notice(Gfx *gfx, const Notice *notice, Shape shape)
{
    Rect box = notice->box;
    int from_an_end = int_min(3 * notice->age + 3, notice->lifetime - notice->age);
    gfx_set_opacity(gfx, (float)from_an_end / FADE_TICKS);
    gfx_round_rect(gfx, box, shape.size, COLOR_NAVY);
    gfx_round_outline(gfx, box, shape.size, 3, COLOR_WHITE);
    if (shape.picture > 0) {
        gfx_icon(gfx, "fx/balloon", (Rect){box.x + PADDING, box.y + 8, 30, 30}, (SpriteStyle){0});
    }
    gfx_text_wrap(gfx, notice->phrase.text,
                  (Rect){box.x + PADDING + shape.picture, box.y + shape.size / 2,
                         box.w - 2 * PADDING - shape.picture + 0.5f, box.h - shape.size + 1},
                  (TextStyle){.size = shape.size, .color = COLOR_WHITE, .may_cut = true});
    gfx_set_opacity(gfx, 1);
}

/* The newest may be an error, which is worse lost than in the way. */
static const Shape *find_last_resort(Gfx *gfx, Notice *notice)
{
    const Shape *shape = find_room(gfx, notice);
    if (!shape) {
        shape = &SHAPES[0];
        notice->box = box_of(gfx, notice->phrase.text, *shape);
    }
    return shape;
}

void notices_draw(Notices *notices, Gfx *gfx)
{
    Rect spared = notices->spared;
    notices->spared = (Rect){0};
    if (notices->count == 0) {
        return;
    }
    Notice newest = notices->list[notices->count - 1];
    const Shape *last_resort = find_last_resort(gfx, &newest);
    if (spared.w > 0) {
        gfx_keep_clear(gfx, spared);
    }
    for (int i = notices->count - 1; i >= 0; i--) {
        Notice *notice = &notices->list[i];
        const Shape *shape = find_room(gfx, notice);
        if (!shape && i == notices->count - 1) {
            shape = last_resort;
            notice->box = newest.box;
        }
        notice->is_waiting = !shape;
        if (shape) {
            draw_notice(gfx, notice, *shape);
            gfx_keep_clear(gfx, notice->box);
        }
    }
}
