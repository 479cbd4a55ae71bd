/* Each team has a base with pearls in it, and carries the others' home, slowly. A carrier who is
 * caught drops theirs. The team with them all, or with the most at the limit, wins. */
#include "core/sim/fairness.h"
#include "core/sim/modes/mode.h"
#include "core/sim/player.h"

static void start(World *world, uint64_t seed)
{
    (void)seed;
    for (const Player *player = world->players; player < world->players + world->seat_count;
         player++) {
        if (world->bases[player->team] == NO_CELL) {
            world->bases[player->team] = player->spawn;
            world->scores[player->team] = world->rules.tuning.base_pearls;
        }
    }
}

static bool may_hold_pearl(const World *world, Cell cell)
{
    return !tile_is_block(world->tiles[cell]) && !cellset_has(&world->pearls, cell);
}

static void put_down(World *world, int seat, Events *events)
{
    Player *player = &world->players[seat];
    Cell cell = player_cell(player);
    if (player->state != PLAYER_FREE) {
        cell = fair_find_cell(world, cell, may_hold_pearl);
        if (cell != NO_CELL) {
            cellset_add(&world->pearls, cell);
            events_add(events, EVENT_PEARL_DROPPED, seat, cell, 0);
        }
        player->has_pearl = false;
    } else if (cell == world->bases[player->team]) {
        world->scores[player->team]++;
        events_add(events, EVENT_PEARL_BANKED, seat, cell, 0);
        player->has_pearl = false;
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

static void pick_up(World *world, int seat, Cell cell, Events *events)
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

static void play(World *world, const CellSet *soaked, Events *events)
{
    (void)soaked;
    Cell claims[MAX_SEATS] = {NO_CELL};
    for (int seat = 0; seat < world->seat_count; seat++) {
        if (world->players[seat].has_pearl) {
            put_down(world, seat, events);
        }
    }
    for (int seat = 0; seat < world->seat_count; seat++) {
        const Player *player = &world->players[seat];
        Cell cell = player_cell(player);
        if (player->state == PLAYER_FREE && !player->has_pearl && !player_is_flying(player) &&
            (cellset_has(&world->pearls, cell) || base_to_rob(world, player, cell) != NO_TEAM)) {
            claims[seat] = cell;
        }
    }
    fair_settle_claims(world, claims);
    for (int seat = 0; seat < world->seat_count; seat++) {
        if (claims[seat] != NO_CELL) {
            pick_up(world, seat, claims[seat], events);
        }
    }
}

static void decide(World *world, Events *events)
{
    int all = bits_count(world->teams_present) * world->rules.tuning.base_pearls;
    for (int team = 0; team < world->team_count; team++) {
        if (world->scores[team] == all) {
            round_finish(world, team, events);
            return;
        }
    }
    round_finish_on_points(world, events);
}

const ModeRules TREASURE_MODE = {.name = "treasure",
                                 .fewest_teams = 2,
                                 .has_points = true,
                                 .start = start,
                                 .went_out = player_book_return,
                                 .play = play,
                                 .decide = decide};
