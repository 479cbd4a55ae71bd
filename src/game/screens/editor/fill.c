#include "game/screens/editor/fill.h"

/* A path under a block cannot be seen, so it parts nothing. */
static bool shows_path(const Map *map, Cell cell)
{
    return !tile_is_block(map->tiles[cell]) && map_is_path(map, cell_x(cell), cell_y(cell));
}

static CellSet find_patch(const Map *map, Cell from)
{
    CellSet alike = CELLSET_EMPTY;
    for (int i = 0; i < map->width * map->height; i++) {
        Cell cell = cell_at(i % map->width, i / map->width);
        if (map->tiles[cell] == map->tiles[from] &&
            shows_path(map, cell) == shows_path(map, from)) {
            cellset_add(&alike, cell);
        }
    }
    return cellset_flood(cellset_of(from), alike);
}

static bool is_open_to(const Map *map, BrushSpot dab)
{
    return brush_fits(map, dab) && !brush_covers_marker(map, SYMMETRY_NONE, dab);
}

CellSet fill_cells(const Map *map, Symmetry symmetry, BrushSpot dab)
{
    CellSet cells = CELLSET_EMPTY;
    FOR_EACH_CELL (cell, find_patch(map, dab.cell)) {
        BrushSpot dabs[MAX_DABS];
        int count = brush_dabs(map, symmetry, (BrushSpot){cell, dab.brush}, dabs);
        for (int i = 0; i < count; i++) {
            if (is_open_to(map, dabs[i])) {
                cellset_add(&cells, dabs[i].cell);
            }
        }
    }
    return cells;
}

static int distance(Cell a, Cell b)
{
    return int_abs(cell_x(a) - cell_x(b)) + int_abs(cell_y(a) - cell_y(b));
}

/* From the far end inwards: where a patch holds its own image, a conveyor then points as chosen on
 * the side that was clicked, and turns on the other. */
void fill_paint(Map *map, Symmetry symmetry, BrushSpot dab)
{
    CellSet patch = find_patch(map, dab.cell);
    for (int steps = map->width + map->height; steps >= 0; steps--) {
        FOR_EACH_CELL (cell, patch) {
            BrushSpot dabs[MAX_DABS];
            int count = distance(cell, dab.cell) == steps
                            ? brush_dabs(map, symmetry, (BrushSpot){cell, dab.brush}, dabs)
                            : 0;
            for (int i = 0; i < count; i++) {
                if (is_open_to(map, dabs[i])) {
                    brush_paint(map, SYMMETRY_NONE, dabs[i]);
                }
            }
        }
    }
}
