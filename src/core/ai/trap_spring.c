/* Carrying out the trap that trap_plan chose. See trap.h. */
#include "core/ai/agent.h"
#include "core/ai/drop_check.h"
#include "core/sim/movement.h"
#include "core/sim/player.h"

enum { GIVE_UP_TICKS = 10, SNIPE_WATCH_STEPS = 4 };

static Cell step_towards(const Situation *situation, Cell goal)
{
    Cell cell = goal;
    while (situation->steps[cell] > 1 && situation->steps[cell] != UNREACHABLE) {
        Cell nearer = cell;
        FOR_EACH_DIRECTION (dir) {
            Cell next = cell_step(cell, dir);
            nearer = situation->steps[next] < situation->steps[nearer] ? next : nearer;
        }
        cell = nearer;
    }
    return situation->steps[cell] == 1 ? cell : situation->cell;
}

static bool leaves_cell(const Agent *agent, Cell step)
{
    const World *world = agent_world(agent);
    Player self = *agent_self(agent);
    (void)movement_advance(world, &self, walker_steer(world, &self, step),
                           player_speed(world, &self));
    return player_cell(&self) != agent->situation.cell;
}

static Intent give_up(Agent *agent)
{
    agent->trap.kind = TRAP_NONE;
    agent->next_plan_at = agent->situation.now + GIVE_UP_TICKS;
    return agent_wait(agent);
}

Intent trap_spring(Agent *agent)
{
    const Situation *situation = &agent->situation;
    const World *board = &agent->eyes.board;
    Trap *trap = &agent->trap;
    if (situation->cell != trap->first) {
        return (Intent){.step = step_towards(situation, trap->first), .is_bold = true};
    }
    int watch_from = situation->map.wet_at[trap->first] -
                     SNIPE_WATCH_STEPS * walker_step_ticks(&situation->walker);
    if (trap->kind == TRAP_SNIPE && situation->now < watch_from) {
        return (Intent){.step = situation->cell, .is_bold = true};
    }
    if (!world_is_open(board, situation->cell)) {
        return give_up(agent);
    }

    /* From here on the agent moves as if the balloon were already down. */
    VirtualMap after;
    Survival table;
    virtual_map_build_with_drop(&after, board, agent->seat, situation->cell);
    trap_foresee(agent, trap->kind, &after.forecast, OUTLOOK_PLAIN, &table);
    Cell wish = trap->second != NO_CELL ? step_towards(situation, trap->second) : situation->cell;
    Cell step = caution_pick_step(agent, &table, wish);
    if (step == NO_CELL) {
        return give_up(agent);
    }
    bool waits_for_edge = trap->kind == TRAP_SNIPE || (trap->second != NO_CELL && step == wish);
    if (waits_for_edge && !leaves_cell(agent, step)) {
        agent->next_plan_at = situation->now + 2 * (step != situation->cell);
        return (Intent){.step = step, .is_checked = true};
    }
    if (!drop_spares_teammates(&after, board, &situation->terrain, agent->seat)) {
        return give_up(agent);
    }
    agent->dash.length = 0;
    trap->kind = TRAP_NONE;
    return (Intent){.step = step, .drop = true, .is_checked = true};
}
