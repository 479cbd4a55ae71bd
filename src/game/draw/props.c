/* Items, balloons and the gull. */
#include <math.h>

#include "core/sim/balloon.h"
#include "core/sim/gull.h"
#include "game/draw/icons.h"
#include "game/draw/stage.h"
#include "game/draw/tiles.h"

enum { ITEM_FLIGHT_TICKS = 22, ITEM_POP_TICKS = 14, ALARM_TICKS = 50 };
#define GULL_HEIGHT 1.1f

static void draw_shadow(const Stage *stage, Vec2 place, float width)
{
    Vec2 centre = board_point(&stage->board, (Vec2){place.x, place.y + 0.36f});
    float size = stage->board.cell * width;
    gfx_ellipse(stage->gfx, rect_around(centre, size, size * 0.3f), 0, COLOR_SHADOW);
}

static float item_age(const Stage *stage, Cell cell)
{
    return stage_since(stage, &stage->scene->item_moments[cell], EVENT_ITEM_APPEARED);
}

bool stage_item_is_flying(const Stage *stage, Cell cell)
{
    return stage->scene->item_moments[cell].event.source != NO_CELL && item_age(stage, cell) < ITEM_FLIGHT_TICKS;
}

void stage_draw_item(const Stage *stage, Cell cell)
{
    float size = stage->board.cell;
    float own_time = stage->seconds + (float)(cell_noise(cell, 5) % 100) / 30;
    float height = 0.12f + 0.05f * sinf(own_time * 4);
    float grown = ease_back(item_age(stage, cell) / ITEM_POP_TICKS);
    Vec2 place = cell_middle(cell);
    draw_shadow(stage, place, 0.6f);
    if (stage_item_is_flying(stage, cell)) {
        float t = item_age(stage, cell) / ITEM_FLIGHT_TICKS;
        Vec2 from = cell_middle(stage->scene->item_moments[cell].event.source);
        place = (Vec2){mixf(from.x, place.x, t), mixf(from.y, place.y, t)};
        height += (1 - t) * (0.7f + 4.5f * t);
    }
    Vec2 centre = board_point(&stage->board, (Vec2){place.x, place.y - height});
    icon_item_styled(stage->gfx, stage->world->items[cell], rect_around(centre, size * 0.82f, size * 0.82f),
                     (SpriteStyle){.stretch = {grown - 1, grown - 1}});
    float glint = sinf(own_time * 2.5f) * 2 - 1;
    if (glint > 0)
        draw_fx(stage->gfx, "fx/sparkle", (Vec2){centre.x + size * 0.34f, centre.y - size * 0.34f}, size * 0.42f,
                (SpriteStyle){.stretch = {glint - 1, glint - 1}});
}

/* It breathes, ever faster and deeper, and blushes just before it bursts. */
static SpriteStyle balloon_style(const Stage *stage, const Balloon *balloon)
{
    float left = (float)balloon->burst_at - stage->tick;
    float burnt = clamp01(1 - left / FUSE_TICKS);
    float pulse = sinf(TAU * burnt * (3.5f + 6 * burnt * burnt * burnt));
    float alarm = clamp01(1 - left / ALARM_TICKS);
    if (stage->world->is_over) {
        pulse = sinf(stage->seconds * 4);
        alarm = 0;
    }
    float depth = 0.045f + 0.03f * alarm;
    float landing = stage_since(stage, &stage->scene->item_moments[balloon->cell], EVENT_BALLOON_LANDED);
    float squash = pulse * depth + 0.25f * stage_wobble(landing, 16);
    float size = mixf(0.4f, 1, ease_back((FUSE_TICKS + 1 - left) / 9)) + 0.1f * alarm;
    return (SpriteStyle){.tint = color_mix(COLOR_WHITE, 0xff9ad8ffU, alarm * (0.65f + 0.35f * pulse)),
                         .stretch = {size - 1 + squash, size - 1 - squash},
                         .pivot = {0, 0.43f}};
}

void stage_draw_balloon(const Stage *stage, const Balloon *balloon)
{
    if (balloon_is_hidden(stage->world, balloon) && !stage->look.see_hidden)
        return;
    Vec2 place = scene_balloon_place(stage->scene, balloon, stage->look.fraction);
    SpriteStyle style = balloon_style(stage, balloon);
    draw_shadow(stage, place, 0.76f);
    if (balloon->motion == BALLOON_FLYING) {
        float t = clamp01((stage->tick - (float)balloon->moved_at) / (float)stage->world->rules.tuning.throw_ticks);
        place.y -= 6 * t * (1 - t);
        style.angle = sinf(t * TAU) * 20;
    } else if (balloon->motion == BALLOON_SLIDING) {
        style.angle = (float)direction_dx(balloon->heading) * -14;
    }
    Vec2 centre = board_point(&stage->board, (Vec2){place.x, place.y - 0.03f});
    gfx_sprite_styled(stage->gfx, "fx/balloon", tall_box(rect_around(centre, stage->board.cell, stage->board.cell)), style);
}

void stage_draw_gull(const Stage *stage)
{
    const World *world = stage->world;
    const World *before = &stage->scene->before;
    if (world->gull.arrived_at == 0)
        return;
    float x = mixf((float)gull_x(before->gull.arrived_at ? before : world), (float)gull_x(world), stage->look.fraction) / CELL_UNITS;
    Vec2 place = {x, (float)world->gull.row + 0.5f};
    /* It fades at the board's edges, short of the cards, and when the round ends. */
    float shown = clamp01(fminf(x, (float)world->width - x) + 0.5f) * clamp01(1 - (float)stage->scene->since_end / 20);
    if (shown >= 1)
        draw_shadow(stage, place, 0.8f);
    float beat = sinf(stage->seconds * 13);
    Vec2 centre = board_point(&stage->board, (Vec2){place.x, place.y - GULL_HEIGHT + 0.06f * beat});
    draw_fx(stage->gfx, beat > 0 ? "fx/gull-0" : "fx/gull-1", centre, stage->board.cell * 1.5f,
            (SpriteStyle){.flip = world->gull.heading == DIR_LEFT, .fade = 1 - shown});
}
