#include "core/match/stall_watch.h"

#include "core/sim/player.h"

static int count_open_neighbours(const World *world, Cell cell, Cell *last)
{
    int count = 0;
    FOR_EACH_DIRECTION (dir) {
        if (world_is_open(world, cell_step(cell, dir))) {
            *last = cell_step(cell, dir);
            count++;
        }
    }
    return count;
}

static bool is_walled_in(const World *world, Cell cell)
{
    Cell next = NO_CELL;
    int exits = count_open_neighbours(world, cell, &next);
    return exits == 0 || (exits == 1 && count_open_neighbours(world, next, &next) <=
                                            (world_is_open(world, cell) ? 1 : 0));
}

static void note_cell(SeatWatch *watch, Cell cell)
{
    if (cell != watch->haunts[0]) {
        watch->stay_ticks = cell == watch->haunts[1] ? watch->stay_ticks : watch->ticks_in_cell;
        watch->ticks_in_cell = 0;
        watch->haunts[1] = watch->haunts[0];
        watch->haunts[0] = cell;
    }
    if (!cellset_has(&watch->trodden, cell)) {
        cellset_add(&watch->trodden, cell);
        watch->pace_ticks = 0;
    }
}

SeatMask stall_watch_tick(StallWatch *watch, const World *world, const Events *events)
{
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        if (event->type == EVENT_BALLOON_DROPPED || event->type == EVENT_ITEM_TAKEN ||
            event->type == EVENT_PEARL_TAKEN) {
            watch->seats[event->seat].trodden = CELLSET_EMPTY;
        }
    }
    SeatMask stalled = 0;
    for (int seat = 0; seat < world->seat_count; seat++) {
        SeatWatch *seen = &watch->seats[seat];
        const Player *player = &world->players[seat];
        if (player->state != PLAYER_FREE) {
            *seen = (SeatWatch){0};
            continue;
        }
        note_cell(seen, player_cell(player));
        if (!is_walled_in(world, seen->haunts[0])) {
            seen->ticks_in_cell++;
            seen->stay_ticks++;
            seen->pace_ticks++;
            if (seen->stay_ticks == STALL_STAY_TICKS || seen->pace_ticks == STALL_PACE_TICKS) {
                stalled |= seat_bit(seat);
            }
        }
    }
    return stalled;
}
