#include "core/sim/fairness.h"

#include <limits.h>

typedef struct {
    int choice;
    int distance;
    int ties;
} Nearest;

static void consider(World *world, Nearest *nearest, int candidate, int distance)
{
    if (distance < nearest->distance) {
        *nearest = (Nearest){candidate, distance, 1};
    } else if (distance == nearest->distance && rng_below(&world->rng, ++nearest->ties) == 0) {
        nearest->choice = candidate;
    }
}

int fair_nearest_seat(World *world, SeatMask rivals, int x, int y)
{
    Nearest nearest = {0, INT_MAX, 0};
    for (int seat = 0; seat < world->seat_count; seat++) {
        if (seat_in(rivals, seat)) {
            int dx = world->players[seat].x - x;
            int dy = world->players[seat].y - y;
            consider(world, &nearest, seat, dx * dx + dy * dy);
        }
    }
    return nearest.choice;
}

void fair_settle_claims(World *world, Cell claims[MAX_SEATS])
{
    for (int first = 0; first < world->seat_count; first++) {
        Cell cell = claims[first];
        if (cell == NO_CELL) {
            continue;
        }
        SeatMask rivals = 0;
        for (int seat = first; seat < world->seat_count; seat++) {
            if (claims[seat] == cell) {
                rivals |= seat_bit(seat);
                claims[seat] = NO_CELL;
            }
        }
        claims[fair_nearest_seat(world, rivals, cell_centre_x(cell), cell_centre_y(cell))] = cell;
    }
}

Cell fair_find_cell(World *world, Cell near, CellTest *test)
{
    Nearest nearest = {NO_CELL, INT_MAX, 0};
    for (int y = 0; y < world->height; y++) {
        for (int x = 0; x < world->width; x++) {
            Cell cell = cell_at(x, y);
            if (test(world, cell)) {
                consider(world, &nearest, cell, near == NO_CELL ? 0 : cell_distance(near, cell));
            }
        }
    }
    return nearest.choice;
}
