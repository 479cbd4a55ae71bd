/* A map is drawn in layers, each picked by the seed: stones, a landmark, the spawns' pockets and
 * crates. Every stroke is repeated on the other sides of the board. A draft that is unfair, or has
 * ground cut off, is thrown away for the next. */
#include "core/sim/maps/map_generate.h"

#include "core/base/rng.h"
#include "core/sim/maps/map_check.h"

enum {
    WIDTH = BOARD_MAX_WIDTH,
    HEIGHT = BOARD_MAX_HEIGHT,
    MID_X = WIDTH / 2,
    MID_Y = HEIGHT / 2,
    HOME_STEPS = 4,        /* crates this near a spawn count as its own */
    MOST_CRATES_APART = 2, /* between the richest spawn and the poorest */
    LEAST_CRATES = 64,
};

typedef struct {
    Map *map;
    Rng rng;
    CellSet finished; /* later layers leave these cells alone */
} Draft;

/* A spawn in the top left quarter, and the two cells that make its L. */
typedef struct {
    int x, y;
    Direction across, down;
} Pocket;

static void put(Draft *draft, int x, int y, Tile tile)
{
    Cell cell = cell_at(x, y);
    if (!cellset_has(&draft->finished, cell)) {
        draft->map->tiles[cell] = (uint8_t)tile;
        cellset_add(&draft->finished, cell);
    }
}

static void put_mirrored(Draft *draft, int x, int y, Tile tile)
{
    put(draft, x, y, tile);
    put(draft, WIDTH - 1 - x, y, tile);
    put(draft, x, HEIGHT - 1 - y, tile);
    put(draft, WIDTH - 1 - x, HEIGHT - 1 - y, tile);
}

/* Paves a rectangle in the middle of the board, given by its top left cell. */
static void pave(Draft *draft, int x, int y)
{
    draft->map->paths[draft->map->path_count++] = (MapPath){x, y, WIDTH - 2 * x, HEIGHT - 2 * y};
}

static void draw_pockets(Draft *draft)
{
    static const Pocket LAYOUTS[][2] = {
        {{0, 2, DIR_RIGHT, DIR_DOWN}, {4, 0, DIR_RIGHT, DIR_DOWN}},
        {{4, 0, DIR_LEFT, DIR_DOWN}, {0, 4, DIR_RIGHT, DIR_UP}},
        {{2, 0, DIR_RIGHT, DIR_DOWN}, {0, 4, DIR_RIGHT, DIR_UP}},
        {{0, 0, DIR_RIGHT, DIR_DOWN}, {4, 2, DIR_LEFT, DIR_DOWN}},
        {{0, 0, DIR_RIGHT, DIR_DOWN}, {2, 4, DIR_LEFT, DIR_UP}},
    };
    const Pocket *pockets = LAYOUTS[rng_below(&draft->rng, COUNT_OF(LAYOUTS))];
    for (int i = 0; i < 2; i++) {
        int x = pockets[i].x;
        int y = pockets[i].y;
        put_mirrored(draft, x, y, TILE_FLOOR);
        put_mirrored(draft, x + direction_dx(pockets[i].across), y, TILE_FLOOR);
        put_mirrored(draft, x, y + direction_dy(pockets[i].down), TILE_FLOOR);
        Cell *spawns = &draft->map->spawns[4 * i];
        spawns[0] = cell_at(x, y);
        spawns[1] = cell_at(WIDTH - 1 - x, HEIGHT - 1 - y);
        spawns[2] = cell_at(x, HEIGHT - 1 - y);
        spawns[3] = cell_at(WIDTH - 1 - x, y);
    }
}

/* An open square, with a bush or a box in each corner. */
static void draw_square(Draft *draft)
{
    pave(draft, MID_X - 2, MID_Y - 2);
    put_mirrored(draft, MID_X - 2, MID_Y - 2, rng_chance(&draft->rng, 50) ? TILE_BUSH : TILE_BOX);
    put(draft, MID_X, MID_Y, rng_chance(&draft->rng, 50) ? TILE_STONE : TILE_SPIKES);
    for (int i = 0; i < 9; i++) {
        put_mirrored(draft, MID_X - i % 3, MID_Y - i / 3, TILE_FLOOR);
    }
}

/* A road from top to bottom, with boxes to push along it. */
static void draw_avenue(Draft *draft)
{
    pave(draft, MID_X - 1, 0);
    put_mirrored(draft, MID_X, 0, TILE_CRATE);
    put_mirrored(draft, MID_X - 1, 0, TILE_CRATE);
    int box_y = 2 + rng_below(&draft->rng, 3);
    int box_x = MID_X - rng_below(&draft->rng, 2);
    put_mirrored(draft, box_x, box_y, TILE_BOX);
    for (int y = 1; y <= MID_Y; y++) {
        put_mirrored(draft, MID_X, y, TILE_FLOOR);
        put_mirrored(draft, MID_X - 1, y, y % 2 ? TILE_CRATE : TILE_FLOOR);
    }
}

/* A hedge from side to side, to hide in. */
static void draw_hedge(Draft *draft)
{
    pave(draft, 0, MID_Y - 1);
    for (int x = 2; x <= MID_X; x++) {
        put_mirrored(draft, x, MID_Y, x % 2 ? TILE_BUSH : TILE_FLOOR);
    }
}

/* A conveyor that runs clockwise round a store of crates. */
static void draw_carousel(Draft *draft)
{
    enum { REACH = 2 };
    pave(draft, MID_X - REACH, MID_Y - REACH);
    for (int i = -REACH; i < REACH; i++) {
        put(draft, MID_X + i, MID_Y - REACH, TILE_BELT_RIGHT);
        put(draft, MID_X + REACH, MID_Y + i, TILE_BELT_DOWN);
        put(draft, MID_X - i, MID_Y + REACH, TILE_BELT_LEFT);
        put(draft, MID_X - REACH, MID_Y - i, TILE_BELT_UP);
    }
    put_mirrored(draft, MID_X - 1, MID_Y - 1, TILE_FLOOR);
}

/* Two lanes that cross, with spikes where they meet. */
static void draw_crossroads(Draft *draft)
{
    pave(draft, MID_X, 0);
    pave(draft, 0, MID_Y);
    put(draft, MID_X, MID_Y, TILE_SPIKES);
    for (int step = 1; step <= 3; step++) {
        put_mirrored(draft, MID_X - step, MID_Y, TILE_FLOOR);
        put_mirrored(draft, MID_X, MID_Y - step, TILE_FLOOR);
    }
    put_mirrored(draft, MID_X - 4, MID_Y, TILE_BOX);
    put_mirrored(draft, MID_X, MID_Y - 4, TILE_BOX);
}

/* Pillars on every other cell, so that there is always a corner to shelter behind. Some are left
 * out, and some grow into a short wall. */
static void draw_stones(Draft *draft)
{
    int missing_percent = rng_below(&draft->rng, 35);
    int wall_percent = rng_below(&draft->rng, 35);
    for (int y = 1; y <= MID_Y; y += 2) {
        for (int x = 1; x <= MID_X; x += 2) {
            if (rng_chance(&draft->rng, missing_percent)) {
                continue;
            }
            put_mirrored(draft, x, y, TILE_STONE);
            if (rng_chance(&draft->rng, wall_percent)) {
                int across = x < MID_X ? rng_below(&draft->rng, 2) : 0;
                put_mirrored(draft, x + across, y + 1 - across, TILE_STONE);
            }
        }
    }
}

static void draw_crates(Draft *draft)
{
    int crate_percent = 75 + rng_below(&draft->rng, 20);
    for (int y = 0; y <= MID_Y; y++) {
        for (int x = 0; x <= MID_X; x++) {
            bool is_crate = rng_chance(&draft->rng, crate_percent);
            put_mirrored(draft, x, y, is_crate ? TILE_CRATE : TILE_FLOOR);
        }
    }
}

static int count_wood(const Map *map, CellSet cells)
{
    int count = 0;
    FOR_EACH_CELL (cell, cells) {
        count += tile_is_wood(map->tiles[cell]);
    }
    return count;
}

static int count_home_crates(const Map *map, Cell spawn, CellSet ground)
{
    CellSet home = cellset_of(spawn);
    for (int step = 0; step < HOME_STEPS; step++) {
        home = cellset_spread(home, ground);
    }
    return count_wood(map, home);
}

static bool has_dead_end(CellSet ground)
{
    FOR_EACH_CELL (cell, ground) {
        if (cellset_count(cellset_and(cellset_neighbours(cellset_of(cell)), ground)) < 2) {
            return true;
        }
    }
    return false;
}

static bool can_dig_everywhere(const Map *map, Cell spawn, CellSet ground)
{
    return cellset_equals(map_dig_from(map, spawn, 1), ground) &&
           cellset_equals(map_dig_from(map, spawn, BOARD_MAX_WIDTH), ground);
}

/* By symmetry, spawns 1 and 5 stand for all eight. */
static bool is_good(const Map *map)
{
    CellSet ground = map_ground(map);
    Cell first = map->spawns[0];
    Cell fifth = map->spawns[4];
    int apart = count_home_crates(map, first, ground) - count_home_crates(map, fifth, ground);
    return int_abs(apart) <= MOST_CRATES_APART && count_wood(map, ground) >= LEAST_CRATES &&
           !has_dead_end(ground) && can_dig_everywhere(map, first, ground) &&
           can_dig_everywhere(map, fifth, ground);
}

void map_generate(Map *map, uint64_t seed)
{
    static void (*const LANDMARKS[])(Draft *) = {draw_square, draw_avenue, draw_hedge,
                                                 draw_carousel, draw_crossroads};
    Draft draft = {.map = map, .rng = rng_seeded(seed, RNG_STREAM_MAP)};
    Theme theme = (Theme)rng_below(&draft.rng, THEME_COUNT);
    int landmark = rng_below(&draft.rng, COUNT_OF(LANDMARKS));
    do {
        *map = (Map){.name = "Generated", .theme = theme, .width = WIDTH, .height = HEIGHT};
        draft.finished = CELLSET_EMPTY;
        draw_pockets(&draft);
        LANDMARKS[landmark](&draft);
        draw_stones(&draft);
        draw_crates(&draft);
    } while (!is_good(map));
    if (theme == THEME_HARBOUR) {
        /* The usual looks would line every path with lighthouses. */
        map->stones[SITE_PLAIN] = 1;
        map->stones[SITE_VERGE] = map->stones[SITE_ON_PATH] = 3;
    }
}
