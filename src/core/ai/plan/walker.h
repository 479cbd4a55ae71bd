/* How long a walk takes, and which key makes it. Plans go from the middle of one cell to the middle
 * of the next, and a player is in the cell that holds their centre: while that one is dry, so is at
 * least one foot. */
#ifndef SOAK_PLAN_WALKER_H
#define SOAK_PLAN_WALKER_H

#include "core/ai/plan/terrain.h"
#include "core/ai/plan/virtual_map.h"

/* A player, as far as planning a walk cares. */
typedef struct {
    int x, y;
    int tick;       /* when they are there */
    int speed;      /* the least that they can count on, in units a tick */
    int belt_speed; /* the same against a conveyor */
    int top_speed;  /* more than `speed` while a star is about to end */
    CellSet open;   /* what they can enter, balloons aside */
    CellSet belts;
    Pipes pipes;
    /* On ice, the ticks that it loses by leaving `ice_cell` each way. Past the middle there is no
     * way but on. */
    Cell ice_cell;
    uint8_t delays[DIR_COUNT];
    Cell bound_for;   /* the next cell, if it can no longer stop short of it; else NO_CELL */
    Direction facing; /* wins ties, which favours no side of the board and saves a turn */
    int corner;       /* other ties go by the board's order, as read from here: see corner.h */
} Walker;

/* The cells to enter, in order. A pipe is there twice: the way in, and then the way out. */
typedef struct {
    int length;
    uint8_t cells[CELL_COUNT];
} Path;

Walker walker_of(const World *world, const Terrain *terrain, const Player *player);

static inline Cell walker_cell(const Walker *walker)
{
    return cell_under(walker->x, walker->y);
}

/* Where a cell comes in the walker's order, from 0 to CELL_COUNT - 1. Given that, it gives the cell
 * back. */
static inline int walker_rank(const Walker *walker, Cell cell)
{
    return cell ^ (walker->corner & CORNER_RIGHT ? GRID_STRIDE - 1 : 0) ^
           (walker->corner & CORNER_BOTTOM ? CELL_COUNT - GRID_STRIDE : 0);
}

/* The nth of the four directions, round from the one that the walker faces: clockwise, or the other
 * way from a corner that is one mirror away from the top left. */
static inline Direction walker_direction(const Walker *walker, int nth)
{
    bool is_mirrored = walker->corner == CORNER_RIGHT || walker->corner == CORNER_BOTTOM;
    return (Direction)(DIR_UP + ((int)walker->facing - DIR_UP + (is_mirrored ? 4 - nth : nth)) % 4);
}

/* Ticks from the middle of one cell to the middle of the next. */
static inline int walker_step_ticks(const Walker *walker)
{
    return int_divide_up(CELL_UNITS, walker->speed);
}

/* One step into a neighbouring cell, in ticks of the round. */
typedef struct {
    int earliest_entry;
    int latest_entry;
    int arrival; /* at the middle, or at the far end of a pipe */
} StepTimes;

StepTimes walker_time_step(const Walker *walker, Cell next);

/* Walks the path, and says whether every cell is open, and left `margin` ticks before water comes.
 * With `intervals` a cell may also be crossed after or between its bursts. */
bool walker_follow(Walker *walker, const Path *path, const VirtualMap *map, int margin,
                   bool intervals);
/* The key to hold to reach `target`: the player's own cell, or one next to it. */
Direction walker_steer(const World *world, const Player *player, Cell target);

/* Fills in a path by following `came_from` back from `end` to `start`. */
void path_trace(Path *path, const Pipes *pipes, const uint8_t came_from[CELL_COUNT], Cell start,
                Cell end);
/* Drops the cells up to and including `reached`, if it is the next one. */
void path_advance(Path *path, Cell reached);
/* False if it does not fit. */
bool path_append(Path *path, const Path *more);

#endif
