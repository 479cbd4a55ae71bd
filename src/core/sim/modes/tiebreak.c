#include "core/sim/modes/tiebreak.h"

#include "core/sim/player.h"
#include "core/sim/view.h"
#include "core/sim/water.h"

static void credit(World *world, int seat, Merit merit)
{
    int16_t *count = &world->merits[world->players[seat].team][merit];
    *count = (int16_t)int_min(*count + 1, INT16_MAX);
}

/* Taking an enemy into a bubble along with oneself is no merit. */
static void count_catch(World *world, const Event *event)
{
    const Player *catcher = &world->players[event->other];
    bool went_with_them = catcher->state != PLAYER_FREE && catcher->state_since == world->tick;
    if (catcher->team != world->players[event->seat].team && !went_with_them) {
        credit(world, event->other, MERIT_CATCHES);
    }
}

/* A drop is aimed if its jets, as things stand, would wet an enemy. Everyone can see the count, so
 * nothing in a bush adds to it. */
static void count_attack(World *world, const Event *event)
{
    if (tile_is_cover(world->tiles[event->cell])) {
        return;
    }
    const Player *dropper = &world->players[event->seat];
    CellSet reach = water_reach(world, event->cell, player_stat(world, dropper, STAT_RANGE));
    for (const Player *other = world->players; other < world->players + world->seat_count;
         other++) {
        if (other->team != dropper->team && other->state == PLAYER_FREE &&
            !player_is_under_cover(world, other) && cellset_has(&reach, player_cell(other))) {
            credit(world, event->seat, MERIT_ATTACKS);
            return;
        }
    }
}

static void count_crate(World *world, Cell cell)
{
    unsigned credited = 0;
    for (int seat = 0; seat < world->seat_count && world_is_wet(world, cell); seat++) {
        unsigned team = 1U << world->players[seat].team;
        if (seat_in(world->water_of[cell], seat) && !(credited & team)) {
            credited |= team;
            credit(world, seat, MERIT_CRATES);
        }
    }
}

void merits_count(World *world, const Events *events)
{
    for (int i = 0; i < events->count && world->rules.tiebreak; i++) {
        const Event *event = &events->list[i];
        if (event->type == EVENT_PLAYER_TRAPPED) {
            count_catch(world, event);
        } else if (event->type == EVENT_BALLOON_DROPPED) {
            count_attack(world, event);
        } else if (event->type == EVENT_CRATE_BROKEN) {
            count_crate(world, event->cell);
        }
    }
}

int team_merit(const World *world, int team, Merit merit)
{
    if (merit != MERIT_PLAYERS) {
        return world->merits[team][merit];
    }
    int count = 0;
    for (int seat = 0; seat < world->seat_count; seat++) {
        count += world->players[seat].team == team && world->players[seat].state != PLAYER_OUT;
    }
    return count;
}

unsigned teams_with_most(unsigned teams, const int16_t counts[MAX_TEAMS])
{
    unsigned leaders = 0;
    int most = INT16_MIN;
    for (int team = 0; team < MAX_TEAMS; team++) {
        if ((teams >> team) & 1 && counts[team] >= most) {
            leaders = (counts[team] == most ? leaders : 0) | 1U << team;
            most = counts[team];
        }
    }
    return leaders;
}

Lead tiebreak_lead(const World *world, unsigned teams)
{
    if (bits_count(teams) == 1) {
        return (Lead){bits_lowest(teams), NO_MERIT};
    }
    for (Merit merit = MERIT_PLAYERS; merit < MERIT_COUNT && world->rules.tiebreak; merit++) {
        int16_t counts[MAX_TEAMS];
        for (int team = 0; team < MAX_TEAMS; team++) {
            counts[team] = (int16_t)team_merit(world, team, merit);
        }
        teams = teams_with_most(teams, counts);
        if (bits_count(teams) == 1) {
            return (Lead){bits_lowest(teams), merit};
        }
    }
    return (Lead){NO_TEAM, NO_MERIT};
}

const char *merit_name(int merit)
{
    static const char *const NAMES[MERIT_COUNT] = {"players", "catches", "attacks", "crates"};
    return NAMES[merit];
}
