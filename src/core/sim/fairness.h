/* Choices that must not favour a seat or a side of the board. Each takes the nearest candidate,
 * and settles a tie with the world's generator. */
#ifndef SOAK_SIM_FAIRNESS_H
#define SOAK_SIM_FAIRNESS_H

#include "core/sim/world.h"

typedef bool CellTest(const World *world, Cell cell);

/* Of one or more rivals, the one nearest to a point. */
int fair_nearest_seat(World *world, SeatMask rivals, int x, int y);
/* `claims` holds the cell that each seat wants, or NO_CELL. Clears every claim that loses. */
void fair_settle_claims(World *world, Cell claims[MAX_SEATS]);
/* The nearest cell that passes the test, or NO_CELL. With `near` as NO_CELL, any such cell. */
Cell fair_find_cell(World *world, Cell near, CellTest *test);

#endif
