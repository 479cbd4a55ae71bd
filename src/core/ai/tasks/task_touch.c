/* Rescue(teammate) and Pop(enemy). Both are a race to touch a bubble, and differ only in worth. */
#include "core/ai/plan/travel.h"
#include "core/ai/tactics/teamwork.h"
#include "core/sim/player.h"

enum { CAPTAIN_BONUS = 20 };

static int touch_priority(const Agent *agent, const Task *task, int worth)
{
    const Situation *situation = &agent->situation;
    const Player *trapped = agent_player(agent, task->target);
    Cell cell = player_cell(trapped);
    int arrival = situation_arrival(situation, cell);
    if (trapped->state != PLAYER_TRAPPED || arrival >= trapped->state_until) {
        return PRIORITY_NO_ROUTE;
    }
    return worth - situation->steps[cell] + (trapped->is_captain ? CAPTAIN_BONUS : 0);
}

static int rescue_priority(Agent *agent, const Task *task)
{
    return touch_priority(agent, task, PRIORITY_RESCUE);
}

static int pop_priority(Agent *agent, const Task *task)
{
    return touch_priority(agent, task, PRIORITY_POP);
}

static Intent touch_run(Agent *agent, const Task *task)
{
    Intent intent =
        travel_to(agent, player_cell(agent_player(agent, task->target)), TRAVEL_TO_TOUCH);
    intent.is_bold = true;
    return intent;
}

static Intent pop_run(Agent *agent, const Task *task)
{
    Intent intent;
    return teamwork_should_guard(agent, task->target) && travel_try_drop(agent, &intent)
               ? intent
               : touch_run(agent, task);
}

const TaskType TASK_TYPE_RESCUE = {"rescue", rescue_priority, touch_run};
const TaskType TASK_TYPE_POP = {"pop", pop_priority, pop_run};
