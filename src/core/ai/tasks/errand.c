#include "core/ai/tasks/errand.h"

enum { DETOUR_STEPS = 8 };

bool errand_is_standing(const Situation *situation)
{
    return situation_world(situation)->rules.mode == MODE_TREASURE;
}

int errand_steps(const Situation *situation, Cell cell)
{
    if (!cellset_has(&situation->routable, cell)) {
        return UNREACHABLE;
    }
    return int_min(situation->steps[cell], cell_distance(situation->cell, cell) + DETOUR_STEPS);
}

Cell errand_nearer(const Situation *situation, Cell one, Cell other)
{
    const Walker *walker = &situation->walker;
    int lead = errand_steps(situation, other) - errand_steps(situation, one);
    bool wins_tie = walker_rank(walker, one) < walker_rank(walker, other);
    return other == NO_CELL || lead > 0 || (lead == 0 && wins_tie) ? one : other;
}

/* Drops only if the route itself leads clear of the water, so that the drop costs no time. */
static bool drop_on_the_run(const TaskContext *context, Intent *intent)
{
    const Situation *situation = context->situation;
    const Path *route = &context->route_plan->route.path;
    VirtualMap map;
    virtual_map_build_with_drop(&map, &situation->perception.board, situation->seat,
                                situation->cell);
    Path crossing = {0};
    bool is_through = false;
    while (!is_through && crossing.length < route->length) {
        Cell cell = route->cells[crossing.length];
        crossing.cells[crossing.length++] = (uint8_t)cell;
        is_through = !virtual_map_threatens(&map, cell);
    }
    EscapePlan onward = *context->escape_plan;
    if (!is_through || !escape_plan_try_crossing(&onward, situation, &map, &crossing) ||
        !task_try_drop(context, intent)) {
        return false;
    }
    context->escape_plan->path = onward.path;
    intent->step = crossing.cells[0];
    return true;
}

Intent errand_run_to(const TaskContext *context, Cell goal)
{
    const Situation *situation = context->situation;
    const Hooks *hooks = context->hooks;
    Intent intent = task_travel_to(context, goal, TRAVEL_TO_TOUCH);
    if (hooks->would_hold_up && !intent.drop && intent.step != situation->cell &&
        situation->now >= context->escape_plan->next_drop_check_at &&
        hooks->would_hold_up(situation) && !drop_on_the_run(context, &intent)) {
        context->escape_plan->next_drop_check_at = situation->now + DROP_RECHECK_TICKS;
    }
    intent.is_bold = true;
    return intent;
}
