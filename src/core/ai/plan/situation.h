/* All that an agent knows: who it is, what it has perceived, and what it makes of that: the
 * terrain, the virtual map, and how far everything is. Plans, tactics and tasks only read it. Each
 * part is worked out again only when it has changed. */
#ifndef SOAK_PLAN_SITUATION_H
#define SOAK_PLAN_SITUATION_H

#include "core/ai/plan/walker.h"
#include "core/ai/sense/perception.h"
#include "core/sim/player.h"
#include "core/sim/water.h"

typedef struct {
    int seat;
    SeatMask team;
    const Traits *traits;
    Perception perception;

    int now;
    Cell cell;
    Walker walker;
    Terrain terrain;
    VirtualMap map;
    CellSet routable;          /* what it could get to, given time to break crates */
    CellSet doomed;            /* what the tide takes too soon to be worth going to */
    CellSet walkable;          /* what it can enter right now */
    uint8_t steps[CELL_COUNT]; /* through those cells and pipes, or UNREACHABLE */
    Cell last_pipe;            /* that it came out of */
    int shuns_pipe_until;      /* till then it goes back in only to escape */
    int revision;              /* goes up whenever the virtual map is rebuilt */
    uint64_t balloons_seen;    /* a digest, to tell when to rebuild it */
} Situation;

void situation_start(Situation *situation, const World *world, int seat, SeatMask bot_allies,
                     const Traits *traits);
/* Call once a tick, after perception_look. */
void situation_update(Situation *situation);

/* The tick at which it could be at a cell, water aside; NEVER or later if crates or balloons are in
 * the way. */
int situation_arrival(const Situation *situation, Cell cell);
/* The first step of a shortest walk to a cell; its own cell if there is none. */
Cell situation_step_towards(const Situation *situation, Cell goal);
/* Whether a free enemy is no more than that many cells away, walls aside. */
bool situation_has_enemy_within(const Situation *situation, int cells);

/* The world as the agent has noticed it, which lags by its reaction time. */
static inline const World *situation_world(const Situation *situation)
{
    return &situation->perception.noticed;
}

static inline const Player *situation_player(const Situation *situation, int seat)
{
    return &situation_world(situation)->players[seat];
}

static inline const Player *situation_self(const Situation *situation)
{
    return situation_player(situation, situation->seat);
}

static inline bool situation_is_free_enemy(const Situation *situation, int seat)
{
    return !seat_in(situation->team, seat) &&
           situation_player(situation, seat)->state == PLAYER_FREE;
}

/* An enemy in a bubble who holds a needle, and so can come out whenever it suits them. */
static inline bool situation_is_shamming(const Situation *situation, int seat)
{
    const Player *player = situation_player(situation, seat);
    return !seat_in(situation->team, seat) && player->state == PLAYER_TRAPPED &&
           player->held == ITEM_NEEDLE;
}

/* A teammate whom no agent plays, and who so hears nothing of its plans. */
static inline bool situation_is_person_on_team(const Situation *situation, int seat)
{
    return seat_in(situation->team, seat) && !seat_in(situation->perception.bot_allies, seat);
}

/* Whether it stands in water, or in a coming blast. */
static inline bool situation_in_danger(const Situation *situation)
{
    return virtual_map_threatens(&situation->map, situation->cell);
}

/* Until the time limit; less than 0 in overtime. */
static inline int situation_ticks_left(const Situation *situation)
{
    return world_time_limit(situation_world(situation)) - situation->now;
}

/* Whether the limit is so near that more power would come too late. */
static inline bool situation_is_closing(const Situation *situation)
{
    return situation_ticks_left(situation) <= 15 * TICKS_PER_SECOND;
}

/* The cells that its balloon would wet from there. */
static inline CellSet situation_reach_from(const Situation *situation, Cell cell)
{
    const World *world = situation_world(situation);
    return water_reach(world, cell, player_stat(world, situation_self(situation), STAT_RANGE));
}

#endif
