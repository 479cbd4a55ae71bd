#include "game/draw/scene/pearls.h"

#include <math.h>
#include <stdio.h>

#define PEARL_GLOW 0xffe680b0u
#define PLODDING_PACE 0.55f

/* Where each pearl lies in a clam, in widths from its middle, in the order that they are added. */
static const Vec2 HEAP[] = {{0, 0.2f},       {-0.24f, 0.17f}, {0.24f, 0.17f},
                            {-0.13f, 0.03f}, {0.13f, 0.03f},  {0, -0.11f}};

void clam_draw(Gfx *gfx, int team, int pearls, Vec2 centre, float width)
{
    draw_fx(gfx, "fx/clam", centre, width, (SpriteStyle){.tint = team_color(team)});
    draw_fx(gfx, "fx/clam-bed", centre, width, (SpriteStyle){0});
    gfx_symbol(gfx, team_symbol(team), (Vec2){centre.x, centre.y - width * 0.27f}, width * 0.13f,
               COLOR_NAVY, COLOR_NONE);
    for (int i = int_min(pearls, COUNT_OF(HEAP)) - 1; i >= 0; i--) {
        draw_fx(gfx, "fx/pearl", (Vec2){centre.x + HEAP[i].x * width, centre.y + HEAP[i].y * width},
                width * 0.3f, (SpriteStyle){0});
    }
    if (pearls > COUNT_OF(HEAP)) {
        char digits[12];
        snprintf(digits, sizeof digits, "%d", pearls);
        gfx_text(gfx, digits, (Vec2){centre.x, centre.y + width * 0.12f},
                 (TextStyle){.size = width * 0.4f,
                             .color = COLOR_WHITE,
                             .align = ALIGN_CENTRE,
                             .outline = width * 0.06f});
    }
}

static bool is_awaited(const World *world, int team)
{
    for (int seat = 0; seat < world->seat_count; seat++) {
        if (world->players[seat].team == team && world->players[seat].has_pearl) {
            return !world->is_over;
        }
    }
    return false;
}

void frame_draw_bases(const SceneFrame *frame)
{
    const World *world = frame->world;
    float cell = frame->board.cell;
    for (int team = 0; team < world->team_count; team++) {
        if (world->bases[team] == NO_CELL) {
            continue;
        }
        Rect mat = rect_inset(board_cell_rect(&frame->board, world->bases[team]), cell * 0.02f);
        if (is_awaited(world, team)) {
            gfx_round_rect(frame->gfx, rect_inset(mat, cell * -0.16f), cell * 0.34f,
                           color_faded(COLOR_GOLD, 0.7f + 0.3f * sinf(frame->seconds * 7)));
        }
        gfx_round_rect(frame->gfx, mat, cell * 0.2f, COLOR_CREAM);
        gfx_round_outline(frame->gfx, mat, cell * 0.2f, cell * 0.06f, team_color(team));
        clam_draw(frame->gfx, team, world->scores[team], rect_centre(mat), cell * 0.98f);
    }
}

static void draw_gleaming(Gfx *gfx, Vec2 centre, float width, float seconds)
{
    gfx_circle(gfx, centre, width * 0.62f, PEARL_GLOW);
    draw_fx(gfx, "fx/pearl", centre, width, (SpriteStyle){0});
    float glint = 0.25f * sinf(seconds * 5) - 0.25f;
    draw_fx(gfx, "fx/sparkle", (Vec2){centre.x + width * 0.36f, centre.y - width * 0.36f},
            width * 0.7f, (SpriteStyle){.tint = COLOR_GOLD, .stretch = {glint, glint}});
}

void carrier_draw(Gfx *gfx, Figure figure, Vec2 feet, float width)
{
    float sway = figure.is_walking ? sinf(figure.seconds * 9) : 0;
    Vec2 held = {feet.x + width * (0.27f * (float)direction_dx(figure.facing) + 0.03f * sway),
                 feet.y - width * (0.17f + 0.03f * fabsf(sway))};
    figure.style.angle += 8 * sway;
    figure.style.stretch.x += 0.05f;
    figure.style.stretch.y -= 0.05f;
    figure.seconds *= PLODDING_PACE;
    figure_draw(gfx, &figure, feet, width);
    draw_gleaming(gfx, held, width * 0.56f, figure.seconds);
}

static void draw_pointer(const SceneFrame *frame, Vec2 place, float angle)
{
    draw_fx(frame->gfx, "fx/pointer", board_point(&frame->board, place), frame->board.cell * 0.46f,
            (SpriteStyle){.tint = COLOR_GOLD, .angle = angle * 360 / TAU});
}

/* One arrow beside the carrier, and one beside the clam. */
static void draw_way_home(const SceneFrame *frame, int seat)
{
    Vec2 from = scene_player_place(frame->scene, seat, frame->look.fraction);
    Vec2 home = cell_middle(frame->world->bases[frame->world->players[seat].team]);
    float distance = hypotf(home.x - from.x, home.y - from.y);
    float angle = atan2f(home.y - from.y, home.x - from.x);
    float reach = 0.95f + 0.08f * sinf(frame->seconds * 7);
    Vec2 step = {cosf(angle) * reach, sinf(angle) * reach};
    if (distance > 1.5f) {
        draw_pointer(frame, (Vec2){from.x + step.x, from.y + step.y}, angle);
    }
    if (distance > 3) {
        draw_pointer(frame, (Vec2){home.x - step.x, home.y - step.y}, angle);
    }
}

void frame_draw_pearls(const SceneFrame *frame)
{
    const World *world = frame->world;
    float size = frame->board.cell;
    FOR_EACH_CELL (cell, world->pearls) {
        Vec2 ground = board_point(&frame->board, cell_middle(cell));
        ground.y += size * 0.4f;
        float hop = fabsf(sinf(frame->seconds * 4 + (float)cell));
        gfx_ellipse(frame->gfx, rect_around(ground, size * 0.44f, size * 0.14f), 0, COLOR_SHADOW);
        draw_gleaming(frame->gfx, (Vec2){ground.x, ground.y - size * (0.22f + 0.1f * hop)},
                      size * 0.48f, frame->seconds);
    }
    for (int seat = 0; seat < world->seat_count && !world->is_over; seat++) {
        bool is_seen = frame->scene->cover[seat] < 1 || frame_reveals(frame, seat);
        if (world->players[seat].has_pearl && is_seen && seat_in(frame->look.people, seat)) {
            draw_way_home(frame, seat);
        }
    }
}
