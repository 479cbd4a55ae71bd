/* Items on the board: appearing, being taken, scattering and washing away. */
#include "core/sim/items/item.h"

#include "core/sim/fairness.h"
#include "core/sim/player.h"

static bool starts_full(const Rules *rules)
{
    return rules->start == START_FULL && rules->revision >= REVISION_USEFUL_ITEMS;
}

static bool only_adds_power(ItemKind kind)
{
    return kind <= ITEM_STAR;
}

bool item_is_supplied(const Rules *rules, ItemKind kind)
{
    bool is_allowed =
        rules->items == ITEMS_ALL || (rules->items == ITEMS_BASIC && kind <= ITEM_SPEED);
    return is_allowed && !(starts_full(rules) && only_adds_power(kind));
}

bool items_are_supplied(const Rules *rules)
{
    return item_is_supplied(rules, ITEM_BALLOON) || item_is_supplied(rules, ITEM_KICK);
}

/* Without the common items, the usual share of crates would flood the board with rare ones. */
int item_percent_of_crates(const Rules *rules)
{
    return rules->tuning.crate_item_percent / (starts_full(rules) ? 2 : 1);
}

ItemKind item_draw(World *world)
{
    int weights[ITEM_COUNT];
    int total = 0;
    for (ItemKind kind = ITEM_NONE; kind < ITEM_COUNT; kind++) {
        weights[kind] =
            item_is_supplied(&world->rules, kind) ? world->rules.tuning.item_weights[kind] : 0;
        total += weights[kind];
    }
    if (total == 0) {
        return ITEM_NONE;
    }
    ItemKind kind = ITEM_NONE;
    for (int lot = rng_below(&world->rng, total); lot >= weights[kind]; kind++) {
        lot -= weights[kind];
    }
    return kind;
}

bool item_may_land(const World *world, Cell cell)
{
    return world->tiles[cell] == TILE_FLOOR && world->items[cell] == ITEM_NONE &&
           !world_has_balloon(world, cell) && !world_is_wet(world, cell) &&
           !cellset_has(&world->drying, cell) && !cellset_has(&world->peels, cell);
}

void item_put(World *world, Cell cell, ItemKind kind, Cell source, Events *events)
{
    if (cell != NO_CELL && kind != ITEM_NONE) {
        world->items[cell] = (uint8_t)kind;
        events_add(events, EVENT_ITEM_APPEARED, NO_SEAT, cell, (int)kind)->source = (uint8_t)source;
    }
}

void items_destroy(World *world, Cell cell, Events *events)
{
    if (world->items[cell] != ITEM_NONE) {
        events_add(events, EVENT_ITEM_DESTROYED, NO_SEAT, cell, world->items[cell]);
        world->items[cell] = ITEM_NONE;
    }
    if (cellset_has(&world->peels, cell)) {
        events_add(events, EVENT_ITEM_DESTROYED, NO_SEAT, cell, ITEM_BANANA);
        cellset_remove(&world->peels, cell);
    }
}

static bool may_scatter(World *world, const Player *player, ItemKind kind, Events *events)
{
    if (!rng_chance(&world->rng, world->rules.tuning.scatter_percent)) {
        return false;
    }
    item_put(world, fair_find_cell(world, NO_CELL, item_may_land), kind, player_cell(player),
             events);
    return true;
}

void items_scatter(World *world, int seat, Events *events)
{
    Player *player = &world->players[seat];
    const CharacterStats *character = player_character(world, player);
    for (int stat = 0; stat < STAT_COUNT && world->rules.start == START_NORMAL; stat++) {
        for (int gained = player->stats[stat] - character->start[stat]; gained > 0; gained--) {
            if (may_scatter(world, player, (ItemKind)(ITEM_BALLOON + stat), events)) {
                player->stats[stat]--;
            }
        }
    }
    player->can_kick = player->can_kick && !may_scatter(world, player, ITEM_KICK, events);
    player->has_glove = player->has_glove && !may_scatter(world, player, ITEM_GLOVE, events);
}

void items_collect(World *world, Events *events)
{
    Cell claims[MAX_SEATS] = {NO_CELL};
    bool any_claim = false;
    for (int seat = 0; seat < world->seat_count; seat++) {
        const Player *player = &world->players[seat];
        Cell cell = player_cell(player);
        if (world->items[cell] != ITEM_NONE && player->state == PLAYER_FREE &&
            !player_is_flying(player)) {
            claims[seat] = cell;
            any_claim = true;
        }
    }
    if (!any_claim) {
        return;
    }
    fair_settle_claims(world, claims);
    for (int seat = 0; seat < world->seat_count; seat++) {
        if (claims[seat] != NO_CELL) {
            ItemKind kind = world->items[claims[seat]];
            world->items[claims[seat]] = ITEM_NONE;
            item_apply(world, &world->players[seat], kind);
            events_add(events, EVENT_ITEM_TAKEN, seat, claims[seat], (int)kind);
        }
    }
}

void items_reveal(World *world, Events *events)
{
    FOR_EACH_CELL (cell, world->drying) {
        if (!world_is_wet(world, cell)) {
            cellset_remove(&world->drying, cell);
            item_put(world, cell, world->contents[cell], NO_CELL, events);
            world->contents[cell] = ITEM_NONE;
        }
    }
}
