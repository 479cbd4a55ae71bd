/* Balloons from the drop until the burst: resting, sliding from a kick, riding a conveyor, or in
 * the air after a throw. Bursting is in water.h. */
#ifndef SOAK_SIM_BALLOON_H
#define SOAK_SIM_BALLOON_H

#include "core/sim/world.h"

/* The index of the balloon on the ground there, or -1. */
int balloon_find(const World *world, Cell cell);
/* The cell must be open. `fuse` is the ticks until it bursts. */
Balloon *balloon_add(World *world, Cell cell, int owner, int range, int fuse);
/* The last balloon takes its index. */
void balloon_remove(World *world, int index);

/* False if something is in its way. */
bool balloon_kick(World *world, Balloon *balloon, int seat, Direction dir);
/* Over the edge of the board it comes in again at the other side. */
void balloon_throw(World *world, Balloon *balloon, int seat, Direction dir);

/* A new one, from the rim: it comes in over `edge`, and its fuse runs as it flies. */
void balloon_lob(World *world, int seat, Cell edge, Cell target, Direction dir);

/* Whether this is a lob's first flight: it set off with its whole fuse, and a bounce has less. */
static inline bool balloon_is_from_rim(const Balloon *balloon)
{
    return balloon->is_lobbed && balloon->burst_at - balloon->moved_at == FUSE_TICKS;
}

/* How long it is in the air, from `moved_at`. */
static inline int balloon_flight_ticks(const World *world, const Balloon *balloon)
{
    const Tuning *tuning = &world->rules.tuning;
    return balloon_is_from_rim(balloon) ? tuning->lob_flight_ticks : tuning->throw_ticks;
}

/* Whether the balloon is moving, or a conveyor is about to move it. */
static inline bool balloon_is_restless(const World *world, const Balloon *balloon)
{
    return balloon->motion != BALLOON_RESTING ||
           tile_belt_direction(world->tiles[balloon->cell]) != DIR_NONE;
}

/* Where to draw it, in units. In flight this is the point on the ground below it. */
void balloon_position(const World *world, const Balloon *balloon, int *x, int *y);

/* The drop phase: `droppers` pressed drop, and a curse may press it for others. */
void balloons_drop(World *world, SeatMask droppers, Events *events);
void balloons_move(World *world, Events *events);

#endif
