/* FetchItem(item): go and take it, if it helps. */
#include "core/ai/plan/travel.h"
#include "core/ai/tactics/teamwork.h"
#include "core/sim/player.h"

static bool is_below_cap(const Agent *agent, Stat stat)
{
    const Player *self = agent_self(agent);
    return self->stats[stat] < player_character(agent_world(agent), self)->cap[stat];
}

static bool helps(const Agent *agent, ItemKind item)
{
    const Player *self = agent_self(agent);
    switch (item) {
    case ITEM_BALLOON:
        return is_below_cap(agent, STAT_BALLOONS);
    case ITEM_RANGE:
    case ITEM_MAX_RANGE:
        return is_below_cap(agent, STAT_RANGE);
    case ITEM_SPEED:
    case ITEM_MAX_SPEED:
        return is_below_cap(agent, STAT_SPEED);
    case ITEM_STAR:
    case ITEM_NEEDLE:
        return true;
    case ITEM_OWL:
    case ITEM_SAUCER:
        return self->mount == ITEM_NONE || self->mount == ITEM_TURTLE;
    case ITEM_KICK:
        return agent->traits->uses_items && !self->can_kick;
    case ITEM_GLOVE:
        return agent->traits->uses_items && !self->has_glove;
    default:
        return agent->traits->uses_items && (self->held == ITEM_NONE || self->held == item);
    }
}

static int fetch_priority(Agent *agent, const Task *task)
{
    const Situation *situation = &agent->situation;
    Cell cell = task->target;
    int distance = cell_distance(situation->cell, cell);
    bool washes_away_first = situation->map.wet_at[cell] < NEVER &&
                             situation_arrival(situation, cell) >= situation->map.wet_at[cell];
    if (item_is_harmful(task->item) || player_is_flying(agent_self(agent)) || washes_away_first ||
        distance == 0 || !cellset_has(&situation->routable, cell) ||
        cellset_has(&situation->doomed, cell)) {
        return PRIORITY_NO_ROUTE;
    }
    return helps(agent, task->item) && !teamwork_leaves_it(agent, cell) ? PRIORITY_FETCH - distance
                                                                        : PRIORITY_NO_USE;
}

static Intent fetch_run(Agent *agent, const Task *task)
{
    return travel_to(agent, task->target, TRAVEL_TO_TOUCH);
}

const TaskType TASK_TYPE_FETCH = {"fetch", fetch_priority, fetch_run};
