#include "core/sim/modes/treasure.h"

#include "core/sim/fairness.h"
#include "core/sim/modes/mode.h"
#include "core/sim/player.h"

/* A pearl rolls up to this many steps farther, to lie on plain floor. */
enum { ROLL_STEPS = 2 };

/* A base is on the team's spawn with the lowest number. Those are the ones of a round with a player
 * a team, so a map that is fair for that is fair here, whoever sits where. */
static void start(World *world, const Map *map, uint64_t seed)
{
    (void)seed;
    for (int index = world->seat_count - 1; index >= 0; index--) {
        for (int seat = 0; seat < world->seat_count; seat++) {
            const Player *player = &world->players[seat];
            if (player->spawn == map->spawns[index]) {
                world->bases[player->team] = player->spawn;
                world->scores[player->team] = world->rules.tuning.base_pearls;
            }
        }
    }
}

static int pearls_in_play(const World *world)
{
    return bits_count(world->teams_present) * world->rules.tuning.base_pearls;
}

bool treasure_is_on(const World *world, Cell cell)
{
    for (int team = 0; team < world->team_count; team++) {
        if (world->bases[team] == cell && cell != NO_CELL) {
            return true;
        }
    }
    return cellset_has(&world->pearls, cell);
}

/* Steps from a cell, by ways that are open or can be dug; 0 where there is none, 1 on the cell. */
static void measure_ways(const World *world, Cell from, uint8_t steps[CELL_COUNT])
{
    CellSet ring = cellset_of(from);
    for (int count = 1; !cellset_is_empty(ring); count++) {
        CellSet entered = CELLSET_EMPTY;
        FOR_EACH_CELL (cell, ring) {
            if (steps[cell] == 0 && !tile_is_wall(world->tiles[cell])) {
                steps[cell] = (uint8_t)count;
                cellset_add(&entered, cell);
            }
        }
        ring = cellset_neighbours(entered);
    }
}

/* Where a pearl comes to rest, or NO_CELL. It never crosses a wall, so whoever could reach its
 * carrier can reach it. */
static Cell find_resting_place(World *world, Cell from)
{
    uint8_t steps[CELL_COUNT] = {0};
    measure_ways(world, from, steps);
    Nearest nearest = NEAREST_OF_NONE(NO_CELL);
    BoardOrder order = board_order_from(fair_corner(world), world->width, world->height);
    for (int line = 0; line < order.lines; line++) {
        for (int along = 0; along < order.length; along++) {
            Cell cell = board_order_cell(order, along, line);
            Tile tile = world->tiles[cell];
            if (steps[cell] > 0 && !tile_is_block(tile) && !treasure_is_on(world, cell)) {
                fair_consider(world, &nearest, cell,
                              steps[cell] + (tile == TILE_FLOOR ? 0 : ROLL_STEPS));
            }
        }
    }
    return nearest.choice;
}

/* With no room anywhere, the carrier holds on to it. */
static void drop(World *world, int seat, Events *events)
{
    Cell cell = find_resting_place(world, player_cell(&world->players[seat]));
    if (cell != NO_CELL) {
        cellset_add(&world->pearls, cell);
        world->players[seat].has_pearl = false;
        events_add(events, EVENT_PEARL_DROPPED, seat, cell, 0);
    }
}

static void put_down(World *world, Events *events)
{
    SeatMask caught = 0;
    for (int seat = 0; seat < world->seat_count; seat++) {
        Player *player = &world->players[seat];
        if (player->has_pearl && player->state != PLAYER_FREE) {
            caught |= seat_bit(seat);
        } else if (player->has_pearl && player_cell(player) == world->bases[player->team]) {
            world->scores[player->team]++;
            player->has_pearl = false;
            events_add(events, EVENT_PEARL_BANKED, seat, player_cell(player), 0);
        }
    }
    /* One pearl can take another's place, so they fall from the middle outwards, not by seat. */
    while (caught) {
        int seat =
            fair_nearest_seat(world, caught, world->width * HALF_CELL, world->height * HALF_CELL);
        drop(world, seat, events);
        caught &= (SeatMask)~seat_bit(seat);
    }
}

/* The other team whose base is on the cell and has a pearl left, or NO_TEAM. */
static int base_to_rob(const World *world, const Player *player, Cell cell)
{
    for (int team = 0; team < world->team_count; team++) {
        if (team != player->team && world->bases[team] == cell && world->scores[team] > 0) {
            return team;
        }
    }
    return NO_TEAM;
}

static void take(World *world, int seat, Cell cell, Events *events)
{
    Player *player = &world->players[seat];
    bool is_loose = cellset_has(&world->pearls, cell);
    if (is_loose) {
        cellset_remove(&world->pearls, cell);
    } else {
        world->scores[base_to_rob(world, player, cell)]--;
    }
    player->has_pearl = true;
    events_add(events, EVENT_PEARL_TAKEN, seat, cell, !is_loose);
}

/* A saucer's rider takes pearls, though not items: they cannot get off, and would have no part. */
static void pick_up(World *world, Events *events)
{
    Cell claims[MAX_SEATS] = {NO_CELL};
    for (int seat = 0; seat < world->seat_count; seat++) {
        const Player *player = &world->players[seat];
        Cell cell = player_cell(player);
        if (player->state == PLAYER_FREE && !player->has_pearl &&
            (cellset_has(&world->pearls, cell) || base_to_rob(world, player, cell) != NO_TEAM)) {
            claims[seat] = cell;
        }
    }
    fair_settle_claims(world, claims);
    for (int seat = 0; seat < world->seat_count; seat++) {
        if (claims[seat] != NO_CELL) {
            take(world, seat, claims[seat], events);
        }
    }
}

static void play(World *world, const CellSet *soaked, Events *events)
{
    (void)soaked;
    put_down(world, events);
    pick_up(world, events);
}

static void decide(World *world, Events *events)
{
    for (int team = 0; team < world->team_count; team++) {
        if (world->scores[team] == pearls_in_play(world)) {
            round_finish(world, team, events);
            return;
        }
    }
    round_finish_on_points(world, events);
}

static const char *find_fault(const World *world)
{
    CellSet places = world->pearls;
    int pearls = cellset_count(world->pearls);
    for (int team = 0; team < world->team_count; team++) {
        if (world_has_team(world, team)) {
            cellset_add(&places, world->bases[team]);
        }
        if (world->scores[team] < 0 || (world->scores[team] > 0 && !world_has_team(world, team))) {
            return "a base has a number of pearls that it cannot have";
        }
        pearls += world->scores[team];
    }
    for (int seat = 0; seat < world->seat_count; seat++) {
        pearls += world->players[seat].has_pearl;
    }
    FOR_EACH_CELL (cell, places) {
        if (tile_is_block(world->tiles[cell])) {
            return "a pearl or a base is under a block";
        }
    }
    return pearls == pearls_in_play(world) ? NULL : "a pearl has been lost or made";
}

const ModeRules TREASURE_MODE = {.name = "treasure",
                                 .fewest_teams = 2,
                                 .has_points = true,
                                 .start = start,
                                 .went_out = player_book_return,
                                 .play = play,
                                 .decide = decide,
                                 .find_fault = find_fault};
