#include "core/ai/bots/mind.h"

#include "core/ai/plan/drop_check.h"
#include "core/sim/player.h"

#include <string.h>

static void read_route(Mind *mind, const Path *path, int cost)
{
    mind->route_length = path->length;
    mind->route_cost = cost;
    memcpy(mind->route, path->cells, (size_t)path->length);
}

static void read_dangers(Mind *mind, const Perception *perception, const Situation *situation)
{
    mind->crate_cost = CRATE_COST;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        mind->wet_in[cell] = virtual_map_threatens(&situation->map, cell)
                                 ? int_max(situation->map.wet_at[cell] - situation->now, 0)
                                 : MIND_DRY;
    }
    Escape escape;
    escape_find_all(&escape, &situation->map, &situation->walker, ESCAPE_MARGIN);
    if (escape.kind == REFUGE_NONE) {
        escape_find_all(&escape, &situation->map, &situation->walker, 0);
    }
    mind->safe = escape.safe;
    mind->semi_safe = escape.semi_safe;
    mind->refuge = escape.kind == REFUGE_NONE ? NO_CELL : escape.cell;
    DropCheck check;
    mind->may_drop = drop_check(&check, &perception->board, &situation->terrain, perception->seat,
                                &situation->walker);
}

static MindTask read_task(const Agent *agent, const Task *task)
{
    MindTask shown = {.name = task_type(task->kind)->name,
                      .priority = task->priority,
                      .has_route = task->priority != PRIORITY_NO_ROUTE,
                      .seat = NO_SEAT,
                      .item = task->item};
    if (task->kind == TASK_FETCH) {
        shown.cell = task->target;
    } else if (task->kind == TASK_FORAGE) {
        shown.cell = agent->forage.spot;
    } else if (task->kind != TASK_ESCAPE) {
        shown.seat = task->target;
        shown.cell = player_cell(agent_player(agent, task->target));
    }
    return shown;
}

void mind_read(Mind *mind, const Agent *agent)
{
    memset(mind, 0, sizeof *mind);
    mind->task_count = int_min(agent->queue.count, MIND_MAX_TASKS);
    for (int i = 0; i < mind->task_count; i++) {
        mind->tasks[i] = read_task(agent, &agent->queue.tasks[i]);
    }
    read_dangers(mind, &agent->perception, &agent->situation);
    const Path *dash = &agent->dash;
    if (agent->queue.tasks[0].priority == PRIORITY_DANGER) {
        read_route(mind, dash, dash->length * FLOOR_COST);
        mind->refuge = dash->length > 0 ? dash->cells[dash->length - 1] : mind->refuge;
    } else if (agent->journey.from == agent->situation.cell) {
        read_route(mind, &agent->journey.route.path, agent->journey.route.cost);
    }
}

void mind_explain(Mind *mind, const World *world, int seat, Cell goal)
{
    Perception perception;
    Situation situation = {0};
    memset(mind, 0, sizeof *mind);
    perception_start(&perception, world, seat, seat_bit(seat), 0);
    situation_update(&situation, &perception, traits_of(LEVEL_NORMAL));
    read_dangers(mind, &perception, &situation);
    Route route;
    RouteBoard board = {&situation.terrain, situation.map.forecast.balloons, CELLSET_EMPTY};
    if (goal != NO_CELL && route_find(&route, &board, &situation.walker, goal)) {
        read_route(mind, &route.path, route.cost);
    }
}
