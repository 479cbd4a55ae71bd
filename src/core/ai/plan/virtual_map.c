#include "core/ai/plan/virtual_map.h"

#include "core/sim/balloon.h"
#include "core/sim/player.h"

#include <string.h>

static void build_from_scratch(VirtualMap *map, World *scratch, int immune_until)
{
    int now = scratch->tick;
    forecast_run(&map->forecast, scratch);
    if (immune_until > now) {
        forecast_skip_until(&map->forecast, immune_until);
    }
    map->threatened = CELLSET_EMPTY;
    map->stale_at = NEVER;
    memset(map->wet_at, 0xff, sizeof map->wet_at);
    memset(map->dry_at, 0, sizeof map->dry_at);
    for (int i = 0; i < map->forecast.count; i++) {
        const Wave *wave = &map->forecast.waves[i];
        map->threatened = cellset_or(map->threatened, wave->cells);
        if (wave->from <= int_max(now, immune_until)) {
            map->stale_at = int_min(map->stale_at, wave->until);
        }
        FOR_EACH_CELL (cell, wave->cells) {
            map->wet_at[cell] = (Tick)int_min(map->wet_at[cell], wave->from);
            map->dry_at[cell] = (Tick)int_max(map->dry_at[cell], wave->until);
        }
    }
}

void virtual_map_build(VirtualMap *map, const World *world, int immune_until)
{
    World scratch = *world;
    build_from_scratch(map, &scratch, immune_until);
}

void virtual_map_build_with_drop(VirtualMap *map, const World *world, int seat, Cell cell)
{
    World scratch = *world;
    scratch_drop(&scratch, seat, cell, FUSE_TICKS);
    build_from_scratch(map, &scratch, 0);
}

void scratch_drop(World *scratch, int seat, Cell cell, int fuse)
{
    if (world_is_open(scratch, cell) && scratch->balloon_count < MAX_BALLOONS) {
        int range = player_stat(scratch, &scratch->players[seat], STAT_RANGE);
        balloon_add(scratch, cell, seat, range, fuse);
    }
}
