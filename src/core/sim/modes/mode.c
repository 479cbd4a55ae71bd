#include "core/sim/modes/mode.h"

const ModeRules *const MODES[MODE_COUNT] = {
    [MODE_SURVIVAL] = &SURVIVAL_MODE,
    [MODE_SCORE] = &SCORE_MODE,
    [MODE_CAPTAIN] = &CAPTAIN_MODE,
};

const char *mode_name(int mode)
{
    return MODES[mode]->name;
}

void round_finish(World *world, int winner, Events *events)
{
    world->is_over = true;
    world->winner = (int8_t)winner;
    events_add(events, EVENT_ROUND_OVER, NO_SEAT, NO_CELL, 0);
}

void round_finish_if_last_standing(World *world, unsigned standing_teams, Events *events)
{
    if ((standing_teams & (standing_teams - 1)) == 0) {
        round_finish(world, standing_teams ? bits_lowest(standing_teams) : NO_TEAM, events);
    } else if (world->tick >= world_time_limit(world)) {
        round_finish(world, NO_TEAM, events);
    }
}
