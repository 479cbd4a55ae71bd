/* Attack(enemy): go to them, and drop when the water would cover both of their feet. */
#include "core/ai/tasks/task.h"
#include "core/sim/player.h"

enum { CAPTAIN_BONUS = 8, CLOSE_STEPS = 2 };

static int attack_priority(const TaskContext *context, const Task *task)
{
    const Situation *situation = context->situation;
    const Hooks *hooks = context->hooks;
    const Player *enemy = situation_player(situation, task->target);
    Cell cell = player_cell(enemy);
    if (hooks->has_trap_for && hooks->has_trap_for(hooks->tactics, task->target)) {
        return PRIORITY_TRAP;
    }
    if (!cellset_has(&situation->routable, cell)) {
        return PRIORITY_NO_ROUTE;
    }
    if (enemy->state != PLAYER_FREE || cellset_has(&situation->doomed, cell)) {
        return PRIORITY_NO_USE;
    }
    int penalty = hooks->attack_penalty ? hooks->attack_penalty(situation, task->target) : 0;
    return PRIORITY_ATTACK - cell_distance(situation->cell, cell) +
           (enemy->is_captain ? CAPTAIN_BONUS : 0) - penalty;
}

/* One who straddles two columns needs a balloon in each. Side by side they burst together. */
static bool try_pair(const TaskContext *context, Cell dry_foot, Intent *intent)
{
    const Situation *situation = context->situation;
    const World *board = &situation->perception.board;
    Cell beside = cell_at(cell_x(dry_foot), cell_y(situation->cell));
    if (cell_distance(beside, situation->cell) != 1 || !cellset_has(&situation->walkable, beside) ||
        player_balloons_left(board, situation->seat) < 2) {
        return false;
    }
    CellSet reach = situation_reach_from(situation, beside);
    if (!cellset_has(&reach, dry_foot) || !task_try_drop(context, intent)) {
        return false;
    }
    VirtualMap map;
    virtual_map_build_with_drop(&map, board, situation->seat, situation->cell);
    if (escape_plan_try_crossing(context->escape_plan, situation, &map,
                                 &(Path){1, {(uint8_t)beside}})) {
        context->escape_plan->second_drop = intent->step = beside;
    }
    return true;
}

static bool try_to_soak(const TaskContext *context, const Player *enemy, Intent *intent)
{
    const Situation *situation = context->situation;
    Cell left = player_foot(situation_world(situation), enemy, -1);
    Cell right = player_foot(situation_world(situation), enemy, 1);
    Cell cell = situation->cell;
    if (cell_y(left) != cell_y(cell) && cell_x(left) != cell_x(cell) &&
        cell_x(right) != cell_x(cell)) {
        return false;
    }
    /* A conveyor takes a balloon away from anyone but a fellow passenger. */
    const CellSet *belts = &situation->terrain.belts;
    if (cellset_has(belts, cell) && !cellset_has(belts, player_cell(enemy))) {
        return false;
    }
    CellSet reach = situation_reach_from(situation, cell);
    bool wets_left = cellset_has(&reach, left);
    if (wets_left != cellset_has(&reach, right)) {
        return try_pair(context, wets_left ? right : left, intent);
    }
    return wets_left && task_try_drop(context, intent);
}

static Intent follow_trap(const TaskContext *context)
{
    Intent intent = context->hooks->spring_trap(context->hooks->tactics, context->situation);
    if (intent.drop) {
        escape_plan_abandon(context->escape_plan); /* it was made without this balloon */
    }
    return intent;
}

static Intent attack_run(const TaskContext *context, const Task *task)
{
    const Situation *situation = context->situation;
    const Hooks *hooks = context->hooks;
    const Player *enemy = situation_player(situation, task->target);
    if (task->priority >= PRIORITY_TRAP) {
        return follow_trap(context);
    }
    Intent intent = intent_wait(situation);
    bool aims = !hooks->saves_balloons || !hooks->saves_balloons(situation);
    if (aims && enemy->state == PLAYER_FREE && try_to_soak(context, enemy, &intent)) {
        return intent;
    }
    bool is_reloading = player_balloons_left(situation_world(situation), situation->seat) == 0 &&
                        situation->steps[player_cell(enemy)] <= CLOSE_STEPS;
    bool is_bait = hooks->is_bait && hooks->is_bait(situation, task->target);
    if (is_reloading || is_bait || cellset_has(&situation->doomed, player_cell(enemy))) {
        return intent;
    }
    return task_travel_to(context, player_cell(enemy), TRAVEL_TO_STAY);
}

const TaskType TASK_TYPE_ATTACK = {
    .name = "attack",
    .priority = attack_priority,
    .run = attack_run,
    .targets_seat = true,
};
