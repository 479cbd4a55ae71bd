/* Items, balloons and the gull. */
#include <math.h>

#include "core/sim/balloon.h"
#include "core/sim/items/gull.h"
#include "game/draw/art/icons.h"
#include "game/draw/art/tiles.h"
#include "game/draw/scene/rim.h"
#include "game/draw/scene/scene_frame.h"

enum { ITEM_FLIGHT_TICKS = 22, ITEM_POP_TICKS = 14, ALARM_TICKS = 50 };
#define THROW_HEIGHT 1.5f
#define GULL_HEIGHT 1.1f

static void draw_shadow(const SceneFrame *frame, Vec2 place, float width)
{
    Vec2 centre = board_point(&frame->board, (Vec2){place.x, place.y + 0.36f});
    float size = frame->board.cell * width;
    gfx_ellipse(frame->gfx, rect_around(centre, size, size * 0.3f), 0, COLOR_SHADOW);
}

static float item_age(const SceneFrame *frame, Cell cell)
{
    return frame_since(frame, &frame->scene->item_events[cell], EVENT_ITEM_APPEARED);
}

bool frame_item_is_flying(const SceneFrame *frame, Cell cell)
{
    return frame->scene->item_events[cell].event.source != NO_CELL &&
           item_age(frame, cell) < ITEM_FLIGHT_TICKS;
}

void frame_draw_item(const SceneFrame *frame, Cell cell)
{
    float size = frame->board.cell;
    float own_time = frame->seconds + (float)(cell_noise(cell, 5) % 100) / 30;
    float height = 0.12f + 0.05f * sinf(own_time * 4);
    float grown = ease_back(item_age(frame, cell) / ITEM_POP_TICKS);
    Vec2 place = cell_middle(cell);
    draw_shadow(frame, place, 0.6f);
    if (frame_item_is_flying(frame, cell)) {
        float t = item_age(frame, cell) / ITEM_FLIGHT_TICKS;
        Vec2 from = cell_middle(frame->scene->item_events[cell].event.source);
        place = (Vec2){mixf(from.x, place.x, t), mixf(from.y, place.y, t)};
        height += (1 - t) * (0.7f + 4.5f * t);
    }
    Vec2 centre = board_point(&frame->board, (Vec2){place.x, place.y - height});
    icon_item_styled(frame->gfx, frame->world->items[cell],
                     rect_around(centre, size * 0.82f, size * 0.82f),
                     (SpriteStyle){.stretch = {grown - 1, grown - 1}});
    float glint = sinf(own_time * 2.5f) * 2 - 1;
    if (glint > 0) {
        draw_fx(frame->gfx, "fx/sparkle", (Vec2){centre.x + size * 0.34f, centre.y - size * 0.34f},
                size * 0.42f, (SpriteStyle){.stretch = {glint - 1, glint - 1}});
    }
}

/* From 0 to 1 over the last moments of the fuse. */
static float alarm_of(const SceneFrame *frame, const Balloon *balloon)
{
    float left = (float)balloon->burst_at - frame->tick;
    return frame->world->is_over ? 0 : clamp01(1 - left / ALARM_TICKS);
}

/* It breathes, ever faster and deeper, and swells just before it bursts. */
static SpriteStyle balloon_style(const SceneFrame *frame, const Balloon *balloon)
{
    float left = (float)balloon->burst_at - frame->tick;
    float burnt = clamp01(1 - left / FUSE_TICKS);
    float pulse = frame->world->is_over ? sinf(frame->seconds * 4)
                                        : sinf(TAU * burnt * (3.5f + 6 * burnt * burnt * burnt));
    float alarm = alarm_of(frame, balloon);
    float depth = 0.045f + 0.03f * alarm;
    float landing =
        frame_since(frame, &frame->scene->item_events[balloon->cell], EVENT_BALLOON_LANDED);
    float squash = pulse * depth + 0.25f * frame_wobble(landing, 16);
    float size = mixf(0.4f, 1, ease_back(frame_balloon_age(frame, balloon) / 9)) + 0.1f * alarm;
    return (SpriteStyle){.stretch = {size - 1 + squash, size - 1 - squash}};
}

/* A ring of light and dark, which shows behind a balloon of any colour and on any floor. */
static void draw_alarm(const SceneFrame *frame, Vec2 centre, float alarm)
{
    float size = frame->board.cell;
    if (alarm > 0) {
        gfx_circle(frame->gfx, centre, size * 0.62f, color_faded(0xc4122fe0u, alarm * 3));
        gfx_ring(frame->gfx, centre, size * 0.56f, size * 0.09f,
                 color_faded(COLOR_WHITE, alarm * 3));
    }
}

void frame_draw_balloon(const SceneFrame *frame, const Balloon *balloon)
{
    if (!view_shows_balloon(frame->look.view, frame->world, balloon)) {
        return;
    }
    if (balloon->motion == BALLOON_FLYING && balloon_is_from_rim(balloon)) {
        frame_draw_lob_in_flight(frame, balloon);
        return;
    }
    Vec2 place = scene_balloon_place(frame->scene, balloon, frame->look.fraction);
    SpriteStyle style = balloon_style(frame, balloon);
    draw_shadow(frame, place, 0.76f);
    if (balloon->motion == BALLOON_FLYING) {
        float t = clamp01((frame->tick - (float)balloon->moved_at) /
                          (float)balloon_flight_ticks(frame->world, balloon));
        place.y -= 4 * THROW_HEIGHT * t * (1 - t);
        style.angle = sinf(t * TAU) * 20;
    } else if (balloon->motion == BALLOON_SLIDING) {
        style.angle = (float)direction_dx(balloon->heading) * -14;
    }
    Vec2 centre = board_point(&frame->board, (Vec2){place.x, place.y - 0.03f});
    draw_alarm(frame, centre, alarm_of(frame, balloon));
    if (balloon->is_lobbed) {
        lob_draw(frame->gfx, frame->world->players[balloon->owner].team, centre, frame->board.cell,
                 style, frame->seconds);
        return;
    }
    icon_balloon(frame->gfx, frame->world->players[balloon->owner].team,
                 rect_around(centre, frame->board.cell, frame->board.cell), style);
}

bool frame_is_clear(const SceneFrame *frame, Rect rect)
{
    const World *world = frame->world;
    float size = frame->board.cell;
    for (int i = 0; i < world->balloon_count; i++) {
        const Balloon *balloon = &world->balloons[i];
        Vec2 place = scene_balloon_place(frame->scene, balloon, frame->look.fraction);
        Rect room = rect_around(board_point(&frame->board, place), size * 1.4f, size * 1.4f);
        float above = balloon->motion == BALLOON_FLYING ? size * THROW_HEIGHT : 0;
        if (view_shows_balloon(frame->look.view, world, balloon) &&
            rects_overlap(rect, (Rect){room.x, room.y - above, room.w, room.h + above})) {
            return false;
        }
    }
    FOR_EACH_BOARD_CELL (cell, world) {
        if (world_is_wet(world, cell) &&
            rects_overlap(rect, rect_inset(board_cell_rect(&frame->board, cell), -size * 0.2f))) {
            return false;
        }
    }
    return true;
}

void frame_draw_gull(const SceneFrame *frame)
{
    const World *world = frame->world;
    const World *before = &frame->scene->before;
    if (world->gull.arrived_at == 0) {
        return;
    }
    float x = mixf((float)gull_x(before->gull.arrived_at ? before : world), (float)gull_x(world),
                   frame->look.fraction) /
              CELL_UNITS;
    Vec2 place = {x, (float)world->gull.row + 0.5f};
    /* It fades at the board's edges, short of the cards, and when the round ends. */
    float shown = clamp01(fminf(x, (float)world->width - x) + 0.5f) *
                  clamp01(1 - (float)frame->scene->since_end / 20);
    if (shown >= 1) {
        draw_shadow(frame, place, 0.8f);
    }
    float beat = sinf(frame->seconds * 13);
    Vec2 centre = board_point(&frame->board, (Vec2){place.x, place.y - GULL_HEIGHT + 0.06f * beat});
    draw_fx(frame->gfx, beat > 0 ? "fx/gull-0" : "fx/gull-1", centre, frame->board.cell * 1.5f,
            (SpriteStyle){.flip = world->gull.heading == DIR_LEFT, .fade = 1 - shown});
}
