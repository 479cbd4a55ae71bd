#include "core/sim/fairness.h"

void fair_consider(World *world, Nearest *nearest, int candidate, int distance)
{
    if (distance < nearest->distance) {
        *nearest = (Nearest){candidate, distance, 1};
    } else if (distance == nearest->distance && rng_below(&world->rng, ++nearest->ties) == 0) {
        nearest->choice = candidate;
    }
}

int fair_nearest_seat(World *world, SeatMask rivals, int x, int y)
{
    Nearest nearest = NEAREST_OF_NONE(0);
    for (int seat = 0; seat < world->seat_count; seat++) {
        if (seat_in(rivals, seat)) {
            int dx = world->players[seat].x - x;
            int dy = world->players[seat].y - y;
            fair_consider(world, &nearest, seat, dx * dx + dy * dy);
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
    Nearest nearest = NEAREST_OF_NONE(NO_CELL);
    BoardOrder order = board_order_from(fair_corner(world), world->width, world->height);
    for (int line = 0; line < order.lines; line++) {
        for (int along = 0; along < order.length; along++) {
            Cell cell = board_order_cell(order, along, line);
            if (test(world, cell)) {
                int distance = near == NO_CELL ? 0 : cell_distance(near, cell);
                fair_consider(world, &nearest, cell, distance);
            }
        }
    }
    return nearest.choice;
}

Direction fair_facing(const World *world, Cell cell)
{
    if (!rules_are_symmetric(&world->rules)) {
        return DIR_DOWN;
    }
    /* In half cells. The round's corner settles a diagonal, and the very middle. */
    int corner = world->tide_corner;
    int right = world->width - 1 - 2 * cell_x(cell);
    int down = world->height - 1 - 2 * cell_y(cell);
    int lead = int_abs(right) - int_abs(down);
    if (lead > 0 || (lead == 0 && (corner & CORNER_COLUMN_FIRST))) {
        return right < 0 || (right == 0 && (corner & CORNER_RIGHT)) ? DIR_LEFT : DIR_RIGHT;
    }
    return down < 0 || (down == 0 && (corner & CORNER_BOTTOM)) ? DIR_UP : DIR_DOWN;
}
