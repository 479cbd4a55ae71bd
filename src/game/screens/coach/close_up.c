#include "game/screens/coach/close_up.h"

#include <math.h>

/* The longer side of a map whose cells are large enough as they are. */
enum { SMALL_MAP_SIDE = 10 };

/* How many cells the picture holds along a side of the map, at the least. */
static float span_of(int side)
{
    return ((float)side + 2 * HEAD_ROOM) / CLOSEST_ZOOM;
}

CloseUp close_up_on(const Map *map, CellSet cells)
{
    int left = map->width;
    int top = map->height;
    int right = 0;
    int bottom = 0;
    FOR_EACH_CELL (cell, cells) {
        if (cell_x(cell) < map->width && cell_y(cell) < map->height) {
            left = int_min(left, cell_x(cell));
            top = int_min(top, cell_y(cell));
            right = int_max(right, cell_x(cell) + 1);
            bottom = int_max(bottom, cell_y(cell) + 1);
        }
    }
    bool fits = (float)(right - left) + HEAD_ROOM <= span_of(map->width) &&
                (float)(bottom - top) + HEAD_ROOM <= span_of(map->height);
    if (right == 0 || !fits || int_max(map->width, map->height) <= SMALL_MAP_SIDE) {
        return (CloseUp){0};
    }
    return (CloseUp){true, {(float)(left + right) / 2, (float)(top + bottom) / 2}};
}

/* The picture stops at the board's edge, and then shows more on the other side. */
static bool is_within(float place, float focus, int side)
{
    float half = span_of(side) / 2;
    float middle = fmaxf(half - HEAD_ROOM, fminf(focus, (float)side + HEAD_ROOM - half));
    return fabsf(place - middle) <= half - HEAD_ROOM;
}

bool close_up_shows(const CloseUp *zoom, const Map *map, Vec2 place)
{
    return !zoom->is_on || (is_within(place.x, zoom->place.x, map->width) &&
                            is_within(place.y, zoom->place.y, map->height));
}
