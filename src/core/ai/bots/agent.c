#include "core/ai/bots/agent.h"

#include "core/ai/plan/in_bubble.h"
#include "core/ai/plan/stuck_detector.h"
#include "core/ai/plan/travel.h"
#include "core/ai/tactics/item_use.h"
#include "core/sim/player.h"

#include <limits.h>
#include <string.h>

enum {
    SHORTEST_PAUSE = 20,
    LONGEST_PAUSE = 55,
    TURN_BACK_TICKS = 10,

};

void agent_start(Agent *agent, const World *world, int seat, Level level, SeatMask bot_allies,
                 uint64_t seed)
{
    memset(agent, 0, sizeof *agent);
    agent->seat = seat;
    agent->team = team_seats(world, world->players[seat].team);
    agent->traits = traits_of(level);
    agent->rng = rng_seeded(seed, RNG_STREAM_FIRST_SEAT + seat);
    perception_start(&agent->perception, world, seat, bot_allies, agent->traits->reaction_ticks);
    situation_update(&agent->situation, &agent->perception, agent->traits);
    restlessness_reset(agent);
    task_queue_add(&agent->queue, TASK_ESCAPE, 0);
    if (agent->traits->forages) {
        task_queue_add(&agent->queue, TASK_FORAGE, 0);
    }
}

void agent_tell(Agent *agent, Message message)
{
    if (message.type == MESSAGE_RUSTLE) {
        perception_hear(&agent->perception, message.cell);
    } else if (message.type == MESSAGE_TEAMMATE_DROPS) {
        perception_expect_drop(&agent->perception, message.seat, message.cell);
    } else {
        task_queue_apply(&agent->queue, message, agent->seat, agent->team);
    }
}

void agent_post(Agent *agent, Message message, int now)
{
    /* Perception delays what it makes of a rustle, and one's own pickup is no surprise. */
    if (message.type == MESSAGE_RUSTLE) {
        agent_tell(agent, message);
        return;
    }
    if (message.type == MESSAGE_ITEM_GONE && message.seat == agent->seat) {
        agent_tell(agent, message);
        mailbox_cancel_item(&agent->mailbox, message.cell);
        restlessness_note_deed(agent, false);
        return;
    }
    Message oldest;
    if (agent->mailbox.count == MAILBOX_SIZE && mailbox_take(&agent->mailbox, INT_MAX, &oldest)) {
        agent_tell(agent, oldest);
    }
    mailbox_post(&agent->mailbox, message, now + agent->traits->reaction_ticks);
}

void agent_look(Agent *agent, const World *world)
{
    perception_look(&agent->perception, world);
    for (Message message; mailbox_take(&agent->mailbox, world->tick, &message);) {
        agent_tell(agent, message);
    }
}

static bool is_goal(const Agent *agent, const Task *task)
{
    return task->kind != TASK_ESCAPE && task->kind == agent->goal.kind &&
           task->target == agent->goal.target;
}

static int rank(Agent *agent, const Task *task)
{
    int priority = task_type(task->kind)->priority(agent, task);
    if (priority <= PRIORITY_NO_USE) {
        return priority;
    }
    if (agent->situation.now < task->rests_until) {
        return PRIORITY_NO_USE;
    }
    if (!is_goal(agent, task)) {
        return priority;
    }
    /* The way to an item may lead away from it at first; that is no reason to give it up. */
    priority += PRIORITY_COMMITMENT;
    return task->kind == TASK_FETCH ? int_max(priority, task->priority) : priority;
}

static const Task *choose_task(Agent *agent)
{
    for (int i = 0; i < agent->queue.count; i++) {
        agent->queue.tasks[i].priority = rank(agent, &agent->queue.tasks[i]);
    }
    task_queue_sort(&agent->queue);
    const Task *top = &agent->queue.tasks[0];
    if (top->kind != TASK_ESCAPE) {
        agent->goal = *top;
    }
    return top;
}

static bool is_pausing(Agent *agent)
{
    int now = agent->situation.now;
    if (now % TICKS_PER_SECOND == 0 && agent->traits->pause_percent > 0 &&
        rng_chance(&agent->rng, agent->traits->pause_percent)) {
        agent->paused_until =
            now + SHORTEST_PAUSE + rng_below(&agent->rng, LONGEST_PAUSE - SHORTEST_PAUSE);
    }
    return now < agent->paused_until;
}

static Intent run_task(Agent *agent, const Task *task)
{
    bool can_wait = task->priority < PRIORITY_URGENT;
    restlessness_watch(agent);
    if (is_pausing(agent) && can_wait) {
        return agent_wait(agent);
    }
    Intent intent;
    if (can_wait && restlessness_interrupts(agent, &intent)) {
        return intent;
    }
    return task_type(task->kind)->run(agent, task);
}

/* Turning back twice in a moment is dithering, unless there is water to get away from. */
static Intent steady(Agent *agent, Intent intent)
{
    const Situation *situation = &agent->situation;
    const Player *self = agent_self(agent);
    if (cell_direction(situation->cell, intent.step) != direction_opposite(self->facing)) {
        return intent;
    }
    if (situation->now < agent->turned_back_at + TURN_BACK_TICKS && !intent.drop &&
        !intent.is_checked && !virtual_map_threatens(&situation->map, situation->cell)) {
        return agent_wait(agent);
    }
    agent->turned_back_at = situation->now;
    return intent;
}

static Input press_keys(const Agent *agent, Intent intent)
{
    const World *world = agent_world(agent);
    const Player *self = agent_self(agent);
    Direction move = intent.face != DIR_NONE ? intent.face : walker_steer(world, self, intent.step);
    if (self->curse == CURSE_REVERSED && world->tick + 1 < self->curse_until) {
        move = direction_opposite(move);
    }
    return (Input){(uint8_t)move, intent.drop, intent.use};
}

Input agent_decide(Agent *agent)
{
    situation_update(&agent->situation, &agent->perception, agent->traits);
    path_advance(&agent->dash, agent->situation.cell);
    if (agent->traits->caution_cells > 0) {
        threats_watch(agent);
    }
    if (agent->traits->trap_balloons > 0 && agent_self(agent)->state == PLAYER_FREE) {
        trap_plan(agent);
    }
    const Task *task = choose_task(agent);
    if (agent_self(agent)->state != PLAYER_FREE) {
        agent->dash.length = 0;
        restlessness_reset(agent);
        return press_keys(agent, in_bubble_decide(agent));
    }
    Intent intent = steady(agent, run_task(agent, task));
    if (agent->traits->uses_items) {
        item_use_to_attack(agent, &intent);
    }
    if (agent->traits->knows_intervals && !caution_filter(agent, &intent) &&
        agent->traits->uses_items) {
        item_use_to_survive(agent, &intent);
    }
    if (intent.drop) {
        restlessness_note_deed(agent, true);
    }
    return press_keys(agent, intent);
}
