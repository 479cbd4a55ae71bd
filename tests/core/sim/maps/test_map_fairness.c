/* What every map that we hand out must have, whether designed or generated. */
#include "common/catalog.h"
#include "core/base/hash.h"
#include "core/sim/maps/map_check.h"
#include "core/sim/maps/map_generate.h"
#include "support/scenario.h"
#include "support/test.h"

enum { GENERATED_MAPS = 1000 };

static Catalog load_shipped(void)
{
    Catalog shipped;
    catalog_load(&shipped, "test", SOAK_SOURCE_DIR "/assets", NULL);
    assert_true(shipped.count >= 20);
    return shipped;
}

static Cell opposite_cell(const Map *map, Cell cell)
{
    return cell_at(map->width - 1 - cell_x(cell), map->height - 1 - cell_y(cell));
}

static void assert_same_after_a_half_turn(const Map *map)
{
    FOR_EACH_CELL (cell, map_ground(map)) {
        Tile tile = map->tiles[cell];
        Tile facing = map->tiles[opposite_cell(map, cell)];
        Direction belt = tile_belt_direction(tile);
        assert_true(belt == DIR_NONE ? facing == tile
                                     : tile_belt_direction(facing) == direction_opposite(belt));
        assert_int_equal(map->items[cell], map->items[opposite_cell(map, cell)]);
        if (tile == TILE_PIPE) {
            assert_int_equal(map_pipe_exit(map, opposite_cell(map, cell)),
                             opposite_cell(map, map_pipe_exit(map, cell)));
        }
    }
    for (int odd = 0; odd < map_spawn_count(map); odd += 2) {
        assert_int_equal(map->spawns[odd + 1], opposite_cell(map, map->spawns[odd]));
        assert_true(cell_x(map->spawns[odd]) < map->width / 2);
    }
}

static void assert_survives_saving(const Map *map)
{
    char text[MAP_TEXT_SIZE];
    map_format(map, text);
    Map again = scenario_map(text);
    memcpy(again.row_lines, map->row_lines, sizeof again.row_lines);
    memcpy(again.row_columns, map->row_columns, sizeof again.row_columns);
    assert_memory_equal(&again, map, sizeof again);
}

static void assert_fit_and_fair(const Map *map)
{
    Findings findings;
    if (!map_check(map, &findings)) {
        fail_msg("%s: %s", map->name, findings.list[0].error.cause);
    }
    assert_same_after_a_half_turn(map);
    assert_survives_saving(map);
}

static void shipped_maps_are_fit_and_fair(void **state)
{
    Catalog shipped = load_shipped();
    for (int i = 0; i < shipped.count; i++) {
        assert_fit_and_fair(&shipped.entries[i].map);
    }
    catalog_free(&shipped);
}

static void every_shipped_spawn_can_dig_everywhere_at_any_range(void **state)
{
    Catalog shipped = load_shipped();
    for (int index = 0; index < shipped.count; index++) {
        const Map *map = &shipped.entries[index].map;
        for (int i = 0; i < map_spawn_count(map) * STAT_LIMIT; i++) {
            CellSet dug = map_dig_from(map, map->spawns[i / STAT_LIMIT], 1 + i % STAT_LIMIT);
            assert_true(cellset_equals(dug, map_ground(map)));
        }
    }
    catalog_free(&shipped);
}

static void each_theme_ships_three_maps_and_most_seat_eight(void **state)
{
    Catalog shipped = load_shipped();
    int themes[THEME_COUNT] = {0};
    int full = 0;
    for (int i = 0; i < shipped.count; i++) {
        themes[shipped.entries[i].map.theme]++;
        full += map_spawn_count(&shipped.entries[i].map) == MAX_SEATS;
    }
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        assert_true(themes[theme] >= 3);
    }
    assert_true(full >= 8);
    catalog_free(&shipped);
}

static void shipped_maps_have_ice_pipes_placed_items_and_room_for_a_duel(void **state)
{
    Catalog shipped = load_shipped();
    int icy = 0;
    int piped = 0;
    int stocked = 0;
    int small = 0;
    for (int i = 0; i < shipped.count; i++) {
        const Map *map = &shipped.entries[i].map;
        icy += memchr(map->tiles, TILE_ICE, CELL_COUNT) != NULL;
        piped += map_pipes(map).count > 0;
        stocked += memcmp(map->items, (uint8_t[CELL_COUNT]){0}, CELL_COUNT) != 0;
        small += map->width * map->height <= 100;
    }
    assert_true(icy >= 3 && piped >= 3 && stocked >= 3 && small >= 4);
    catalog_free(&shipped);
}

static void generated_maps_are_fit_fair_and_connected(void **state)
{
    for (uint64_t seed = 0; seed < GENERATED_MAPS; seed++) {
        Map map;
        map_generate(&map, seed % 2 ? seed : UINT64_MAX - seed);
        assert_int_equal(map_spawn_count(&map), MAX_SEATS);
        assert_fit_and_fair(&map);
        assert_true(
            cellset_equals(map_dig_from(&map, map.spawns[seed % MAX_SEATS], 1), map_ground(&map)));
    }
}

static uint64_t generated_hash(uint64_t seed, Map *map)
{
    map_generate(map, seed);
    return hash_bytes(HASH_START, map->tiles, sizeof map->tiles);
}

static void a_seed_always_gives_one_map_and_seeds_differ(void **state)
{
    uint64_t hashes[100];
    unsigned themes = 0;
    unsigned tiles = 1U << TILE_SEA | 1U << TILE_ICE | 1U << TILE_PIPE; /* never generated */
    for (int seed = 0; seed < COUNT_OF(hashes); seed++) {
        Map map;
        hashes[seed] = generated_hash((uint64_t)seed, &map);
        assert_true(generated_hash((uint64_t)seed, &map) == hashes[seed]);
        for (int earlier = 0; earlier < seed; earlier++) {
            assert_true(hashes[earlier] != hashes[seed]);
        }
        themes |= 1U << map.theme;
        for (Cell cell = 0; cell < CELL_COUNT; cell++) {
            tiles |= 1U << map.tiles[cell];
        }
    }
    assert_int_equal(themes, (1U << THEME_COUNT) - 1);
    assert_int_equal(tiles, (1U << TILE_COUNT) - 1);
}

static void a_seed_gives_the_same_map_with_every_compiler(void **state)
{
    uint64_t hash = HASH_START;
    for (uint64_t seed = 0; seed < 200; seed++) {
        Map map;
        hash = hash_u64(hash, generated_hash(seed, &map));
    }
    assert_true(hash == UINT64_C(0x75056cb306d783c1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shipped_maps_are_fit_and_fair),
        cmocka_unit_test(every_shipped_spawn_can_dig_everywhere_at_any_range),
        cmocka_unit_test(each_theme_ships_three_maps_and_most_seat_eight),
        cmocka_unit_test(shipped_maps_have_ice_pipes_placed_items_and_room_for_a_duel),
        cmocka_unit_test(generated_maps_are_fit_fair_and_connected),
        cmocka_unit_test(a_seed_always_gives_one_map_and_seeds_differ),
        cmocka_unit_test(a_seed_gives_the_same_map_with_every_compiler),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
