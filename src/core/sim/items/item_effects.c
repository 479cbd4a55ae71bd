/* The table of items, and what each does to the player who takes or uses it. */
#include "core/sim/balloon.h"
#include "core/sim/bubble.h"
#include "core/sim/fairness.h"
#include "core/sim/items/item.h"
#include "core/sim/player.h"

typedef struct {
    const char *name;
    int weight;
    void (*take)(World *world, Player *player, ItemKind kind);
    /* For a held item. False if it could not be used, and so is kept. */
    bool (*use)(World *world, int seat, Events *events);
} ItemRow;

static void raise_stat(World *world, Player *player, ItemKind kind)
{
    int stat = (int)kind - ITEM_BALLOON;
    player->stats[stat] =
        (uint8_t)int_min(player->stats[stat] + 1, player_character(world, player)->cap[stat]);
}

static void fill_stat(World *world, Player *player, ItemKind kind)
{
    Stat stat = kind == ITEM_MAX_RANGE ? STAT_RANGE : STAT_SPEED;
    player->stats[stat] = (uint8_t)player_character(world, player)->cap[stat];
}

static void shine(World *world, Player *player, ItemKind kind)
{
    (void)kind;
    player->star_until = (Tick)(world->tick + world->rules.tuning.star_ticks);
}

static void learn_skill(World *world, Player *player, ItemKind kind)
{
    (void)world;
    *(kind == ITEM_KICK ? &player->can_kick : &player->has_glove) = true;
}

static void curse(World *world, Player *player, ItemKind kind)
{
    (void)kind;
    player->curse = rng_chance(&world->rng, 50) ? CURSE_REVERSED : CURSE_DROPPING;
    player->curse_until = (Tick)(world->tick + world->rules.tuning.curse_ticks);
}

static void hold(World *world, Player *player, ItemKind kind)
{
    (void)world;
    int count = player->held == kind ? player->held_count + 1 : 1;
    player->held = (uint8_t)kind;
    player->held_count = (uint8_t)int_min(count, HELD_LIMIT);
}

static void ride(World *world, Player *player, ItemKind kind)
{
    (void)world;
    player->mount = (uint8_t)kind;
}

static bool use_needle(World *world, int seat, Events *events)
{
    bubble_free(world, seat, seat, events);
    return true;
}

static bool use_shield(World *world, int seat, Events *events)
{
    Player *player = &world->players[seat];
    player->shield_until = (Tick)(world->tick + world->rules.tuning.shield_ticks);
    player->immune_until = (Tick)int_max(player->immune_until, player->shield_until);
    events_add(events, EVENT_SHIELD_RAISED, seat, player_cell(player), 0);
    return true;
}

Cell dart_stop(const World *world, Cell from, Direction dir)
{
    Cell cell = from;
    while (!tile_is_block(world->tiles[cell_step(cell, dir)])) {
        cell = cell_step(cell, dir);
        if (world_has_balloon(world, cell)) {
            break;
        }
    }
    return cell;
}

static bool use_dart(World *world, int seat, Events *events)
{
    const Player *player = &world->players[seat];
    Cell from = player_cell(player);
    Cell stop = dart_stop(world, from, player->facing);
    if (stop != from && world_has_balloon(world, stop)) {
        world->balloons[balloon_find(world, stop)].lit_by |= seat_bit(seat);
    }
    events_add(events, EVENT_DART_THROWN, seat, stop, player->facing)->source = (uint8_t)from;
    return true;
}

static bool use_banana(World *world, int seat, Events *events)
{
    Cell cell = player_cell(&world->players[seat]);
    if (tile_is_block(world->tiles[cell]) || cellset_has(&world->peels, cell)) {
        return false;
    }
    cellset_add(&world->peels, cell);
    events_add(events, EVENT_PEEL_LAID, seat, cell, 0);
    return true;
}

/* The weights come to 400, and three quarters of that goes to the first three. */
static const ItemRow ITEMS[ITEM_COUNT] = {
    [ITEM_NONE] = {"none", 0, NULL, NULL},
    [ITEM_BALLOON] = {"balloon", 110, raise_stat, NULL},
    [ITEM_RANGE] = {"range", 100, raise_stat, NULL},
    [ITEM_SPEED] = {"speed", 90, raise_stat, NULL},
    [ITEM_MAX_RANGE] = {"max-range", 7, fill_stat, NULL},
    [ITEM_MAX_SPEED] = {"max-speed", 6, fill_stat, NULL},
    [ITEM_STAR] = {"star", 7, shine, NULL},
    [ITEM_KICK] = {"kick", 10, learn_skill, NULL},
    [ITEM_GLOVE] = {"glove", 8, learn_skill, NULL},
    [ITEM_CURSE] = {"curse", 10, curse, NULL},
    [ITEM_NEEDLE] = {"needle", 10, hold, use_needle},
    [ITEM_SHIELD] = {"shield", 8, hold, use_shield},
    [ITEM_DART] = {"dart", 8, hold, use_dart},
    [ITEM_BANANA] = {"banana", 8, hold, use_banana},
    [ITEM_TURTLE] = {"turtle", 7, ride, NULL},
    [ITEM_OWL] = {"owl", 7, ride, NULL},
    [ITEM_SAUCER] = {"saucer", 4, ride, NULL},
};

const char *item_name(int kind)
{
    return ITEMS[kind].name;
}

ItemClass item_class(ItemKind kind)
{
    if (ITEMS[kind].take == hold) {
        return ITEM_IS_HELD;
    }
    return ITEMS[kind].take == ride ? ITEM_IS_MOUNT : ITEM_IS_POWER;
}

int item_usual_weight(ItemKind kind)
{
    return ITEMS[kind].weight;
}

void item_apply(World *world, Player *player, ItemKind kind)
{
    ITEMS[kind].take(world, player, kind);
}

/* A cell takes one peel, so of those who would lay one on it together, only one may. */
static SeatMask settle_peels(World *world, SeatMask users)
{
    Cell claims[MAX_SEATS] = {NO_CELL};
    for (int seat = 0; seat < world->seat_count; seat++) {
        const Player *player = &world->players[seat];
        if (seat_in(users, seat) && player->held == ITEM_BANANA && player->state == PLAYER_FREE) {
            claims[seat] = player_cell(player);
            users ^= seat_bit(seat);
        }
    }
    fair_settle_claims(world, claims);
    for (int seat = 0; seat < world->seat_count; seat++) {
        if (claims[seat] != NO_CELL) {
            users |= seat_bit(seat);
        }
    }
    return users;
}

void items_use(World *world, SeatMask users, Events *events)
{
    users = settle_peels(world, users);
    for (int seat = 0; seat < world->seat_count; seat++) {
        Player *player = &world->players[seat];
        if (!seat_in(users, seat) || player->held == ITEM_NONE) {
            continue;
        }
        PlayerState needed = player->held == ITEM_NEEDLE ? PLAYER_TRAPPED : PLAYER_FREE;
        if (player->state == needed && ITEMS[player->held].use(world, seat, events) &&
            --player->held_count == 0) {
            player->held = ITEM_NONE;
        }
    }
}
