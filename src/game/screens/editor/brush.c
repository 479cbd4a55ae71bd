#include "game/screens/editor/brush.h"

#include "game/screens/editor/paths.h"

#include <string.h>

typedef struct {
    bool flips_x, flips_y;
} Flip;

/* The images that each symmetry adds. The first is where a spawn's partner goes. */
static const struct {
    int count;
    Flip flips[MAX_DABS - 1];
} IMAGES[SYMMETRY_COUNT] = {
    [SYMMETRY_LEFT_RIGHT] = {1, {{true, false}}},
    [SYMMETRY_TOP_BOTTOM] = {1, {{false, true}}},
    [SYMMETRY_FOUR_WAY] = {3, {{true, true}, {true, false}, {false, true}}},
    [SYMMETRY_HALF_TURN] = {1, {{true, true}}},
};

static Tile flip_tile(Tile tile, Flip flip)
{
    Direction heading = tile_belt_direction(tile);
    if ((flip.flips_x && direction_dx(heading)) || (flip.flips_y && direction_dy(heading))) {
        return (Tile)(TILE_BELT_UP + (int)direction_opposite(heading) - DIR_UP);
    }
    return tile;
}

static BrushSpot flip_dab(const Map *map, BrushSpot dab, Flip flip, int image)
{
    int x = cell_x(dab.cell);
    int y = cell_y(dab.cell);
    dab.cell =
        cell_at(flip.flips_x ? map->width - 1 - x : x, flip.flips_y ? map->height - 1 - y : y);
    if (dab.brush.kind == BRUSH_TILE) {
        dab.brush.value = (int)flip_tile((Tile)dab.brush.value, flip);
    } else if (dab.brush.kind == BRUSH_SPAWN) {
        dab.brush.value ^= image + 1;
    }
    return dab;
}

int brush_dabs(const Map *map, Symmetry symmetry, BrushSpot dab, BrushSpot dabs[MAX_DABS])
{
    int count = 0;
    dabs[count++] = dab;
    for (int image = 0; image < IMAGES[symmetry].count; image++) {
        BrushSpot flipped = flip_dab(map, dab, IMAGES[symmetry].flips[image], image);
        bool is_new = true;
        for (int i = 0; i < count; i++) {
            is_new = is_new && dabs[i].cell != flipped.cell;
        }
        if (is_new) {
            dabs[count++] = flipped;
        }
    }
    return count;
}

static void put(Map *map, BrushSpot dab)
{
    for (int spawn = 0; spawn < MAX_SEATS; spawn++) {
        if (map->spawns[spawn] == dab.cell) {
            map->spawns[spawn] = NO_CELL;
        }
    }
    if (dab.brush.kind == BRUSH_SPAWN) {
        map->spawns[dab.brush.value] = dab.cell;
    }
    map->tiles[dab.cell] = (uint8_t)(dab.brush.kind == BRUSH_SPAWN ? TILE_FLOOR : dab.brush.value);
}

bool brush_paint(Map *map, Symmetry symmetry, BrushSpot dab)
{
    BrushSpot dabs[MAX_DABS];
    int count = brush_dabs(map, symmetry, dab, dabs);
    if (dab.brush.kind == BRUSH_PATH || dab.brush.kind == BRUSH_NO_PATH) {
        Cell cells[MAX_DABS];
        for (int i = 0; i < count; i++) {
            cells[i] = dabs[i].cell;
        }
        return paths_set(map, cells, count, dab.brush.kind == BRUSH_PATH);
    }
    for (int i = 0; i < count; i++) {
        put(map, dabs[i]);
    }
    return true;
}

Brush brush_pick(const Map *map, Cell cell)
{
    for (int spawn = 0; spawn < MAX_SEATS; spawn++) {
        if (map->spawns[spawn] == cell) {
            return (Brush){BRUSH_SPAWN, spawn};
        }
    }
    return (Brush){BRUSH_TILE, map->tiles[cell]};
}

bool brush_covers_spawn(const Map *map, Symmetry symmetry, BrushSpot dab)
{
    BrushSpot dabs[MAX_DABS];
    int count = brush_dabs(map, symmetry, dab, dabs);
    for (int i = 0; dab.brush.kind == BRUSH_TILE && i < count; i++) {
        if (brush_pick(map, dabs[i].cell).kind == BRUSH_SPAWN) {
            return true;
        }
    }
    return false;
}

static bool has_symmetry(const Map *map, Symmetry symmetry)
{
    for (int i = 0; i < map->width * map->height; i++) {
        Cell cell = cell_at(i % map->width, i / map->width);
        BrushSpot dabs[MAX_DABS];
        int count =
            brush_dabs(map, symmetry, (BrushSpot){cell, {BRUSH_TILE, map->tiles[cell]}}, dabs);
        for (int image = 1; image < count; image++) {
            if (map->tiles[dabs[image].cell] != dabs[image].brush.value) {
                return false;
            }
        }
    }
    return true;
}

Symmetry brush_find_symmetry(const Map *map)
{
    static const Symmetry FULLEST_FIRST[] = {SYMMETRY_FOUR_WAY, SYMMETRY_HALF_TURN,
                                             SYMMETRY_LEFT_RIGHT, SYMMETRY_TOP_BOTTOM};
    for (int i = 0; i < COUNT_OF(FULLEST_FIRST); i++) {
        if (has_symmetry(map, FULLEST_FIRST[i])) {
            return FULLEST_FIRST[i];
        }
    }
    return SYMMETRY_NONE;
}

/* One column or row, `at`, that is doubled (`change` is 1) or removed (-1). All zeros is none. */
typedef struct {
    int at, change;
} Seam;

static Seam seam_towards(int size, int wanted)
{
    return (Seam){size / 2, int_clamp(wanted - size, -1, 1)};
}

static int seam_source(Seam seam, int position)
{
    return position < seam.at + (seam.change > 0) ? position : position - seam.change;
}

/* Moves or stretches a run of cells. One that lay only on a removed line has no length left. */
static void seam_carry(Seam seam, int *start, int *length)
{
    if (*start > seam.at) {
        *start += seam.change;
    } else if (*start + *length > seam.at) {
        *length += seam.change;
    }
}

static bool carry_patch(MapPath *patch, Seam column, Seam row)
{
    seam_carry(column, &patch->x, &patch->width);
    seam_carry(row, &patch->y, &patch->height);
    return patch->width > 0 && patch->height > 0;
}

static void resize_once(Map *map, Seam column, Seam row)
{
    const Map old = *map;
    map->width += column.change;
    map->height += row.change;
    memset(map->tiles, TILE_STONE, sizeof map->tiles);
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            map->tiles[cell_at(x, y)] =
                old.tiles[cell_at(seam_source(column, x), seam_source(row, y))];
        }
    }
    for (int spawn = 0; spawn < MAX_SEATS; spawn++) {
        MapPath spot = {cell_x(old.spawns[spawn]), cell_y(old.spawns[spawn]), 1, 1};
        bool stays = old.spawns[spawn] != NO_CELL && carry_patch(&spot, column, row);
        map->spawns[spawn] = stays ? cell_at(spot.x, spot.y) : NO_CELL;
    }
    map->path_count = 0;
    for (int i = 0; i < old.path_count; i++) {
        MapPath path = old.paths[i];
        /* A file's path may reach past its board; stretched, it could pass the format's limits. */
        path.width = int_min(path.width, old.width - path.x);
        path.height = int_min(path.height, old.height - path.y);
        if (carry_patch(&path, column, row)) {
            map->paths[map->path_count++] = path;
        }
    }
}

void brush_resize(Map *map, int width, int height)
{
    width = int_clamp(width, BOARD_MIN_SIZE, BOARD_MAX_WIDTH);
    height = int_clamp(height, BOARD_MIN_SIZE, BOARD_MAX_HEIGHT);
    while (map->width != width || map->height != height) {
        resize_once(map, seam_towards(map->width, width), seam_towards(map->height, height));
    }
}
