#include "core/ai/restlessness.h"

#include <limits.h>

enum {
    HAUNT_TICKS = 4 * TICKS_PER_SECOND,
    PACE_TICKS = 6 * TICKS_PER_SECOND,
    STROLL_TICKS = 2 * TICKS_PER_SECOND,
    REST_TICKS = 4 * TICKS_PER_SECOND,
    STROLL_STEPS = 4,
};

void restlessness_reset(Agent *agent)
{
    int now = agent->situation.now;
    agent->restlessness =
        (Restlessness){.acted_at = now, .nearest_cost = INT_MAX, .haunted_since = now};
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
    if (agent->journey.route.cost < state->nearest_cost || state->acted_at >= situation->now - 1) {
        bool is_nearer = agent->journey.route.cost < state->nearest_cost;
        state->nearest_cost = agent->journey.route.cost;
        state->acted_at = is_nearer ? situation->now : state->acted_at;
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
    bool is_pacing = now - state->acted_at >= PACE_TICKS;
    if (!is_pacing && now - state->haunted_since < HAUNT_TICKS) {
        return;
    }
    state->stroll = pick_stroll(agent);
    state->stroll_until = now + STROLL_TICKS;
    Task *goal = task_queue_find(&agent->queue, agent->goal.kind, agent->goal.target);
    if (is_pacing && goal && goal->kind != TASK_ESCAPE) {
        goal->rests_until = now + REST_TICKS;
        state->acted_at = now;
    }
}
