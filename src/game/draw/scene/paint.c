#include "game/draw/scene/paint.h"

#include "game/draw/art/tiles.h"

enum { SPREAD_TICKS = 12, DRYING_TICKS = 120 };

/* In cells. */
#define SPLAT_WIDTH 1.16f
#define BRIDGE_WIDTH 0.66f
#define EDGE_WIDTH 0.04f
#define DAB_WIDTH 0.62f

typedef enum { COAT_EDGE, COAT_FILL } Coat;

static int team_at(const World *world, Cell cell)
{
    return world->paint[cell] - 1;
}

/* Anything but plain floor has a look of its own that must stay in sight, and gets only a dab. */
static bool is_coated(const World *world, Cell cell, int team)
{
    return team != NO_TEAM && team_at(world, cell) == team && world->tiles[cell] == TILE_FLOOR;
}

static Color color_of(int team, Coat coat)
{
    return coat == COAT_EDGE ? color_mix(team_color(team), COLOR_NAVY, 0.45f)
                             : color_mix(team_color(team), COLOR_WHITE, 0.48f);
}

/* From 0 to 1 as it spreads under the water. */
static float spread_of(const SceneFrame *frame, Cell cell)
{
    return ease_out((frame->clock + 1 - (float)frame->scene->soaked_at[cell]) / SPREAD_TICKS);
}

static void draw_splat(const SceneFrame *frame, Cell cell, Vec2 centre, float width, Coat coat)
{
    unsigned noise = cell_noise(cell, 7);
    float size = frame->board.cell * (width + (coat == COAT_EDGE ? 2 * EDGE_WIDTH : 0));
    float shrink = 0.4f * (spread_of(frame, cell) - 1);
    gfx_sprite_styled(frame->gfx, noise % 2 ? "terrain/paint-1" : "terrain/paint-0",
                      rect_around(centre, size, size),
                      (SpriteStyle){.tint = color_of(team_at(frame->world, cell), coat),
                                    .stretch = {shrink, shrink},
                                    .quarter_turns = (int)(noise / 2 % 4)});
}

/* Runs it together with the same paint to its right and below it. */
static void draw_bridges(const SceneFrame *frame, Cell cell, Vec2 centre, Coat coat)
{
    const World *world = frame->world;
    int team = team_at(world, cell);
    float size = frame->board.cell;
    float girth = size * (BRIDGE_WIDTH + (coat == COAT_EDGE ? 2 * EDGE_WIDTH : 0));
    Cell right = cell_step(cell, DIR_RIGHT);
    bool joins_right = is_coated(world, right, team);
    bool joins_down = is_coated(world, cell_step(cell, DIR_DOWN), team);
    Color color = color_of(team, coat);
    if (joins_right) {
        gfx_rect(frame->gfx, (Rect){centre.x, centre.y - girth / 2, size, girth}, color);
    }
    if (joins_down) {
        gfx_rect(frame->gfx, (Rect){centre.x - girth / 2, centre.y, girth, size}, color);
    }
    if (joins_right && joins_down && is_coated(world, cell_step(right, DIR_DOWN), team)) {
        gfx_rect(frame->gfx, (Rect){centre.x, centre.y, size, size}, color);
    }
}

static void draw_stamp(const SceneFrame *frame, Cell cell)
{
    int team = team_at(frame->world, cell);
    Rect rect = board_cell_rect(&frame->board, cell);
    Vec2 centre = rect_centre(rect);
    bool is_dab = !is_coated(frame->world, cell, team);
    if (is_dab) {
        centre = (Vec2){rect.x + rect.w * 0.3f, rect.y + rect.h * 0.7f};
        draw_splat(frame, cell, centre, DAB_WIDTH, COAT_EDGE);
        draw_splat(frame, cell, centre, DAB_WIDTH, COAT_FILL);
    } else {
        float dried = clamp01((frame->tick - (float)frame->world->dry_at[cell]) / DRYING_TICKS);
        gfx_sprite_styled(frame->gfx, "terrain/paint-shine", rect,
                          (SpriteStyle){.fade = 0.45f * dried});
    }
    gfx_symbol(frame->gfx, team_symbol(team), centre, rect.w * (is_dab ? 0.13f : 0.17f),
               color_mix(team_color(team), COLOR_NAVY, 0.25f), COLOR_NONE);
}

void frame_draw_paint(const SceneFrame *frame)
{
    const World *world = frame->world;
    if (world->rules.mode != MODE_PAINT) {
        return;
    }
    gfx_push_clip(frame->gfx, frame->board.rect);
    for (Coat coat = COAT_EDGE; coat <= COAT_FILL; coat++) {
        FOR_EACH_BOARD_CELL (cell, world) {
            if (is_coated(world, cell, team_at(world, cell))) {
                Vec2 centre = board_point(&frame->board, cell_middle(cell));
                draw_splat(frame, cell, centre, SPLAT_WIDTH, coat);
                draw_bridges(frame, cell, centre, coat);
            }
        }
    }
    FOR_EACH_BOARD_CELL (cell, world) {
        if (team_at(world, cell) != NO_TEAM) {
            draw_stamp(frame, cell);
        }
    }
    gfx_pop_clip(frame->gfx);
}
