#include "game/screens/editor/paths.h"

#include "core/sim/board/cellset.h"

/* One bit for each column. */
typedef struct {
    unsigned rows[BOARD_MAX_HEIGHT];
} Ground;

static unsigned columns_of(MapPath path)
{
    return ((1U << path.width) - 1) << path.x;
}

/* Grows `path` downwards while it stays within `wanted`; returns the bare cells that it covers. */
static int grow_down(MapPath *path, const Ground *wanted, const Ground *bare)
{
    unsigned columns = columns_of(*path);
    int gain = 0;
    for (int y = path->y; y < BOARD_MAX_HEIGHT && (wanted->rows[y] & columns) == columns; y++) {
        gain += bits_count(bare->rows[y] & columns);
        path->height++;
    }
    return gain;
}

/* The rectangle that covers most bare cells. It may overlap others. False if none is bare. */
static bool best_rectangle(const Ground *wanted, const Ground *bare, MapPath *best)
{
    int best_gain = 0;
    for (int y = 0; y < BOARD_MAX_HEIGHT; y++) {
        for (int x = 0; x < BOARD_MAX_WIDTH; x++) {
            for (int width = 1; (wanted->rows[y] >> (x + width - 1)) & 1U; width++) {
                MapPath path = {x, y, width, 0};
                int gain = grow_down(&path, wanted, bare);
                if (gain > best_gain) {
                    best_gain = gain;
                    *best = path;
                }
            }
        }
    }
    return best_gain > 0;
}

static bool cover(Map *map, const Ground *wanted)
{
    Map covered = *map;
    Ground bare = *wanted;
    MapPath path = {0};
    covered.path_count = 0;
    while (best_rectangle(wanted, &bare, &path)) {
        if (covered.path_count == MAP_MAX_PATHS) {
            return false;
        }
        covered.paths[covered.path_count++] = path;
        for (int y = path.y; y < path.y + path.height; y++) {
            bare.rows[y] &= ~columns_of(path);
        }
    }
    *map = covered;
    return true;
}

bool paths_set(Map *map, const Cell cells[], int count, bool is_path)
{
    Ground wanted = {{0}};
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            wanted.rows[y] |= (unsigned)map_is_path(map, x, y) << x;
        }
    }
    bool has_changed = false;
    for (int i = 0; i < count; i++) {
        if (map_is_path(map, cell_x(cells[i]), cell_y(cells[i])) != is_path) {
            wanted.rows[cell_y(cells[i])] ^= 1U << cell_x(cells[i]);
            has_changed = true;
        }
    }
    return !has_changed || cover(map, &wanted);
}
