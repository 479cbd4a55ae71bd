#include "core/sim/items/gull.h"

#include "core/sim/fairness.h"
#include "core/sim/items/item.h"

int gull_x(const World *world)
{
    int board = world->width * CELL_UNITS;
    int flown = (board + 2 * CELL_UNITS) * (world->tick - world->gull.arrived_at) /
                    world->rules.tuning.gull_flight_ticks -
                CELL_UNITS;
    return world->gull.heading == DIR_RIGHT ? flown : board - flown;
}

static Cell cell_below(const World *world)
{
    /* Right above an edge, it is over the cell ahead; the division alone says the right one. */
    int inset = world->gull.heading == DIR_LEFT && rules_are_symmetric(&world->rules);
    int column = (gull_x(world) - inset) / CELL_UNITS;
    return cell_at(int_clamp(column, 0, world->width - 1), world->gull.row);
}

static void arrive(World *world, Events *events)
{
    world->gull.arrived_at = (Tick)world->tick;
    int row = rng_below(&world->rng, world->height);
    Direction heading = rng_chance(&world->rng, 50) ? DIR_LEFT : DIR_RIGHT;
    int corner = fair_corner(world);
    world->gull.row = (uint8_t)(corner & CORNER_BOTTOM ? world->height - 1 - row : row);
    world->gull.heading = (uint8_t)(corner & CORNER_RIGHT ? direction_opposite(heading) : heading);
    events_add(events, EVENT_GULL_ARRIVED, NO_SEAT, cell_below(world), world->gull.heading);
}

void gull_fly(World *world, Events *events)
{
    const Tuning *tuning = &world->rules.tuning;
    if (world->gull.arrived_at == 0) {
        if (world->tick % tuning->gull_period_ticks == 0 && items_are_supplied(&world->rules)) {
            arrive(world, events);
        }
        return;
    }
    int flown = world->tick - world->gull.arrived_at;
    int third = tuning->gull_flight_ticks / 3;
    if (flown == third || (flown == 2 * third && rng_chance(&world->rng, 50))) {
        Cell below = cell_below(world);
        Cell landing = fair_find_cell(world, below, item_may_land);
        item_put(world, landing, item_draw(world), below, events);
    } else if (flown >= tuning->gull_flight_ticks) {
        world->gull.arrived_at = 0;
    }
}
