#include "core/ai/plan/stuck_detector.h"

#include "core/ai/plan/travel.h"
#include "core/sim/player.h"

#include <limits.h>

enum {
    HAUNT_TICKS = 4 * TICKS_PER_SECOND,
    PACE_TICKS = 6 * TICKS_PER_SECOND,
    STROLL_TICKS = 2 * TICKS_PER_SECOND,
    REST_TICKS = 4 * TICKS_PER_SECOND,
    DRY_SPELL_TICKS = 8 * TICKS_PER_SECOND,
    STROLL_STEPS = 4,
    STIR_CELLS = 6,
};

void restlessness_reset(Agent *agent)
{
    int now = agent->situation.now;
    agent->restlessness = (Restlessness){
        .gained_at = now, .dropped_at = now, .nearest_cost = INT_MAX, .haunted_since = now};
}

static void note_progress(Agent *agent)
{
    Restlessness *state = &agent->restlessness;
    const Situation *situation = &agent->situation;
    if (situation->cell != state->haunts[0]) {
        if (situation->cell != state->haunts[1]) {
            state->haunted_since = situation->now;
        }
        state->haunts[1] = state->haunts[0];
        state->haunts[0] = situation->cell;
    }
    if (agent->journey.route.cost < state->nearest_cost) {
        state->nearest_cost = agent->journey.route.cost;
        state->gained_at = situation->now;
    }
}

void restlessness_note_deed(Agent *agent, bool is_drop)
{
    Restlessness *state = &agent->restlessness;
    state->gained_at = agent->situation.now;
    state->nearest_cost = INT_MAX;
    if (is_drop) {
        state->dropped_at = agent->situation.now;
    }
}

static Cell pick_stroll(Agent *agent)
{
    const Situation *situation = &agent->situation;
    CellSet calm = cellset_minus(situation->walkable,
                                 cellset_or(situation->map.threatened, situation->doomed));
    CellSet choices = cells_within(situation->cell, STROLL_STEPS, calm);
    cellset_remove(&choices, agent->restlessness.haunts[0]);
    cellset_remove(&choices, agent->restlessness.haunts[1]);
    Cell choice = NO_CELL;
    if (!cellset_is_empty(choices)) {
        for (int nth = rng_below(&agent->rng, cellset_count(choices)); nth >= 0; nth--) {
            choice = cellset_take(&choices);
        }
    }
    return choice;
}

void restlessness_watch(Agent *agent)
{
    Restlessness *state = &agent->restlessness;
    int now = agent->situation.now;
    note_progress(agent);
    if (state->stroll != NO_CELL) {
        if (agent->situation.cell == state->stroll || now >= state->stroll_until) {
            state->stroll = NO_CELL;
        }
        return;
    }
    bool is_pacing = now - state->gained_at >= PACE_TICKS;
    if (!is_pacing && now - state->haunted_since < HAUNT_TICKS) {
        return;
    }
    state->stroll = pick_stroll(agent);
    state->stroll_until = now + STROLL_TICKS;
    Task *goal = task_queue_find(&agent->queue, agent->goal.kind, agent->goal.target);
    if (is_pacing && goal && goal->kind != TASK_ESCAPE) {
        goal->rests_until = now + REST_TICKS;
        state->gained_at = now;
        travel_find_another_way(agent);
    }
}

/* Whether a balloon here would open the board up, or make an enemy move. */
static bool would_stir_things(const Agent *agent)
{
    const Situation *situation = &agent->situation;
    const World *world = agent_world(agent);
    for (int seat = 0; seat < world->seat_count; seat++) {
        if (agent_faces_free_enemy(agent, seat) &&
            cell_distance(situation->cell, player_cell(agent_player(agent, seat))) <= STIR_CELLS) {
            return true;
        }
    }
    return cellset_meets(agent_reach_from(agent, situation->cell),
                         cellset_minus(situation->terrain.wood, situation->map.threatened));
}

bool restlessness_interrupts(Agent *agent, Intent *intent)
{
    const Situation *situation = &agent->situation;
    const Restlessness *state = &agent->restlessness;
    if (situation->now - state->dropped_at >= DRY_SPELL_TICKS + agent->traits->attack_rest_ticks &&
        !cellset_has(&situation->terrain.belts, situation->cell) && would_stir_things(agent) &&
        travel_try_drop(agent, intent)) {
        return true;
    }
    if (state->stroll != NO_CELL) {
        *intent = travel_to(agent, state->stroll, TRAVEL_TO_STAY);
    }
    return state->stroll != NO_CELL;
}
