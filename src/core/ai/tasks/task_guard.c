/* Guard: get home ahead of a raider, and put a balloon on the base. */
#include "core/ai/tasks/errand.h"

enum {
    FARTHEST_STEPS = 5,
    RAID_STEPS = 12,
    REST_TICKS = 5 * TICKS_PER_SECOND, /* longer than a fuse, so it never just sits at home */
};

/* Whether an enemy is on the way in, and no teammate is bringing a pearl. */
static bool is_worth_shutting(const Situation *situation, Cell home)
{
    bool is_raided = false;
    for (int seat = 0; seat < situation_world(situation)->seat_count; seat++) {
        const Player *other = situation_player(situation, seat);
        bool is_friend = seat_in(situation->team, seat);
        if (other->state != PLAYER_FREE || other->has_pearl != is_friend) {
            continue;
        }
        int steps = steps_by_pipes(player_cell(other), cellset_of(home), situation->walkable,
                                   &situation->terrain.pipes);
        if (steps <= RAID_STEPS && is_friend) {
            return false;
        }
        is_raided = is_raided || (steps <= RAID_STEPS && steps > situation->steps[home]);
    }
    return is_raided;
}

static int guard_priority(const TaskContext *context, const Task *task)
{
    (void)task;
    const Situation *situation = context->situation;
    const World *world = situation_world(situation);
    const Player *self = situation_self(situation);
    Errands *errands = &context->memory->errands;
    Cell home = errands->home = errand_home(situation);
    if (self->has_pearl || world->scores[self->team] == 0 ||
        situation->steps[home] > FARTHEST_STEPS || situation->now < errands->next_guard_at ||
        virtual_map_threatens(&situation->map, home) ||
        player_balloons_left(world, situation->seat) == 0 || !is_worth_shutting(situation, home)) {
        return PRIORITY_NO_ROUTE;
    }
    return PRIORITY_GUARD - situation->steps[home];
}

static Intent guard_run(const TaskContext *context, const Task *task)
{
    (void)task;
    const Situation *situation = context->situation;
    Errands *errands = &context->memory->errands;
    if (situation->cell == errands->home) {
        errands->next_guard_at = situation->now + REST_TICKS;
    }
    return task_drop_at(context, &(DropSpot){.spot = errands->home}, TRAVEL_TO_STAY);
}

static Cell guard_place(const TaskMemory *memory, const Task *task)
{
    (void)task;
    return memory->errands.home;
}

const TaskType TASK_TYPE_GUARD = {
    .name = "guard",
    .priority = guard_priority,
    .run = guard_run,
    .is_standing = errand_is_standing,
    .place = guard_place,
};
