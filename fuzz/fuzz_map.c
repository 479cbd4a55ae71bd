/* A map that parses can be checked, survives a save, and can be played on. */
#include "core/ai/bots/baseline.h"
#include "core/sim/maps/map_check.h"
#include "fuzz.h"

enum { PLAYED_TICKS = FUSE_TICKS + 2 * WATER_TICKS };

static void save_and_load(const Map *map)
{
    char text[MAP_TEXT_SIZE];
    Map loaded;
    Error error;
    size_t length = map_format(map, text);
    require(map_parse(&loaded, text, length, &error), "a saved map parses");
    require(loaded.width == map->width && loaded.height == map->height &&
                loaded.theme == map->theme && strcmp(loaded.name, map->name) == 0 &&
                memcmp(loaded.tiles, map->tiles, sizeof map->tiles) == 0 &&
                memcmp(loaded.items, map->items, sizeof map->items) == 0 &&
                memcmp(loaded.pipes, map->pipes, sizeof map->pipes) == 0 &&
                memcmp(loaded.looks, map->looks, sizeof map->looks) == 0 &&
                memcmp(loaded.spawns, map->spawns, sizeof map->spawns) == 0,
            "a saved map is the same map");
}

static void play(const Map *map, uint64_t seed)
{
    Roster roster = {.seat_count = map_spawn_count(map)};
    if (roster.seat_count < 2) {
        return;
    }
    RandomBot bots[MAX_SEATS];
    for (int seat = 0; seat < roster.seat_count; seat++) {
        roster.teams[seat] = (uint8_t)seat;
        bots[seat] = random_bot_start(seed, seat);
    }
    Rules rules = rules_default();
    World world;
    world_start(&world, map, &roster, &rules, seed);
    for (int tick = 0; tick < PLAYED_TICKS; tick++) {
        Input inputs[MAX_SEATS];
        Events events;
        for (int seat = 0; seat < roster.seat_count; seat++) {
            inputs[seat] = random_bot_decide(&bots[seat]);
        }
        world_tick(&world, inputs, &events);
    }
    require_sound_world(&world);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    Map map;
    Error error;
    if (!map_parse(&map, bytes, length, &error)) {
        require_clear_error(&error);
        return 0;
    }
    Findings findings;
    (void)map_check(&map, &findings);
    save_and_load(&map);
    play(&map, length);
    return 0;
}
