#include "core/ai/plan/escape_plan.h"

#include "core/ai/plan/team_room.h"
#include "core/sim/player.h"

enum { CROSSING_MARGIN = 10 };

bool escape_plan_check_drop(DropCheck *check, const Situation *situation)
{
    return drop_check(check, &situation->perception.board, &situation->terrain, situation->seat,
                      &situation->walker) &&
           drop_leaves_room(situation, &check->map);
}

bool escape_plan_try_drop(EscapePlan *plan, const Situation *situation, const Hooks *hooks,
                          Intent *intent)
{
    if (situation->now < plan->next_drop_check_at ||
        player_balloons_left(&situation->perception.board, situation->seat) == 0) {
        return false;
    }
    DropCheck check;
    Cell step = NO_CELL;
    if (escape_plan_check_drop(&check, situation)) {
        step = check.escape.path.length > 0 ? check.escape.path.cells[0] : situation->cell;
        if (hooks->confirm_drop) {
            step = hooks->confirm_drop(hooks->tactics, situation, &check.map.forecast, step);
        }
    }
    if (step == NO_CELL || (hooks->is_rash && hooks->is_rash(hooks->tactics, situation, step))) {
        plan->next_drop_check_at = situation->now + DROP_RECHECK_TICKS;
        return false;
    }
    plan->path = check.escape.path;
    *intent = (Intent){.step = step, .drop = true, .is_checked = true};
    return true;
}

bool escape_plan_try_crossing(EscapePlan *plan, const Situation *situation, const VirtualMap *map,
                              const Path *crossing)
{
    Walker walker = situation->walker;
    if (!walker_follow(&walker, crossing, map, CROSSING_MARGIN,
                       situation->traits->knows_intervals)) {
        return false;
    }
    Escape escape;
    escape_find(&escape, map, &walker, CROSSING_MARGIN);
    Path path = *crossing;
    if (escape.kind != REFUGE_SAFE || !path_append(&path, &escape.path)) {
        return false;
    }
    plan->path = path;
    return true;
}

bool escape_plan_holds(const EscapePlan *plan, const Situation *situation)
{
    const Path *path = &plan->path;
    Walker walker = situation->walker;
    return path->length > 0 &&
           !virtual_map_threatens(&situation->map, path->cells[path->length - 1]) &&
           walker_follow(&walker, path, &situation->map, 1, situation->traits->knows_intervals);
}
