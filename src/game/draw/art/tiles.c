#include "game/draw/art/tiles.h"

#include <math.h>
#include <stdio.h>

#include "core/base/hash.h"
#include "game/draw/art/icons.h"

typedef struct {
    const Board *board;
    const Map *map;
} Ground;

unsigned cell_noise(Cell cell, int salt)
{
    uint32_t noise = (uint32_t)cell * 0x9e3779b1u + (uint32_t)salt * 0x7feb352du;
    noise = (noise ^ noise >> 15) * 0x846ca68bu;
    return noise >> 16;
}

void theme_sprite(Gfx *gfx, Theme theme, const char *part, Rect box, SpriteStyle style)
{
    char name[SPRITE_NAME_SIZE];
    snprintf(name, sizeof name, "themes/%s/%s", theme_name((int)theme), part);
    gfx_sprite_styled(gfx, name, box, style);
}

static void draw_ice_edge(Gfx *gfx, Theme theme, Direction side, Rect cell)
{
    theme_sprite(gfx, theme, "ice-edge", cell, (SpriteStyle){.quarter_turns = (int)side - DIR_UP});
}

static void draw_ice(Gfx *gfx, const Map *map, Cell cell, Rect rect)
{
    bool is_odd = (cell_x(cell) + cell_y(cell)) % 2;
    theme_sprite(gfx, map->theme, is_odd ? "ice-b" : "ice-a", rect, (SpriteStyle){0});
    FOR_EACH_DIRECTION (side) {
        if (map->tiles[cell_step(cell, side)] != TILE_ICE) {
            draw_ice_edge(gfx, map->theme, side, rect);
        }
    }
}

/* Each pair has its own colour, outline and number of dots. */
static void draw_pipe_mouth(Gfx *gfx, int pair, Rect cell)
{
    static const char *const MOUTHS[MAP_PIPE_PAIRS] = {"terrain/pipe-1", "terrain/pipe-2",
                                                       "terrain/pipe-3", "terrain/pipe-4"};
    gfx_sprite(gfx, MOUTHS[int_clamp(pair, 1, MAP_PIPE_PAIRS) - 1], cell);
}

void tile_draw_sample(Gfx *gfx, Theme theme, Tile tile, int pair, Rect cell)
{
    if (tile == TILE_PIPE) {
        theme_sprite(gfx, theme, "pipe", cell, (SpriteStyle){0});
        draw_pipe_mouth(gfx, pair, cell);
    } else if (tile == TILE_ICE) {
        theme_sprite(gfx, theme, "ice-a", cell, (SpriteStyle){0});
        FOR_EACH_DIRECTION (side) {
            draw_ice_edge(gfx, theme, side, cell);
        }
    }
}

static void paint_ground(Gfx *gfx, const void *context)
{
    static const char *const FLOORS[2][2] = {{"floor-a", "floor-b"}, {"path-a", "path-b"}};
    static const char *const DECALS[] = {"decal-0", "decal-1", "decal-2"};
    const Ground *ground = context;
    const Map *map = ground->map;
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            Cell cell = cell_at(x, y);
            Rect rect = board_cell_rect(ground->board, cell);
            bool is_path = map_is_path(map, x, y);
            unsigned decal = cell_noise(cell, 1) % 10;
            theme_sprite(gfx, map->theme, FLOORS[is_path][(x + y) % 2], rect, (SpriteStyle){0});
            if (map->tiles[cell] == TILE_ICE) {
                draw_ice(gfx, map, cell, rect);
            } else if (map->tiles[cell] == TILE_PIPE) {
                tile_draw_sample(gfx, map->theme, TILE_PIPE, map->pipes[cell], rect);
            } else if (!is_path && decal < COUNT_OF(DECALS)) {
                theme_sprite(gfx, map->theme, DECALS[decal], rect, (SpriteStyle){0});
            }
        }
    }
    /* The frame stands a little above the floor, and shades it. */
    Rect shade = ground->board->rect;
    shade.h = ground->board->cell * 0.1f;
    gfx_gradient(gfx, shade, 0, COLOR_SHADOW, color_faded(COLOR_SHADOW, 0));
}

static uint64_t ground_key(const Map *map)
{
    int shape[] = {(int)map->theme, map->width, map->height};
    uint64_t key = hash_ints(HASH_START, shape, COUNT_OF(shape));
    for (int i = 0; i < map->path_count; i++) {
        const MapPath *path = &map->paths[i];
        int patch[] = {path->x, path->y, path->width, path->height};
        key = hash_ints(key, patch, COUNT_OF(patch));
    }
    uint8_t inlays[CELL_COUNT];
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        Tile tile = map->tiles[cell];
        inlays[cell] = (uint8_t)(tile == TILE_PIPE ? 2 + map->pipes[cell] : tile == TILE_ICE);
    }
    return hash_bytes(key, inlays, sizeof inlays);
}

void tiles_draw_ground(Gfx *gfx, const Board *board, const Map *map)
{
    Rect frame = rect_inset(board->rect, -board->frame);
    gfx_panel(gfx, frame, board->frame * 1.6f, COLOR_CREAM);
    Ground ground = {board, map};
    gfx_layer(gfx, ground_key(map), board->rect, paint_ground, &ground);
}

static void draw_belt(Gfx *gfx, Direction dir, Rect cell, float travel)
{
    SpriteStyle turned = {.quarter_turns = ((int)dir - DIR_RIGHT + 4) % 4};
    float along = (travel - floorf(travel)) * cell.w;
    Vec2 way = {(float)direction_dx(dir), (float)direction_dy(dir)};
    gfx_sprite_styled(gfx, "terrain/conveyor-base", cell, turned);
    gfx_push_clip(gfx, cell);
    for (int behind = 0; behind < 2; behind++) {
        float shift = along - (float)behind * cell.w;
        gfx_sprite_styled(gfx, "terrain/conveyor-arrow",
                          rect_moved(cell, way.x * shift, way.y * shift), turned);
    }
    gfx_pop_clip(gfx);
}

void tile_draw_flat(Gfx *gfx, Tile tile, Rect cell, float belt_travel, float seconds)
{
    if (tile == TILE_SPIKES) {
        gfx_sprite(gfx, "terrain/spikes", cell);
    } else if (tile == TILE_SEA) {
        gfx_sprite(gfx,
                   sinf(seconds * 4 + (cell.x + cell.y) / cell.w * 0.6f) > 0 ? "terrain/sea-0"
                                                                             : "terrain/sea-1",
                   cell);
    } else if (tile_belt_direction(tile) != DIR_NONE) {
        draw_belt(gfx, tile_belt_direction(tile), cell, belt_travel);
    }
}

static void draw_glint(Gfx *gfx, Cell cell, Rect rect, float seconds)
{
    float size = sinf(seconds * 1.3f + (float)(cell_noise(cell, 6) % 628) / 100) * 12 - 11;
    if (size > 0) {
        Vec2 place = {rect.x + rect.w * (0.3f + (float)(cell_noise(cell, 7) % 40) / 100),
                      rect.y + rect.h * (0.3f + (float)(cell_noise(cell, 8) % 40) / 100)};
        gfx_sprite_styled(gfx, "fx/sparkle", rect_around(place, rect.w * 0.4f, rect.w * 0.4f),
                          (SpriteStyle){.stretch = {size - 1, size - 1}});
    }
}

void tile_draw_motion(Gfx *gfx, const Map *map, Cell cell, Rect rect, bool is_shut, float seconds)
{
    if (map->tiles[cell] == TILE_ICE) {
        draw_glint(gfx, cell, rect, seconds);
    } else if (map->tiles[cell] == TILE_PIPE && is_shut) {
        gfx_sprite(gfx, "terrain/pipe-lid", rect);
    } else if (map->tiles[cell] == TILE_PIPE) {
        /* A ring sinks into both pipes of a pair at once, and the pairs take turns. */
        float turn = seconds * 0.7f + (float)map->pipes[cell] / MAP_PIPE_PAIRS;
        float sunk = turn - floorf(turn);
        float wider = 0.9f - 1.1f * sunk;
        gfx_sprite_styled(gfx, "terrain/pipe-ripple", rect_moved(rect, 0, -rect.h * 0.02f),
                          (SpriteStyle){.stretch = {wider, wider}, .fade = fabsf(2 * sunk - 1)});
    }
}

void tile_draw_placed_item(Gfx *gfx, const Map *map, Cell cell, Rect rect)
{
    bool is_inside = tile_is_wood(map->tiles[cell]);
    float size = rect.w * (is_inside ? 0.55f : 0.8f);
    icon_item(gfx, map->items[cell], rect_around(rect_centre(rect), size, size));
}

int tile_variant(const Map *map, Tile tile, Cell cell)
{
    if (tile == TILE_STONE) {
        return map_stone_look(map, cell);
    }
    int x = cell_x(cell);
    int y = cell_y(cell);
    Cell folded = cell_at(int_min(x, map->width - 1 - x), int_min(y, map->height - 1 - y));
    return cell_noise(folded, 2) % 4 == 0;
}

void tile_draw_standing(Gfx *gfx, Theme theme, Tile tile, int variant, Rect cell, SpriteStyle style)
{
    static const char *const PARTS[TILE_COUNT][3] = {
        [TILE_STONE] = {"stone-0", "stone-1", "stone-2"},
        [TILE_CRATE] = {"crate-0", "crate-1"},
        [TILE_BOX] = {"box", "box"},
        [TILE_BUSH] = {"bush", "bush"},
    };
    style.pivot = (Vec2){0, 0.45f};
    if (tile_stands(tile)) {
        theme_sprite(gfx, theme, PARTS[tile][variant], tall_box(cell), style);
    }
}
