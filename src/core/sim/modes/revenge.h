/* One who is out for good rides round the rim, and lobs one slow balloon at a time, until the tide
 * comes. A direction moves them, `use` changes how far they throw, and `drop` throws.
 *
 * The simulation does not know who is a person. With `revenge=people` it lets every seat ride, and
 * the others are kept from pressing anything: see seat_kind_rides. */
#ifndef SOAK_MODES_REVENGE_H
#define SOAK_MODES_REVENGE_H

#include "core/sim/world.h"

/* Odd, so that on a board with pillars they land on the crossings. */
enum { LOB_NEAREST = 3, LOB_STEP = 2, LOB_FARTHEST = 7 };

/* Where a rider is: a point on the board's edge, in units. */
typedef struct {
    int x, y;
    Cell edge; /* the board's cell next to it */
    Direction inward;
} RimSpot;

/* Player.rim_place counts units clockwise from the top left corner, up to this. */
int rim_length(const World *world);
RimSpot rim_spot(const World *world, int place);
/* The place abreast of a cell, on the side from which `inward` leads to it. */
int rim_place_abreast(const World *world, Cell cell, Direction inward);
/* The key that goes clockwise from there. */
Direction rim_clockwise(RimSpot spot);

bool rider_is_riding(const World *world, int seat);
/* Whether they are riding, and their last balloon has burst. */
bool rider_is_loaded(const World *world, int seat);
/* Where a lob from that place would land: the ground that is nearest to `cells` in from the
 * edge, the farther of two. NO_CELL if the line has none. */
Cell rim_aim(const World *world, int place, int cells);

/* For player_put_out: gives them the place on the rim that is nearest. */
void rider_take_place(World *world, int seat);
void riders_act(World *world, const Input inputs[], Events *events);

#endif
