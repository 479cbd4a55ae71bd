#include "core/ai/tasks/errand.h"

enum { DETOUR_STEPS = 8, WHIM_CELLS = 6, WHIM_ODDS = 2 * TICKS_PER_SECOND };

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
    Path crossing;
    bool is_through = travel_find_crossing(&crossing, route, &situation->terrain, &map);
    EscapePlan onward = *context->escape_plan;
    if (!is_through || !escape_plan_try_crossing(&onward, situation, &map, &crossing) ||
        !task_try_drop(context, intent)) {
        return false;
    }
    context->escape_plan->path = onward.path;
    intent->step = crossing.cells[0];
    return true;
}

/* Without whims, two equal bots on a fair map would run in step all round, and draw. */
static bool feels_like_a_drop(const TaskContext *context)
{
    const Situation *situation = context->situation;
    CellSet firm = terrain_firm_ground(&situation->terrain);
    return rng_below(context->rng, WHIM_ODDS) == 0 && cellset_has(&firm, situation->cell) &&
           world_is_open(&situation->perception.board, situation->cell) &&
           (situation_has_enemy_within(situation, WHIM_CELLS) ||
            cellset_meets(situation_reach_from(situation, situation->cell),
                          situation->terrain.wood));
}

Intent errand_run_to(const TaskContext *context, Cell goal)
{
    const Situation *situation = context->situation;
    const Hooks *hooks = context->hooks;
    Intent intent = task_travel_to(context, goal, TRAVEL_TO_TOUCH);
    bool may_drop = !intent.drop && intent.step != situation->cell &&
                    situation->now >= context->escape_plan->next_drop_check_at;
    bool wants_to = may_drop && (feels_like_a_drop(context) ||
                                 (hooks->would_hold_up && hooks->would_hold_up(situation)));
    if (wants_to && !drop_on_the_run(context, &intent)) {
        context->escape_plan->next_drop_check_at = situation->now + DROP_RECHECK_TICKS;
    }
    intent.is_bold = true;
    return intent;
}
