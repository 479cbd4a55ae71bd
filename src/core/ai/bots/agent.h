/* A goal-driven bot. Every tick it looks at the world, ranks its tasks, runs the best one, and
 * turns what that task wants into the same Input that a person gives. */
#ifndef SOAK_BOTS_AGENT_H
#define SOAK_BOTS_AGENT_H

#include "core/ai/plan/route.h"
#include "core/ai/plan/situation.h"
#include "core/ai/tactics/caution.h"
#include "core/ai/tactics/threats.h"
#include "core/ai/tactics/trap.h"
#include "core/ai/tasks/task_queue.h"
#include "core/sim/player.h"
#include "core/sim/water.h"

/* The route to the running task's goal, kept until something that it depends on changes. */
typedef struct {
    Route route;
    Cell from, goal;
    int revision;
    CellSet shunned;
    int shunned_until;
    Cell dig_spot; /* where to drop for a crate that cannot be broken from next to it */
    Cell dig_crate;
} Journey;

/* What shows that the agent is getting nowhere, and what it does about it. */
typedef struct {
    int gained_at; /* the last drop or pickup, or the last time that its goal came nearer */
    int dropped_at;
    int nearest_cost; /* of the route, since then */
    Cell haunts[2];   /* the last two cells that it has been in */
    int haunted_since;
    Cell stroll; /* a cell to walk to for a change of scene, or NO_CELL */
    int stroll_until;
} Restlessness;

typedef struct {
    Cell spot; /* where it means to drop next, or NO_CELL */
    int revision;
    CellSet refused; /* spots that lately failed the drop check */
} Forage;

struct Agent {
    int seat;
    SeatMask team;
    const Traits *traits;
    Rng rng;
    Perception perception;
    Mailbox mailbox;
    TaskQueue queue;
    Situation situation;

    Task goal; /* the last task to run, other than Escape */
    Journey journey;
    Path dash;        /* a checked way through coming blasts, which Escape keeps to */
    Cell second_drop; /* on the dash: where to drop again */
    Forage forage;
    Restlessness restlessness;
    int next_check_at; /* a refused drop is not checked again at once */
    int next_attack_at;
    int next_trick_at;
    int paused_until;
    int turned_back_at;
    Trap trap;
    int next_plan_at;
    int planned_revision;
    int trap_rests_until;
    Threats threats;
    Caution caution;
};

/* `bot_allies` are the seats of its team that agents play, its own included. */
void agent_start(Agent *agent, const World *world, int seat, Level level, SeatMask bot_allies,
                 uint64_t seed);
/* Acts on a message at once: for briefings, and for what teammates call out. */
void agent_tell(Agent *agent, Message message);
/* Passes on news of tick `now`, which the agent takes in after its reaction time. */
void agent_post(Agent *agent, Message message, int now);
/* Call agent_look and then agent_decide, once a tick. */
void agent_look(Agent *agent, const World *world);
Input agent_decide(Agent *agent);

static inline const World *agent_world(const Agent *agent)
{
    return &agent->perception.noticed;
}

static inline const Player *agent_player(const Agent *agent, int seat)
{
    return &agent->perception.noticed.players[seat];
}

static inline const Player *agent_self(const Agent *agent)
{
    return agent_player(agent, agent->seat);
}

static inline bool agent_faces_free_enemy(const Agent *agent, int seat)
{
    return !seat_in(agent->team, seat) && agent_player(agent, seat)->state == PLAYER_FREE;
}

/* The cells that its balloon would wet from there. */
static inline CellSet agent_reach_from(const Agent *agent, Cell cell)
{
    const World *world = agent_world(agent);
    return water_reach(world, cell, player_stat(world, agent_self(agent), STAT_RANGE));
}

static inline Intent agent_wait(const Agent *agent)
{
    return (Intent){.step = agent->situation.cell};
}

#endif
