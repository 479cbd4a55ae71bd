#include "core/ai/plan/travel.h"

#include "core/ai/plan/drop_check.h"
#include "core/ai/tactics/teamwork.h"
#include "core/sim/player.h"
#include "core/sim/water.h"

enum {
    CROSSING_MARGIN = 10,
    RECHECK_TICKS = 5,
    NEARBY_STEPS = 3,
    SHUN_TICKS = 8 * TICKS_PER_SECOND,
    MOST_DIG_SPOTS_CHECKED = 8,
};

static void plan_route(Agent *agent, Cell goal)
{
    Journey *journey = &agent->journey;
    const Situation *situation = &agent->situation;
    if (situation->now >= journey->shunned_until) {
        journey->shunned = CELLSET_EMPTY;
    }
    bool is_current = journey->goal == goal && journey->revision == situation->revision;
    if (is_current && journey->route.path.length > 0 &&
        journey->route.path.cells[0] == situation->cell) {
        path_advance(&journey->route.path, situation->cell);
        journey->route.cost -= FLOOR_COST;
    } else if (!is_current || journey->from != situation->cell) {
        CellSet sea = forecast_sea(&situation->map.forecast);
        CellSet lanes =
            agent->goal.kind == TASK_ATTACK ? teamwork_taken_lanes(agent, goal) : CELLSET_EMPTY;
        RouteBoard board = {&situation->terrain,
                            cellset_or(situation->map.forecast.balloons, lanes),
                            cellset_or(journey->shunned, sea)};
        (void)route_find(&journey->route, &board, &situation->walker, goal);
    }
    journey->from = situation->cell;
    journey->goal = goal;
    journey->revision = situation->revision;
}

bool travel_try_drop(Agent *agent, Intent *intent)
{
    const Situation *situation = &agent->situation;
    const World *board = &agent->perception.board;
    if (situation->now < agent->next_check_at || player_balloons_left(board, agent->seat) == 0) {
        return false;
    }
    DropCheck check;
    Cell step = NO_CELL;
    if (drop_check(&check, board, &situation->terrain, agent->seat, &situation->walker)) {
        step = check.escape.path.length > 0 ? check.escape.path.cells[0] : situation->cell;
    }
    if (step != NO_CELL && agent->traits->knows_intervals) {
        Survival table;
        caution_foresee(agent, &check.map.forecast, caution_outlook(agent), &table);
        step = caution_pick_step(agent, &table, step);
    }
    if (step == NO_CELL) {
        agent->next_check_at = situation->now + RECHECK_TICKS;
        return false;
    }
    agent->dash = check.escape.path;
    *intent = (Intent){.step = step, .drop = true, .is_checked = true};
    return true;
}

bool travel_try_dash(Agent *agent, const VirtualMap *map, const Path *path)
{
    Walker walker = agent->situation.walker;
    if (!walker_follow(&walker, path, map, CROSSING_MARGIN, agent->traits->knows_intervals)) {
        return false;
    }
    Escape escape;
    escape_find(&escape, map, &walker, CROSSING_MARGIN);
    Path dash = *path;
    if (escape.kind != REFUGE_SAFE || !path_append(&dash, &escape.path)) {
        return false;
    }
    agent->dash = dash;
    return true;
}

/* Takes the next step of a path over open ground, or waits rather than enter a blast that it could
 * not leave in time. */
static Intent walk(Agent *agent, const Path *path, TravelAim aim)
{
    const Situation *situation = &agent->situation;
    Path crossing = {0};
    bool is_through = false;
    while (!is_through && crossing.length < path->length) {
        Cell cell = path->cells[crossing.length];
        if (!cellset_has(&situation->walkable, cell)) {
            return agent_wait(agent);
        }
        crossing.cells[crossing.length++] = (uint8_t)cell;
        is_through = !virtual_map_threatens(&situation->map, cell);
    }
    bool is_clear = is_through && crossing.length == 1;
    if (is_clear || ((is_through || aim == TRAVEL_TO_TOUCH) &&
                     travel_try_dash(agent, &situation->map, &crossing))) {
        return (Intent){.step = path->cells[0]};
    }
    return agent_wait(agent);
}

/* The nearest cell from which a balloon would break the crate and pass the drop check. */
static Cell find_dig_spot(const Agent *agent, Cell crate)
{
    const Situation *situation = &agent->situation;
    const World *world = agent_world(agent);
    CellSet spots =
        cellset_and(agent_reach_from(agent, crate),
                    cellset_and(terrain_firm_ground(&situation->terrain), situation->walkable));
    Cell best = NO_CELL;
    int checked = 0;
    FOR_EACH_CELL (spot, spots) {
        if (situation->steps[spot] < situation->steps[best] && checked++ < MOST_DIG_SPOTS_CHECKED) {
            Walker there = situation->walker;
            there.x = cell_centre_x(spot);
            there.y = cell_centre_y(spot);
            DropCheck check;
            if (drop_check(&check, world, &situation->terrain, agent->seat, &there)) {
                best = spot;
            }
        }
    }
    return best;
}

static void shun(Agent *agent, Cell cell)
{
    cellset_add(&agent->journey.shunned, cell);
    agent->journey.shunned_until = agent->situation.now + SHUN_TICKS;
    agent->journey.goal = NO_CELL;
}

void travel_find_another_way(Agent *agent)
{
    const Path *path = &agent->journey.route.path;
    for (int i = 0; i < path->length - 1; i++) {
        if (!cellset_has(&agent->situation.walkable, path->cells[i])) {
            shun(agent, path->cells[i]);
            return;
        }
    }
}

/* The next cell holds a crate, or a hazard to wash away. */
static Intent dig(Agent *agent, Cell obstacle)
{
    const Situation *situation = &agent->situation;
    Intent intent = agent_wait(agent);
    if (virtual_map_threatens(&situation->map, obstacle) || situation->now < agent->next_check_at ||
        player_balloons_left(agent_world(agent), agent->seat) == 0 ||
        (!cellset_has(&situation->terrain.belts, situation->cell) &&
         travel_try_drop(agent, &intent))) {
        return intent;
    }
    /* A blast nearby will pass, and then the drop may be safe; otherwise it never will be. */
    if (!cellset_meets(cells_within(situation->cell, NEARBY_STEPS, situation->terrain.ground),
                       situation->map.threatened)) {
        agent->next_check_at = situation->now + RECHECK_TICKS;
        agent->journey.dig_crate = obstacle;
        agent->journey.dig_spot = find_dig_spot(agent, obstacle);
        if (agent->journey.dig_spot == NO_CELL || agent->journey.dig_spot == situation->cell) {
            agent->journey.dig_spot = NO_CELL;
            shun(agent, obstacle);
        }
    }
    return intent;
}

static bool go_to_dig_spot(Agent *agent, Intent *intent)
{
    Journey *journey = &agent->journey;
    const Situation *situation = &agent->situation;
    if (situation->steps[journey->dig_spot] == UNREACHABLE ||
        cellset_has(&situation->walker.open, journey->dig_crate) ||
        virtual_map_threatens(&situation->map, journey->dig_crate)) {
        journey->dig_spot = NO_CELL;
        return false;
    }
    if (situation->cell == journey->dig_spot) {
        journey->dig_spot = NO_CELL;
        agent->next_check_at = 0;
        if (!travel_try_drop(agent, intent)) {
            shun(agent, journey->dig_crate);
        }
        return true;
    }
    plan_route(agent, journey->dig_spot);
    if (!cellset_has(&situation->walker.open, journey->route.path.cells[0])) {
        journey->dig_spot = NO_CELL;
        shun(agent, journey->dig_crate);
        return true;
    }
    *intent = walk(agent, &journey->route.path, TRAVEL_TO_STAY);
    return true;
}

/* A curse or a peel that cannot be washed away, and is still the best way, has to be stepped on. */
static bool must_step_on_hazard(const Agent *agent, Cell next)
{
    const Situation *situation = &agent->situation;
    return cellset_has(&situation->terrain.hazards, next) &&
           cellset_has(&agent->journey.shunned, next) &&
           !virtual_map_threatens(&situation->map, next);
}

Intent travel_to(Agent *agent, Cell goal, TravelAim aim)
{
    Intent intent = agent_wait(agent);
    if (agent->journey.dig_spot != NO_CELL && go_to_dig_spot(agent, &intent)) {
        return intent;
    }
    plan_route(agent, goal);
    const Path *path = &agent->journey.route.path;
    if (path->length == 0) {
        return intent;
    }
    if (must_step_on_hazard(agent, path->cells[0])) {
        return (Intent){.step = path->cells[0], .is_checked = true};
    }
    if (!cellset_has(&agent->situation.walker.open, path->cells[0])) {
        return dig(agent, path->cells[0]);
    }
    return walk(agent, path, aim);
}
