#include "core/sim/modes/showdown.h"

#include "core/sim/bubble.h"
#include "core/sim/player.h"

/* Every other row or column in from the island's shores, so the shore itself is a ring of ground.
 */
static bool is_rock_line(const World *world, int at, int size)
{
    int inland = int_min(at, size - 1 - at) - tide_ring_count(world);
    return inland > 0 && inland % 2 == 1;
}

static bool is_rock(const World *world, Cell cell)
{
    return world->rules.tuning.showdown && is_rock_line(world, cell_x(cell), world->width) &&
           is_rock_line(world, cell_y(cell), world->height);
}

static CellSet find_rocks(const World *world)
{
    CellSet rocks = CELLSET_EMPTY;
    FOR_EACH_CELL (cell, tide_island(world)) {
        if (is_rock(world, cell)) {
            cellset_add(&rocks, cell);
        }
    }
    return rocks;
}

CellSet showdown_marked_rocks(const World *world)
{
    bool is_marked = showdown_has_started(world) && world->tick < tide_flood_tick(world, 0);
    return is_marked ? find_rocks(world) : CELLSET_EMPTY;
}

Cell showdown_haven(const World *world)
{
    Cell cell = cell_at(world->width / 2, world->height / 2);
    while (is_rock(world, cell)) {
        cell = cell_step(cell, DIR_UP);
    }
    return cell;
}

static void raise_rocks(World *world, Events *events)
{
    FOR_EACH_CELL (cell, find_rocks(world)) {
        events_add(events, EVENT_ROCK_ROSE, NO_SEAT, cell, 0);
        tide_bury(world, cell, TILE_STONE, events);
    }
    for (int seat = 0; seat < world->seat_count; seat++) {
        Player *player = &world->players[seat];
        if (player->state != PLAYER_OUT && player_overlaps_tile(world, player, tile_is_wall)) {
            player_set_aside(world, player);
        }
    }
}

static void surge(World *world, int seat, Events *events)
{
    Player *player = &world->players[seat];
    bool has_grown = false;
    for (int stat = STAT_BALLOONS; stat <= STAT_RANGE; stat++) {
        if (player->stats[stat] < player_character(world, player)->cap[stat]) {
            player->stats[stat]++;
            has_grown = true;
        }
    }
    if (has_grown) {
        /* It has no cell, which would give away someone in a bush. */
        events_add(events, EVENT_POWER_SURGED, seat, NO_CELL, 0);
    }
}

void showdown_advance(World *world, Events *events)
{
    if (!showdown_has_started(world)) {
        return;
    }
    if (world->tick == tide_flood_tick(world, 0)) {
        raise_rocks(world, events);
    }
    /* Any sooner, and longer jets would shut in those who are still digging out of a corner. */
    int since = world->tick - tide_flood_tick(world, tide_length(world) / 2);
    for (int seat = 0; seat < world->seat_count; seat++) {
        if (since >= 0 && since % world->rules.tuning.surge_ticks == 0 &&
            world->players[seat].state != PLAYER_OUT) {
            surge(world, seat, events);
        }
    }
}
