/* Rescue(teammate) and Pop(enemy). Both are a race to touch a bubble, and differ only in worth. */
#include "core/ai/tasks/task.h"
#include "core/sim/player.h"

enum { CAPTAIN_BONUS = 20 };

static int touch_priority(const Situation *situation, const Task *task, int worth)
{
    const Player *trapped = situation_player(situation, task->target);
    Cell cell = player_cell(trapped);
    int arrival = situation_arrival(situation, cell);
    if (trapped->state != PLAYER_TRAPPED || arrival >= trapped->state_until) {
        return PRIORITY_NO_ROUTE;
    }
    return worth - situation->steps[cell] + (trapped->is_captain ? CAPTAIN_BONUS : 0);
}

static int rescue_priority(const TaskContext *context, const Task *task)
{
    return touch_priority(context->situation, task, PRIORITY_RESCUE);
}

static int pop_priority(const TaskContext *context, const Task *task)
{
    const Hooks *hooks = context->hooks;
    if (hooks->leaves_in_bubble && hooks->leaves_in_bubble(context->situation, task->target)) {
        return PRIORITY_NO_ROUTE;
    }
    return touch_priority(context->situation, task, PRIORITY_POP);
}

static Intent touch_run(const TaskContext *context, const Task *task)
{
    Intent intent = task_travel_to(
        context, player_cell(situation_player(context->situation, task->target)), TRAVEL_TO_TOUCH);
    intent.is_bold = true;
    return intent;
}

static Intent pop_run(const TaskContext *context, const Task *task)
{
    const Hooks *hooks = context->hooks;
    Intent intent;
    if (hooks->should_guard && hooks->should_guard(context->situation, task->target) &&
        task_try_drop(context, &intent)) {
        return intent;
    }
    return touch_run(context, task);
}

const TaskType TASK_TYPE_RESCUE = {
    .name = "rescue",
    .priority = rescue_priority,
    .run = touch_run,
    .targets_seat = true,
};

const TaskType TASK_TYPE_POP = {
    .name = "pop",
    .priority = pop_priority,
    .run = pop_run,
    .targets_seat = true,
};
