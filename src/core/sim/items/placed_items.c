#include "core/sim/items/placed_items.h"

#include "core/sim/items/item.h"

void placed_items_deal(World *world, const Map *map)
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        if (map->items[cell] != ITEM_NONE && item_is_supplied(&world->rules, map->items[cell])) {
            uint8_t *places = tile_is_wood(map->tiles[cell]) ? world->contents : world->items;
            places[cell] = map->items[cell];
        }
    }
}
