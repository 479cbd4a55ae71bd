/* Escape: get out of coming blasts, and keep ahead of the tide. */
#include "core/ai/plan/team_room.h"
#include "core/ai/tasks/task.h"
#include "core/sim/modes/showdown.h"
#include "core/sim/player.h"

enum { LAST_STAND_CELLS = 3 };

static bool must_leave_the_shore(const TaskContext *context)
{
    const Situation *situation = context->situation;
    const Hooks *hooks = context->hooks;
    return (cellset_has(&situation->doomed, situation->cell) ||
            (hooks->is_stranded && hooks->is_stranded(situation))) &&
           cellset_has(&situation->routable, showdown_haven(situation_world(situation)));
}

static int escape_priority(const TaskContext *context, const Task *task)
{
    (void)task;
    const Situation *situation = context->situation;
    if (situation_in_danger(situation)) {
        const Hooks *hooks = context->hooks;
        bool can_wait = hooks->has_time_to_spare && hooks->has_time_to_spare(situation) &&
                        context->escape_plan->second_drop == NO_CELL;
        return can_wait ? PRIORITY_PUT_OFF : PRIORITY_DANGER;
    }
    return must_leave_the_shore(context) ? PRIORITY_TIDE : PRIORITY_CALM;
}

/* With no way out, an enemy nearby may as well come along, but not a friend. */
static bool makes_last_stand(const Situation *situation)
{
    const World *world = situation_world(situation);
    Cell cell = situation->cell;
    if (!world_is_open(world, cell) || player_balloons_left(world, situation->seat) == 0 ||
        world->tiles[cell] == TILE_SPIKES) {
        return false;
    }
    if (!situation_has_enemy_within(situation, LAST_STAND_CELLS)) {
        return false;
    }
    VirtualMap after;
    virtual_map_build_with_drop(&after, &situation->perception.board, situation->seat, cell);
    return drop_leaves_room(situation, &after);
}

/* In the showdown one balloon is too easily dodged, so it drops more as it runs. */
static bool has_parting_shot(const Situation *situation)
{
    if (!showdown_has_started(situation_world(situation))) {
        return false;
    }
    CellSet reach = situation_reach_from(situation, situation->cell);
    for (int seat = 0; seat < situation_world(situation)->seat_count; seat++) {
        if (situation_is_free_enemy(situation, seat) &&
            cellset_has(&reach, player_cell(situation_player(situation, seat)))) {
            return true;
        }
    }
    return false;
}

static Intent escape_run(const TaskContext *context, const Task *task)
{
    (void)task;
    const Situation *situation = context->situation;
    EscapePlan *plan = context->escape_plan;
    Intent intent = intent_wait(situation);
    if (!situation_in_danger(situation)) {
        return must_leave_the_shore(context)
                   ? task_travel_to(context, showdown_haven(situation_world(situation)),
                                    TRAVEL_TO_STAY)
                   : intent;
    }
    if (plan->second_drop == situation->cell) {
        plan->second_drop = NO_CELL;
        if (task_try_drop(context, &intent)) {
            return intent;
        }
    }
    if (has_parting_shot(situation) && task_try_drop(context, &intent)) {
        return intent;
    }
    if (!escape_plan_holds(plan, situation)) {
        Escape escape;
        escape_find_refuge(&escape, escape_find, &situation->map, &situation->walker,
                           situation->terrain.hazards);
        plan->path = escape.path;
        plan->second_drop = NO_CELL;
        intent.drop = escape.kind == REFUGE_NONE && makes_last_stand(situation);
    }
    if (plan->path.length > 0) {
        intent.step = plan->path.cells[0];
    }
    return intent;
}

static bool escape_is_standing(const Situation *situation)
{
    (void)situation;
    return true;
}

const TaskType TASK_TYPE_ESCAPE = {
    .name = "escape",
    .priority = escape_priority,
    .run = escape_run,
    .is_standing = escape_is_standing,
};
