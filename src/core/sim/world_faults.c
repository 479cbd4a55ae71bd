/* What must hold after every tick. Tests check it, and so does whoever is sent a world. */
#include "core/sim/modes/mode.h"
#include "core/sim/player.h"

static const char *player_fault(const World *world, const Player *player)
{
    if (player->x < HALF_CELL || player->x > world->width * CELL_UNITS - HALF_CELL ||
        player->y < HALF_CELL || player->y > world->height * CELL_UNITS - HALF_CELL) {
        return "a player is off the board";
    }
    if (player->state != PLAYER_OUT &&
        player_overlaps_tile(world, player,
                             player_is_flying(player) ? tile_is_wall : tile_is_block)) {
        return "a player overlaps a block";
    }
    const CharacterStats *character = player_character(world, player);
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        if (player->stats[stat] < character->start[stat] ||
            player->stats[stat] > character->cap[stat]) {
            return "a stat is outside its character's range";
        }
    }
    if ((player->held == ITEM_NONE) != (player->held_count == 0)) {
        return "a held item and its count disagree";
    }
    if (player->state != PLAYER_FREE && player->mount != ITEM_NONE) {
        return "a mount has no free rider";
    }
    if (player->state == PLAYER_TRAPPED && world->tick >= player->state_until) {
        return "a bubble has outlived its time";
    }
    return NULL;
}

static const char *balloon_fault(const World *world)
{
    CellSet taken = CELLSET_EMPTY;
    for (int i = 0; i < world->balloon_count; i++) {
        const Balloon *balloon = &world->balloons[i];
        if (balloon->motion == BALLOON_FLYING) {
            continue;
        }
        if (tile_is_block(world->tiles[balloon->cell]) || cellset_has(&taken, balloon->cell)) {
            return "a balloon shares its cell with a block or another balloon";
        }
        if (world->tick >= balloon->burst_at || world_is_wet(world, balloon->cell) ||
            world->tiles[balloon->cell] == TILE_SPIKES || balloon->lit_by != 0) {
            return "a balloon should have burst";
        }
        cellset_add(&taken, balloon->cell);
    }
    return cellset_equals(taken, world->balloon_cells) ? NULL : "the balloons' cells are stale";
}

static const char *cell_fault(const World *world, Cell cell)
{
    Tile tile = world->tiles[cell];
    if (world->items[cell] != ITEM_NONE && (tile_is_block(tile) || world_is_wet(world, cell))) {
        return "an item lies in a block or in water";
    }
    if (world->contents[cell] != ITEM_NONE && !tile_is_wood(tile) &&
        !cellset_has(&world->drying, cell)) {
        return "an item is hidden where there is no crate";
    }
    return tile_is_wall(tile) && world_is_wet(world, cell) ? "water has entered a wall" : NULL;
}

static const char *mode_fault(const World *world)
{
    bool has_pearls = !cellset_is_empty(world->pearls);
    for (int seat = 0; seat < world->seat_count; seat++) {
        has_pearls = has_pearls || world->players[seat].has_pearl;
    }
    if (has_pearls && world->rules.mode != MODE_TREASURE) {
        return "there is a pearl in a mode that has none";
    }
    const ModeRules *mode = mode_of(&world->rules);
    return mode->find_fault ? mode->find_fault(world) : NULL;
}

const char *world_find_fault(const World *world)
{
    const char *fault = balloon_fault(world);
    for (int seat = 0; seat < world->seat_count && !fault; seat++) {
        fault = player_fault(world, &world->players[seat]);
    }
    for (Cell cell = 0; cell < CELL_COUNT && !fault; cell++) {
        fault = cell_fault(world, cell);
    }
    return fault ? fault : mode_fault(world);
}
