/* Intercept: get onto a thief's way home ahead of them, and shut it with a balloon. */
#include "core/ai/tasks/errand.h"

enum {
    FARTHEST_STEPS = 5,
    MOST_LEAD = 7, /* steps of the thief's; any farther, and it bursts before they come */
    REST_TICKS = TICKS_PER_SECOND / 2,
};

/* The cells on the thief's shortest ways home that the agent can be on first. */
static CellSet find_ambushes(const Situation *situation, const Player *thief)
{
    Cell cell = player_cell(thief);
    CellSet open = cellset_minus(situation->terrain.ground, situation->map.forecast.balloons);
    uint8_t from_thief[CELL_COUNT];
    uint8_t to_base[CELL_COUNT];
    steps_measure(from_thief, cellset_of(cell), open, &situation->terrain.pipes);
    steps_measure(to_base, cellset_of(situation_world(situation)->bases[thief->team]), open,
                  &situation->terrain.pipes);
    CellSet near = cells_within(situation->cell, FARTHEST_STEPS, situation->walkable);
    CellSet fit =
        cellset_minus(terrain_firm_ground(&situation->terrain), situation->map.threatened);
    CellSet ambushes = CELLSET_EMPTY;
    FOR_EACH_CELL (spot, cellset_and(near, fit)) {
        if (from_thief[spot] + to_base[spot] == to_base[cell] && from_thief[spot] <= MOST_LEAD &&
            from_thief[spot] > situation->steps[spot] + 1) {
            cellset_add(&ambushes, spot);
        }
    }
    return ambushes;
}

static int intercept_priority(const TaskContext *context, const Task *task)
{
    (void)task;
    const Situation *situation = context->situation;
    const World *world = situation_world(situation);
    Errands *errands = &context->memory->errands;
    errands->ambush = NO_CELL;
    if (situation_self(situation)->has_pearl || situation->now < errands->next_ambush_at ||
        player_balloons_left(world, situation->seat) == 0) {
        return PRIORITY_NO_ROUTE;
    }
    for (int seat = 0; seat < world->seat_count; seat++) {
        const Player *thief = &world->players[seat];
        if (situation_is_free_enemy(situation, seat) && thief->has_pearl &&
            situation->steps[player_cell(thief)] <= FARTHEST_STEPS + MOST_LEAD) {
            FOR_EACH_CELL (spot, find_ambushes(situation, thief)) {
                errands->ambush = errand_nearer(situation, spot, errands->ambush);
            }
        }
    }
    if (errands->ambush == NO_CELL) {
        return PRIORITY_NO_ROUTE;
    }
    return PRIORITY_INTERCEPT - situation->steps[errands->ambush];
}

static Intent intercept_run(const TaskContext *context, const Task *task)
{
    (void)task;
    const Situation *situation = context->situation;
    Errands *errands = &context->memory->errands;
    if (situation->cell == errands->ambush) {
        errands->next_ambush_at = situation->now + REST_TICKS;
    }
    return task_drop_at(context, &(DropSpot){.spot = errands->ambush}, TRAVEL_TO_STAY);
}

static Cell intercept_place(const TaskMemory *memory, const Task *task)
{
    (void)task;
    return memory->errands.ambush;
}

const TaskType TASK_TYPE_INTERCEPT = {
    .name = "intercept",
    .priority = intercept_priority,
    .run = intercept_run,
    .is_standing = errand_is_standing,
    .place = intercept_place,
};
