/* FetchItem(item): go and take it, if it helps. */
#include "core/ai/tasks/task.h"
#include "core/sim/player.h"

static bool is_below_cap(const Situation *situation, Stat stat)
{
    const Player *self = situation_self(situation);
    return self->stats[stat] < player_character(situation_world(situation), self)->cap[stat];
}

static bool helps(const Situation *situation, ItemKind item)
{
    const Player *self = situation_self(situation);
    switch (item) {
    case ITEM_BALLOON:
        return is_below_cap(situation, STAT_BALLOONS);
    case ITEM_RANGE:
    case ITEM_MAX_RANGE:
        return is_below_cap(situation, STAT_RANGE);
    case ITEM_SPEED:
    case ITEM_MAX_SPEED:
        return is_below_cap(situation, STAT_SPEED);
    case ITEM_STAR:
    case ITEM_NEEDLE:
        return true;
    case ITEM_OWL:
    case ITEM_SAUCER:
        return self->mount == ITEM_NONE || self->mount == ITEM_TURTLE;
    case ITEM_KICK:
        return situation->traits->uses_items && !self->can_kick;
    case ITEM_GLOVE:
        return situation->traits->uses_items && !self->has_glove;
    default:
        return situation->traits->uses_items && (self->held == ITEM_NONE || self->held == item);
    }
}

static int fetch_priority(const TaskContext *context, const Task *task)
{
    const Situation *situation = context->situation;
    Cell cell = task->target;
    int distance = cell_distance(situation->cell, cell);
    bool washes_away_first = situation->map.wet_at[cell] < NEVER &&
                             situation_arrival(situation, cell) >= situation->map.wet_at[cell];
    if (item_is_harmful(task->item) || player_is_flying(situation_self(situation)) ||
        washes_away_first || distance == 0 || !cellset_has(&situation->routable, cell) ||
        cellset_has(&situation->doomed, cell)) {
        return PRIORITY_NO_ROUTE;
    }
    const Hooks *hooks = context->hooks;
    if (!helps(situation, task->item) ||
        (hooks->leaves_to_teammate && hooks->leaves_to_teammate(situation, cell))) {
        return PRIORITY_NO_USE;
    }
    if (hooks->rate_item) {
        const Errands *errands = &context->memory->errands;
        Cell goal = situation_self(situation)->has_pearl ? errands->home : errands->base_to_rob;
        return int_max(PRIORITY_FETCH + hooks->rate_item(situation, cell, task->item, goal),
                       PRIORITY_NO_USE);
    }
    return PRIORITY_FETCH - distance;
}

static Intent fetch_run(const TaskContext *context, const Task *task)
{
    return task_travel_to(context, task->target, TRAVEL_TO_TOUCH);
}

static Cell fetch_place(const TaskMemory *memory, const Task *task)
{
    (void)memory;
    return task->target;
}

const TaskType TASK_TYPE_FETCH = {
    .name = "fetch",
    .priority = fetch_priority,
    .run = fetch_run,
    .place = fetch_place,
    /* The way to an item may lead away from it at first; that is no reason to give it up. */
    .keeps_best_priority = true,
};
