/* Choices that must not favour a seat or a side of the board. Each takes the nearest candidate,
 * and settles a tie with the world's generator. */
#ifndef SOAK_SIM_FAIRNESS_H
#define SOAK_SIM_FAIRNESS_H

#include "core/sim/world.h"

#include <limits.h>

/* The nearest candidate so far. */
typedef struct {
    int choice;
    int distance;
    int ties;
} Nearest;

#define NEAREST_OF_NONE(choice) ((Nearest){choice, INT_MAX, 0})

typedef bool CellTest(const World *world, Cell cell);

/* The corner that draws count cells from, so that a mirrored world draws the mirrored cell. */
static inline int fair_corner(const World *world)
{
    return rules_are_symmetric(&world->rules) ? world->tide_corner : 0;
}

void fair_consider(World *world, Nearest *nearest, int candidate, int distance);
/* Of one or more rivals, the one nearest to a point. */
int fair_nearest_seat(World *world, SeatMask rivals, int x, int y);
/* `claims` holds the cell that each seat wants, or NO_CELL. Clears every claim that loses. */
void fair_settle_claims(World *world, Cell claims[MAX_SEATS]);
/* The nearest cell that passes the test, or NO_CELL. With `near` as NO_CELL, any such cell. */
Cell fair_find_cell(World *world, Cell near, CellTest *test);
/* The way that a player who appears on the cell faces: towards the middle of the board. */
Direction fair_facing(const World *world, Cell cell);

#endif
