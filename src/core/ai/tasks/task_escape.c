/* Escape: get out of coming blasts, and keep ahead of the tide. */
#include "core/ai/plan/escape.h"
#include "core/ai/plan/travel.h"
#include "core/sim/player.h"
#include "core/sim/water.h"

enum { LAST_STAND_CELLS = 3 };

static bool is_in_danger(const Agent *agent)
{
    return virtual_map_threatens(&agent->situation.map, agent->situation.cell);
}

static Cell island_centre(const World *world)
{
    return cell_at(world->width / 2, world->height / 2);
}

static bool must_leave_the_shore(const Agent *agent)
{
    const Situation *situation = &agent->situation;
    return cellset_has(&situation->doomed, situation->cell) &&
           cellset_has(&situation->routable, island_centre(agent_world(agent)));
}

static int escape_priority(Agent *agent, const Task *task)
{
    (void)task;
    if (is_in_danger(agent)) {
        return PRIORITY_DANGER;
    }
    return must_leave_the_shore(agent) ? PRIORITY_TIDE : PRIORITY_CALM;
}

static bool dash_still_holds(const Agent *agent)
{
    const Path *dash = &agent->dash;
    Walker walker = agent->situation.walker;
    return dash->length > 0 &&
           !virtual_map_threatens(&agent->situation.map, dash->cells[dash->length - 1]) &&
           walker_follow(&walker, dash, &agent->situation.map, 1, agent->traits->knows_intervals);
}

/* Asks for less and less: time to spare, then just enough, then a way over a curse or a peel. */
static void find_refuge(const Agent *agent, Escape *escape)
{
    const Situation *situation = &agent->situation;
    Walker walker = situation->walker;
    escape_find(escape, &situation->map, &walker, ESCAPE_MARGIN);
    if (escape->kind == REFUGE_NONE) {
        escape_find(escape, &situation->map, &walker, 0);
    }
    if (escape->kind == REFUGE_NONE && !cellset_is_empty(situation->terrain.hazards)) {
        walker.open = cellset_or(walker.open, situation->terrain.hazards);
        escape_find(escape, &situation->map, &walker, 0);
    }
}

/* With no way out, an enemy nearby may as well come along. */
static bool makes_last_stand(const Agent *agent)
{
    const World *world = agent_world(agent);
    Cell cell = agent->situation.cell;
    if (!world_is_open(world, cell) || player_balloons_left(world, agent->seat) == 0 ||
        world->tiles[cell] == TILE_SPIKES) {
        return false;
    }
    for (int seat = 0; seat < world->seat_count; seat++) {
        if (agent_faces_free_enemy(agent, seat) &&
            cell_distance(cell, player_cell(agent_player(agent, seat))) <= LAST_STAND_CELLS) {
            return true;
        }
    }
    return false;
}

static Intent escape_run(Agent *agent, const Task *task)
{
    (void)task;
    Intent intent = agent_wait(agent);
    if (!is_in_danger(agent)) {
        return must_leave_the_shore(agent)
                   ? travel_to(agent, island_centre(agent_world(agent)), TRAVEL_TO_STAY)
                   : intent;
    }
    if (agent->second_drop == agent->situation.cell) {
        agent->second_drop = NO_CELL;
        if (travel_try_drop(agent, &intent)) {
            return intent;
        }
    }
    if (!dash_still_holds(agent)) {
        Escape escape;
        find_refuge(agent, &escape);
        agent->dash = escape.path;
        agent->second_drop = NO_CELL;
        intent.drop = escape.kind == REFUGE_NONE && makes_last_stand(agent);
    }
    if (agent->dash.length > 0) {
        intent.step = agent->dash.cells[0];
    }
    return intent;
}

const TaskType TASK_TYPE_ESCAPE = {"escape", escape_priority, escape_run};
