/* Everyone comes back, and the team that has put out the most when time is up wins. */
#include "core/sim/modes/mode.h"
#include "core/sim/player.h"

static void went_out(World *world, int seat, OutCause cause, Events *events)
{
    (void)cause;
    Player *victim = &world->players[seat];
    victim->state_until = (Tick)(world->tick + world->rules.tuning.return_ticks);
    int team = world->players[victim->trapped_by].team;
    bool is_won = team != victim->team;
    world->scores[team] = (int16_t)(world->scores[team] + (is_won ? 1 : -1));
    events_add(events, EVENT_POINT_SCORED, victim->trapped_by, player_cell(victim), is_won);
}

static int sole_leader(const World *world)
{
    int leader = 0;
    bool is_tied = false;
    for (int team = 1; team < world->team_count; team++) {
        if (world->scores[team] >= world->scores[leader]) {
            is_tied = world->scores[team] == world->scores[leader];
            leader = team;
        }
    }
    return is_tied ? NO_TEAM : leader;
}

static void decide(World *world, Events *events)
{
    int overtime = world->tick - world_time_limit(world);
    if (overtime < 0) {
        return;
    }
    int leader = sole_leader(world);
    if (leader != NO_TEAM || overtime >= world->rules.tuning.overtime_ticks) {
        round_finish(world, leader, events);
    } else if (overtime == 0) {
        events_add(events, EVENT_OVERTIME, NO_SEAT, NO_CELL, 0);
    }
}

const ModeRules SCORE_MODE = {
    .name = "score", .fewest_teams = 2, .has_points = true, .went_out = went_out, .decide = decide};
