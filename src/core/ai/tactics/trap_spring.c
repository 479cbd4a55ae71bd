/* Carrying out the trap that trap_plan chose. See trap.h. */
#include "core/ai/bots/agent.h"
#include "core/ai/plan/drop_check.h"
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

void trap_give_up(Agent *agent)
{
    agent->trap.kind = TRAP_NONE;
    agent->trap_rests_until = agent->situation.now + GIVE_UP_TICKS;
}

/* The step to take if the balloon were already down in that view of the world, or NO_CELL. */
static Cell step_after_drop(const Agent *agent, const World *view, Cell wish, VirtualMap *after)
{
    if (!world_is_open(view, agent->situation.cell)) {
        return NO_CELL;
    }
    Survival table;
    virtual_map_build_with_drop(after, view, agent->seat, agent->situation.cell);
    trap_foresee(agent, agent->trap.kind, &after->forecast, OUTLOOK_PLAIN, &table);
    return caution_pick_step(agent, &table, wish);
}

Intent trap_spring(Agent *agent)
{
    const Situation *situation = &agent->situation;
    Trap *trap = &agent->trap;
    int watch_from = situation->map.wet_at[trap->first] -
                     SNIPE_WATCH_STEPS * walker_step_ticks(&situation->walker);
    if (situation->cell != trap->first ||
        (trap->kind == TRAP_SNIPE && situation->now < watch_from)) {
        return (Intent){.step = step_towards(situation, trap->first), .is_bold = true};
    }

    /* From here on the agent moves as if the balloon were down, but holds it to the cell's edge. */
    VirtualMap after;
    Cell wish = trap->second != NO_CELL ? step_towards(situation, trap->second) : situation->cell;
    Cell step = step_after_drop(agent, agent_world(agent), wish, &after);
    if (step == NO_CELL) {
        trap_give_up(agent);
        return agent_wait(agent);
    }
    bool waits_for_edge = trap->kind == TRAP_SNIPE || (trap->second != NO_CELL && step == wish);
    if (waits_for_edge && !leaves_cell(agent, step)) {
        agent->next_plan_at = situation->now + 2 * (step != situation->cell);
        return (Intent){.step = step, .is_checked = true};
    }
    const World *board = &agent->perception.board;
    if (step_after_drop(agent, board, step, &after) != step ||
        !drop_spares_teammates(&after, board, &situation->terrain, agent->seat)) {
        trap_give_up(agent);
        return agent_wait(agent);
    }
    agent->dash.length = 0;
    trap->kind = TRAP_NONE;
    return (Intent){.step = step, .drop = true, .is_checked = true};
}
