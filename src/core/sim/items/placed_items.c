#include "core/sim/items/placed_items.h"

static bool is_in_play(const Rules *rules, ItemKind kind)
{
    if (kind == ITEM_NONE || rules->items == ITEMS_NONE) {
        return false;
    }
    bool only_raises_stats = kind <= ITEM_STAR;
    return (rules->items == ITEMS_ALL || kind <= ITEM_SPEED) &&
           !(only_raises_stats && rules->start == START_FULL);
}

void placed_items_deal(World *world, const Map *map)
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        if (is_in_play(&world->rules, map->items[cell])) {
            uint8_t *places = tile_is_wood(map->tiles[cell]) ? world->contents : world->items;
            places[cell] = map->items[cell];
        }
    }
}
