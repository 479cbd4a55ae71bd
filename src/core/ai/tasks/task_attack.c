/* Attack(enemy): go to them, and drop when the water would cover both of their feet. */
#include "core/ai/plan/travel.h"
#include "core/ai/tactics/teamwork.h"
#include "core/sim/player.h"
#include "core/sim/water.h"

enum { CAPTAIN_BONUS = 8, CLOSE_STEPS = 2 };

static int attack_priority(Agent *agent, const Task *task)
{
    const Player *enemy = agent_player(agent, task->target);
    Cell cell = player_cell(enemy);
    if (agent->trap.kind != TRAP_NONE && agent->trap.victim == task->target) {
        return PRIORITY_TRAP;
    }
    if (!cellset_has(&agent->situation.routable, cell)) {
        return PRIORITY_NO_ROUTE;
    }
    if (enemy->state != PLAYER_FREE || cellset_has(&agent->situation.doomed, cell)) {
        return PRIORITY_NO_USE;
    }
    return PRIORITY_ATTACK - cell_distance(agent->situation.cell, cell) +
           (enemy->is_captain ? CAPTAIN_BONUS : 0) - teamwork_attack_penalty(agent, task->target);
}

/* One who straddles two columns needs a balloon in each. Side by side they burst together. */
static bool try_pair(Agent *agent, Cell dry_foot, Intent *intent)
{
    const World *board = &agent->perception.board;
    Cell beside = cell_at(cell_x(dry_foot), cell_y(agent->situation.cell));
    if (cell_distance(beside, agent->situation.cell) != 1 ||
        !cellset_has(&agent->situation.walkable, beside) ||
        player_balloons_left(board, agent->seat) < 2) {
        return false;
    }
    CellSet reach = agent_reach_from(agent, beside);
    if (!cellset_has(&reach, dry_foot) || !travel_try_drop(agent, intent)) {
        return false;
    }
    VirtualMap map;
    virtual_map_build_with_drop(&map, board, agent->seat, agent->situation.cell);
    if (travel_try_dash(agent, &map, &(Path){1, {(uint8_t)beside}})) {
        agent->second_drop = intent->step = beside;
    }
    return true;
}

static bool try_to_soak(Agent *agent, const Player *enemy, Intent *intent)
{
    Cell left = player_foot(enemy, -1);
    Cell right = player_foot(enemy, 1);
    Cell cell = agent->situation.cell;
    if (cell_y(left) != cell_y(cell) && cell_x(left) != cell_x(cell) &&
        cell_x(right) != cell_x(cell)) {
        return false;
    }
    /* A conveyor takes a balloon away from anyone but a fellow passenger. */
    const CellSet *belts = &agent->situation.terrain.belts;
    if (cellset_has(belts, cell) && !cellset_has(belts, player_cell(enemy))) {
        return false;
    }
    CellSet reach = agent_reach_from(agent, cell);
    bool wets_left = cellset_has(&reach, left);
    if (wets_left != cellset_has(&reach, right)) {
        return try_pair(agent, wets_left ? right : left, intent);
    }
    return wets_left && travel_try_drop(agent, intent);
}

static Intent attack_run(Agent *agent, const Task *task)
{
    const Player *enemy = agent_player(agent, task->target);
    int now = agent->situation.now;
    if (task->priority >= PRIORITY_TRAP) {
        return trap_spring(agent);
    }
    Intent intent = agent_wait(agent);
    if (enemy->state == PLAYER_FREE && now >= agent->next_attack_at &&
        try_to_soak(agent, enemy, &intent)) {
        agent->next_attack_at = now + agent->traits->attack_rest_ticks;
        return intent;
    }
    bool is_reloading = player_balloons_left(agent_world(agent), agent->seat) == 0 &&
                        agent->situation.steps[player_cell(enemy)] <= CLOSE_STEPS;
    if (is_reloading || cellset_has(&agent->situation.doomed, player_cell(enemy))) {
        return intent;
    }
    return travel_to(agent, player_cell(enemy), TRAVEL_TO_STAY);
}

const TaskType TASK_TYPE_ATTACK = {"attack", attack_priority, attack_run};
