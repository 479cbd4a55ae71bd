#include "core/sim/maps/map_edit.h"

#include "core/sim/board/cellset.h"
#include "core/sim/maps/map_marks.h"

bool map_has_cell(const Map *map, Cell cell)
{
    int x = cell_x(cell);
    int y = cell_y(cell);
    return x >= 0 && x < map->width && y >= 0 && y < map->height;
}

int map_pipe_ends(const Map *map, int pair)
{
    int ends = 0;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        ends += map->tiles[cell] == TILE_PIPE && map->pipes[cell] == pair;
    }
    return ends;
}

static bool can_have(const Map *map, Cell cell, Mark mark)
{
    return map_has_cell(map, cell) && mark_fits(mark, map->tiles[cell]);
}

static void put_tile(Map *map, Cell cell, Tile tile)
{
    map->tiles[cell] = (uint8_t)tile;
    map->items[cell] = can_have(map, cell, MARK_ITEM) ? map->items[cell] : 0;
    map->pipes[cell] = can_have(map, cell, MARK_PIPE) ? map->pipes[cell] : 0;
    map->looks[cell] = can_have(map, cell, MARK_LOOK) ? map->looks[cell] : 0;
}

bool map_set_pipe(Map *map, Cell cell, int pair)
{
    bool is_there = map->tiles[cell] == TILE_PIPE && map->pipes[cell] == pair;
    if (!is_there && map_pipe_ends(map, pair) == 2) {
        return false;
    }
    put_tile(map, cell, TILE_PIPE);
    map->pipes[cell] = (uint8_t)pair;
    return true;
}

bool map_set_tile(Map *map, Cell cell, Tile tile)
{
    if (tile != TILE_PIPE || map->tiles[cell] == TILE_PIPE) {
        put_tile(map, cell, tile);
        return true;
    }
    for (int ends = 1; ends >= 0; ends--) {
        for (int pair = 1; pair <= MAP_PIPE_PAIRS; pair++) {
            if (map_pipe_ends(map, pair) == ends) {
                return map_set_pipe(map, cell, pair);
            }
        }
    }
    return false;
}

bool map_set_item(Map *map, Cell cell, ItemKind item)
{
    bool fits = can_have(map, cell, MARK_ITEM);
    map->items[cell] = fits ? (uint8_t)item : map->items[cell];
    return fits;
}

bool map_set_look(Map *map, Cell cell, int look)
{
    bool fits = can_have(map, cell, MARK_LOOK);
    map->looks[cell] = fits ? (uint8_t)look : map->looks[cell];
    return fits;
}

static bool has_row(const CellSet *cells, MapPath path, int y)
{
    for (int x = path.x; x < path.x + path.width; x++) {
        if (!cellset_has(cells, cell_at(x, y))) {
            return false;
        }
    }
    return true;
}

/* The whole run of its row that a cell is in, and as many rows below as match. So no run needs two
 * rectangles, which is what MAP_MAX_PATHS counts on. */
static MapPath rectangle_at(const CellSet *cells, Cell cell)
{
    while (cellset_has(cells, cell_step(cell, DIR_LEFT))) {
        cell = cell_step(cell, DIR_LEFT);
    }
    MapPath path = {cell_x(cell), cell_y(cell), 1, 1};
    while (cellset_has(cells, cell + path.width)) {
        path.width++;
    }
    while (has_row(cells, path, path.y + path.height)) {
        path.height++;
    }
    return path;
}

void map_set_path(Map *map, Cell cell, bool is_path)
{
    if (map_is_path(map, cell_x(cell), cell_y(cell)) == is_path) {
        return;
    }
    CellSet wanted = CELLSET_EMPTY;
    for (Cell other = 0; other < CELL_COUNT; other++) {
        if (map_has_cell(map, other) &&
            (other == cell ? is_path : map_is_path(map, cell_x(other), cell_y(other)))) {
            cellset_add(&wanted, other);
        }
    }
    map->path_count = 0;
    FOR_EACH_CELL (other, wanted) {
        if (!map_is_path(map, cell_x(other), cell_y(other))) {
            MapPath path = rectangle_at(&wanted, other);
            map->paths[map->path_count++] = path;
        }
    }
}

void map_tidy(Map *map)
{
    int ends[MAP_PIPE_PAIRS + 1] = {0};
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        Tile tile = map->tiles[cell];
        bool is_spare =
            tile == TILE_PIPE && (map->pipes[cell] == 0 || ++ends[map->pipes[cell]] > 2);
        put_tile(map, cell, is_spare ? TILE_FLOOR : tile);
    }
}
