#include "core/sim/modes/result.h"

#include "core/sim/bubble.h"

static void finish(World *world, int winner, Events *events)
{
    world->is_over = true;
    world->winner = (int8_t)winner;
    events_add(events, EVENT_ROUND_OVER, NO_SEAT, NO_CELL, 0);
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

static void decide_by_score(World *world, Events *events)
{
    int overtime = world->tick - world_time_limit(world);
    if (overtime < 0) {
        return;
    }
    int leader = sole_leader(world);
    if (leader != NO_TEAM || overtime >= world->rules.tuning.overtime_ticks) {
        finish(world, leader, events);
    } else if (overtime == 0) {
        events_add(events, EVENT_OVERTIME, NO_SEAT, NO_CELL, 0);
    }
}

/* One bit for each team that is still in the round. */
static unsigned standing_teams(const World *world)
{
    unsigned teams = 0;
    for (int seat = 0; seat < world->seat_count; seat++) {
        const Player *player = &world->players[seat];
        if (player->state != PLAYER_OUT &&
            (player->is_captain || world->rules.mode != MODE_CAPTAIN)) {
            teams |= 1U << player->team;
        }
    }
    return teams;
}

static void dismiss_leaderless(World *world, unsigned standing, Events *events)
{
    for (int seat = 0; seat < world->seat_count; seat++) {
        Player *player = &world->players[seat];
        if ((standing >> player->team) & 1) {
            continue;
        }
        if (player->state != PLAYER_OUT) {
            player_put_out(world, seat, OUT_WITH_CAPTAIN, NO_SEAT, events);
        }
        player->state_until = 0;
    }
}

void result_decide(World *world, Events *events)
{
    if (world->rules.mode == MODE_SCORE) {
        decide_by_score(world, events);
        return;
    }
    unsigned standing = standing_teams(world);
    if (world->rules.mode == MODE_CAPTAIN) {
        dismiss_leaderless(world, standing, events);
    }
    if ((standing & (standing - 1)) == 0) {
        finish(world, standing ? bits_lowest(standing) : NO_TEAM, events);
    } else if (world->tick >= world_time_limit(world)) {
        finish(world, NO_TEAM, events);
    }
}
