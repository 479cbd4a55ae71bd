/* Water: the jets of a burst, the puddles that they leave, and the sea. A jet is a string of
 * discs and bars, drawn whole in each of a few colours from the widest to the narrowest, so that
 * jets which cross merge into one shape. */
#include <math.h>

#include "core/sim/tide.h"
#include "game/draw/shot.h"
#include "game/draw/tiles.h"

enum { SWELL_TICKS = 4, DRAIN_TICKS = 7, LINGER_TICKS = 2, PUDDLE_TICKS = 50, FLOOD_TICKS = 12 };
#define JET_RADIUS 0.42f

static const struct {
    float share, less; /* of the jet's radius, and cells off it */
    Color color;
} COATS[] = {
    {1, 0, 0x1a62d0ffu},
    {1, 0.06f, 0x45bbffffu},
    {0.54f, 0, 0x9ce8ffffu},
    {0.18f, 0, COLOR_WHITE},
};

/* How full of water each cell looks, 0 to 1. */
typedef struct {
    float fill[CELL_COUNT];
    CellSet wet;
} Jets;

static float fill_of(const Shot *shot, Cell cell)
{
    float left = (float)shot->world->dry_at[cell] + LINGER_TICKS - shot->tick;
    if (shot->world->dry_at[cell] == 0 || left <= 0) {
        return 0;
    }
    float age = shot->clock + 1 - (float)shot->scene->soaked_at[cell];
    return ease_back(age / SWELL_TICKS) * sqrtf(clamp01(left / DRAIN_TICKS));
}

static bool joins(const Shot *shot, const Jets *jets, Cell cell, Direction dir)
{
    Cell next = cell_step(cell, dir);
    return cellset_has(&jets->wet, next) && shot->world->water_shape[cell] & WATER_JOINS(dir) &&
           shot->world->water_shape[next] & WATER_JOINS(direction_opposite(dir));
}

static Vec2 shifted(Vec2 point, Direction dir, float distance)
{
    return (Vec2){point.x + (float)direction_dx(dir) * distance,
                  point.y + (float)direction_dy(dir) * distance};
}

static float coat_radius(const Shot *shot, int coat, float fill)
{
    float radius = (JET_RADIUS * fill * COATS[coat].share - COATS[coat].less) * shot->board.cell;
    /* In whole pixels, so that a bar meets its discs exactly. */
    return roundf(radius * gfx_scale(shot->gfx)) / gfx_scale(shot->gfx);
}

/* The bar to the next cell, with a swell that travels the way the water flows. */
static void draw_link(const Shot *shot, const Jets *jets, Cell cell, Direction dir, int coat)
{
    Cell next = cell_step(cell, dir);
    float fill = fminf(jets->fill[cell], jets->fill[next]);
    float size = shot->board.cell;
    float girth = 2 * coat_radius(shot, coat, fill * 0.9f);
    Vec2 from = board_point(&shot->board, cell_middle(cell));
    gfx_rect(shot->gfx,
             rect_around(shifted(from, dir, size / 2), dir == DIR_RIGHT ? size : girth,
                         dir == DIR_RIGHT ? girth : size),
             COATS[coat].color);
    for (int i = 0; i < 2; i++) {
        float phase = fmodf(shot->clock * 0.09f + (float)i * 0.5f, 1);
        float along = shot->scene->flow[next] == dir ? phase : 1 - phase;
        gfx_circle(shot->gfx, shifted(from, dir, size * along),
                   coat_radius(shot, coat, fill * 1.02f), COATS[coat].color);
    }
}

static void draw_coat(const Shot *shot, const Jets *jets, int coat)
{
    FOR_EACH_CELL (cell, jets->wet) {
        Direction flow = shot->scene->flow[cell];
        bool is_centre = shot->world->water_shape[cell] & WATER_CENTRE;
        bool is_tip = flow != DIR_NONE && !joins(shot, jets, cell, flow);
        float swell = is_centre ? 1.3f + 0.05f * sinf(shot->clock) : is_tip ? 1.1f : 0.9f;
        Vec2 centre = board_point(&shot->board, cell_middle(cell));
        gfx_circle(shot->gfx, centre, coat_radius(shot, coat, jets->fill[cell] * swell),
                   COATS[coat].color);
        if (joins(shot, jets, cell, DIR_RIGHT)) {
            draw_link(shot, jets, cell, DIR_RIGHT, coat);
        }
        if (joins(shot, jets, cell, DIR_DOWN)) {
            draw_link(shot, jets, cell, DIR_DOWN, coat);
        }
    }
}

/* Beads of foam ride the edges of a jet, and crown its tip. */
static void draw_foam(const Shot *shot, const Jets *jets, Cell cell)
{
    Direction flow = shot->scene->flow[cell];
    bool is_stem = flow != DIR_NONE && joins(shot, jets, cell, flow);
    float heading = atan2f((float)direction_dy(flow), (float)direction_dx(flow));
    int beads = is_stem ? 2 : 5;
    for (int i = 0; i < beads; i++) {
        float luck = (float)(cell_noise(cell, i + shot->world->dry_at[cell]) % 100) / 100;
        float spread = flow == DIR_NONE ? TAU / 5 : is_stem ? TAU / 2 : TAU / 9;
        float angle = heading + ((float)i - (float)(beads - 1) / 2) * spread +
                      (is_stem ? 0 : luck * 0.4f - 0.2f);
        float reach = JET_RADIUS * jets->fill[cell] * (flow == DIR_NONE ? 1.3f : 1);
        Vec2 middle = cell_middle(cell);
        Vec2 at = {middle.x + cosf(angle) * reach, middle.y + sinf(angle) * reach};
        at = shifted(at, flow, is_stem ? fmodf(luck + shot->clock * 0.05f, 1) - 0.5f : 0);
        float radius = (0.07f + 0.06f * luck + 0.015f * sinf(shot->clock * 0.8f + luck * 9)) *
                       jets->fill[cell];
        gfx_symbol(shot->gfx, SYMBOL_CIRCLE, board_point(&shot->board, at),
                   radius * shot->board.cell, COLOR_WHITE, COATS[1].color);
    }
}

static void draw_puddle(const Shot *shot, Cell cell)
{
    float since = shot->tick - (float)shot->world->dry_at[cell];
    if (shot->world->dry_at[cell] == 0 || since < -DRAIN_TICKS || since > PUDDLE_TICKS) {
        return;
    }
    float size = shot->board.cell;
    float fresh = 1 - since / PUDDLE_TICKS;
    for (int i = 0; i < 2; i++) {
        unsigned noise = cell_noise(cell, shot->world->dry_at[cell] + i);
        Vec2 place = cell_middle(cell);
        place.x += (float)(noise % 9) * 0.05f - 0.2f;
        place.y += (float)(noise / 9 % 9) * 0.06f - 0.24f;
        float width = size * (i == 0 ? 0.56f : 0.3f);
        Vec2 centre = board_point(&shot->board, place);
        gfx_ellipse(shot->gfx, rect_around(centre, width, width * 0.55f), 0,
                    color_faded(0x5cc8ff80u, fresh));
    }
}

void shot_draw_water(const Shot *shot)
{
    Jets jets = {.wet = CELLSET_EMPTY};
    FOR_EACH_BOARD_CELL (cell, shot->world) {
        draw_puddle(shot, cell);
        jets.fill[cell] = fill_of(shot, cell);
        if (jets.fill[cell] > 0.01f) {
            cellset_add(&jets.wet, cell);
        }
    }
    for (int coat = 0; coat < COUNT_OF(COATS); coat++) {
        draw_coat(shot, &jets, coat);
    }
    FOR_EACH_CELL (cell, jets.wet) {
        draw_foam(shot, &jets, cell);
    }
}

static bool is_land(const World *world, Cell cell)
{
    return cell_x(cell) >= 0 && cell_x(cell) < world->width && cell_y(cell) >= 0 &&
           cell_y(cell) < world->height && world->tiles[cell] != TILE_SEA;
}

/* A scalloped edge that laps at the land. */
static void draw_surf(const Shot *shot, Cell cell, float radius, Color color)
{
    FOR_EACH_DIRECTION (shore) {
        Direction along = shore == DIR_UP || shore == DIR_DOWN ? DIR_RIGHT : DIR_DOWN;
        for (int i = -1; i <= 1 && is_land(shot->world, cell_step(cell, shore)); i++) {
            Vec2 at = shifted(shifted(cell_middle(cell), shore, 0.44f), along, (float)i / 3);
            float lap = sinf(shot->seconds * 4 + (at.x + at.y) * 2.5f);
            gfx_circle(shot->gfx, board_point(&shot->board, at),
                       shot->board.cell * (radius + 0.025f * lap), color);
        }
    }
}

void shot_draw_sea(const Shot *shot)
{
    const World *world = shot->world;
    gfx_push_clip(shot->gfx, shot->board.rect);
    for (int i = 0; i < world->flooded_count; i++) {
        draw_surf(shot, tide_cell(world, i), 0.27f, COLOR_WHITE);
    }
    for (int i = 0; i < world->flooded_count; i++) {
        draw_surf(shot, tide_cell(world, i), 0.19f, 0x3fa4f5ffu);
    }
    gfx_pop_clip(shot->gfx);
    for (int i = 0; i < world->flooded_count; i++) {
        Cell cell = tide_cell(world, i);
        Rect rect = board_cell_rect(&shot->board, cell);
        tile_draw_flat(shot->gfx, TILE_SEA, rect, 0, shot->seconds);
        float since = shot_since(shot, &shot->scene->tile_moments[cell], EVENT_CELL_FLOODED);
        gfx_rect(shot->gfx, rect, color_faded(COLOR_FOAM, 1 - since / FLOOD_TICKS));
    }
}

void shot_draw_tide_warnings(const Shot *shot, int row)
{
    const World *world = shot->world;
    int end = world->is_over ? 0 : tide_marked_end(world);
    for (int i = world->flooded_count; i < end; i++) {
        if (cell_y(tide_cell(world, i)) != row) {
            continue;
        }
        float left = (float)tide_flood_tick(world, i) - shot->tick;
        float shown = (float)world->rules.tuning.tide_warning_ticks - left;
        float size = ease_back(shown / 10);
        SpriteStyle style = {.fade = 0.2f + 0.2f * sinf(left * 0.3f),
                             .stretch = {size - 1, size - 1}};
        gfx_sprite_styled(shot->gfx, "terrain/tide-warning",
                          board_cell_rect(&shot->board, tide_cell(world, i)), style);
    }
}
