#include "core/ai/bots/agent.h"

#include "core/ai/bots/rider.h"
#include "core/ai/plan/in_bubble.h"
#include "core/ai/search/veto.h"
#include "core/ai/tactics/growth.h"
#include "core/ai/tactics/race.h"
#include "core/sim/modes/revenge.h"
#include "core/sim/stages/stage_play.h"

#include <limits.h>
#include <string.h>

enum { SHORTEST_PAUSE = 20, LONGEST_PAUSE = 55, TURN_BACK_TICKS = 10 };

void agent_start(Agent *agent, const World *world, int seat, Level level, SeatMask bot_allies,
                 uint64_t seed)
{
    memset(agent, 0, sizeof *agent);
    agent->rng = rng_seeded(seed, RNG_STREAM_FIRST_SEAT + seat);
    const Traits *traits =
        world_has_stage(world) ? companion_start(&agent->companion, level) : traits_of(level);
    situation_start(&agent->situation, world, seat, bot_allies, traits);
    stuck_detector_reset(&agent->stuck, agent->situation.now);
    task_queue_start(&agent->queue, &agent->situation);
    if (agent->situation.traits->has_quirks) {
        quirks_start(&agent->quirks, &agent->situation, &agent->rng);
    }
}

SeatMask agent_bot_allies(const Agent *agent)
{
    return agent->situation.perception.bot_allies;
}

void agent_tell(Agent *agent, Message message)
{
    Situation *situation = &agent->situation;
    if (message.type == MESSAGE_RUSTLE) {
        perception_hear(&situation->perception, message.cell);
    } else if (message.type == MESSAGE_TEAMMATE_DROPS) {
        perception_expect_drop(&situation->perception, message.seat, message.cell);
    } else {
        task_queue_apply(&agent->queue, message, situation->seat, situation->team);
    }
}

void agent_post(Agent *agent, Message message, int now)
{
    const Situation *situation = &agent->situation;
    /* Perception delays what it makes of a rustle, and one's own pickup is no surprise. */
    if (message.type == MESSAGE_RUSTLE) {
        agent_tell(agent, message);
        return;
    }
    if (message.type == MESSAGE_ITEM_GONE && message.seat == situation->seat) {
        agent_tell(agent, message);
        mailbox_cancel_item(&agent->mailbox, message.cell);
        stuck_detector_note_pickup(&agent->stuck, situation->now);
        return;
    }
    Message oldest;
    if (agent->mailbox.count == MAILBOX_SIZE && mailbox_take(&agent->mailbox, INT_MAX, &oldest)) {
        agent_tell(agent, oldest);
    }
    mailbox_post(&agent->mailbox, message, now + situation->traits->reaction_ticks);
}

void agent_look(Agent *agent, const World *world)
{
    perception_look(&agent->situation.perception, world);
    for (Message message; mailbox_take(&agent->mailbox, world->tick, &message);) {
        agent_tell(agent, message);
    }
}

/* Where two fill in the same hook, the later one stands. */
static Hooks hooks_of(Agent *agent)
{
    if (agent->companion.skill) {
        return companion_hooks(&agent->companion);
    }
    Hooks hooks = tactics_hooks(&agent->tactics, agent->situation.traits);
    veto_add_hooks(&hooks, agent->situation.traits);
    growth_add_hooks(&hooks, &agent->situation);
    race_add_hooks(&hooks, &agent->situation);
    return hooks;
}

static TaskContext task_context(Agent *agent, const Hooks *hooks)
{
    return (TaskContext){
        .situation = &agent->situation,
        .hooks = hooks,
        .route_plan = &agent->route_plan,
        .escape_plan = &agent->escape_plan,
        .memory = &agent->task_memory,
        .rng = &agent->rng,
        .companion = &agent->companion,
    };
}

/* None of this applies to `normal` in versus play. */
static void prepare_to_rank(Agent *agent, const TaskContext *context)
{
    Situation *situation = &agent->situation;
    if (context->hooks->prepare) {
        context->hooks->prepare(context->hooks->tactics, situation, &agent->stuck);
    }
    if (situation->traits->has_quirks) {
        quirks_set_mood(&agent->quirks, &agent->queue, &agent->stuck, context);
    }
    if (agent->companion.skill) {
        companion_prepare(&agent->companion, &agent->queue, situation);
    }
}

static void rank_tasks(Agent *agent)
{
    Situation *situation = &agent->situation;
    Hooks hooks = hooks_of(agent);
    if (situation->traits->has_quirks) {
        quirks_notice(&agent->quirks, situation, &agent->rng);
    }
    situation_update(situation);
    path_advance(&agent->escape_plan.path, situation->cell);
    stuck_detector_watch(&agent->stuck, situation, agent->route_plan.route.cost);
    TaskContext context = task_context(agent, &hooks);
    prepare_to_rank(agent, &context);
    task_queue_rank(&agent->queue, &context);
}

static bool is_pausing(Agent *agent)
{
    int now = agent->situation.now;
    int percent = agent->situation.traits->pause_percent;
    if (now % TICKS_PER_SECOND == 0 && percent > 0 && rng_chance(&agent->rng, percent)) {
        agent->paused_until =
            now + SHORTEST_PAUSE + rng_below(&agent->rng, LONGEST_PAUSE - SHORTEST_PAUSE);
    }
    return now < agent->paused_until;
}

static Intent run_task(Agent *agent, const Hooks *hooks, const Task *task)
{
    TaskContext context = task_context(agent, hooks);
    bool can_wait = task->priority < PRIORITY_URGENT;
    unstick_update(&agent->stroll, &agent->stuck, &agent->queue, &context);
    if (is_pausing(agent) && can_wait) {
        return intent_wait(&agent->situation);
    }
    Intent intent;
    if (can_wait && unstick_interrupts(&agent->stroll, &agent->stuck, &context, &intent)) {
        return intent;
    }
    return task_type(task->kind)->run(&context, task);
}

/* Turning back twice in a moment is dithering, unless there is water to get away from. */
static Intent stop_dithering(int *turned_back_at, const Situation *situation, Intent intent)
{
    Direction back = direction_opposite(situation_self(situation)->facing);
    if (cell_direction(situation->cell, intent.step) != back) {
        return intent;
    }
    if (situation->now < *turned_back_at + TURN_BACK_TICKS && !intent.drop && !intent.is_checked &&
        !situation_in_danger(situation)) {
        return intent_wait(situation);
    }
    *turned_back_at = situation->now;
    return intent;
}

/* The stronger levels may put an intent right. True if they have changed its course. */
static bool overrule(Agent *agent, const Hooks *hooks, Intent *intent)
{
    const Situation *situation = &agent->situation;
    Intent wish = *intent;
    if (situation->traits->looks_ahead &&
        search_choose(&agent->lookahead, &agent->tactics, situation, &agent->stuck, intent)) {
        return intent->step != wish.step || intent->drop != wish.drop;
    }
    return hooks->review && hooks->review(hooks->tactics, situation, intent);
}

/* None of this applies to `normal` in versus play. */
static void have_last_word(Agent *agent, const Hooks *hooks, const Task *task, Intent *intent)
{
    TaskContext context = task_context(agent, hooks);
    if (overrule(agent, hooks, intent)) {
        escape_plan_abandon(&agent->escape_plan);
    }
    if (agent->situation.traits->has_quirks) {
        quirks_review(&agent->quirks, &agent->queue, &context, intent);
    }
    if (agent->companion.skill) {
        companion_review(&context, task, agent->situation.now < agent->paused_until, intent);
    }
}

static Input pursue_best_task(Agent *agent)
{
    const Situation *situation = &agent->situation;
    const Task *task = &agent->queue.tasks[0];
    if (task->kind != TASK_ESCAPE) {
        agent->queue.goal = *task;
        agent->route_plan.is_attack = task->kind == TASK_ATTACK;
    }
    if (situation_self(situation)->state != PLAYER_FREE) {
        escape_plan_abandon(&agent->escape_plan);
        stuck_detector_reset(&agent->stuck, situation->now);
        agent->stroll.to = NO_CELL;
        if (agent->companion.skill) {
            return intent_keys(companion_in_bubble(&agent->companion, situation), situation);
        }
        return rider_is_riding(situation_world(situation), situation->seat)
                   ? rider_decide(situation)
                   : intent_keys(in_bubble_decide(situation), situation);
    }
    Hooks hooks = hooks_of(agent);
    Intent intent =
        stop_dithering(&agent->turned_back_at, situation, run_task(agent, &hooks, task));
    have_last_word(agent, &hooks, task, &intent);
    if (intent.drop) {
        stuck_detector_note_drop(&agent->stuck, situation->now);
    }
    return intent_keys(intent, situation);
}

Input agent_decide(Agent *agent)
{
    rank_tasks(agent);
    return pursue_best_task(agent);
}
