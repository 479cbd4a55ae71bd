/* A team lasts as long as its captain does. The others come back, until the tide comes. */
#include "core/sim/bubble.h"
#include "core/sim/modes/mode.h"
#include "core/sim/player.h"
#include "core/sim/tide.h"

/* The next seed moves each captaincy on by one seat. */
static void start(World *world, const Map *map, uint64_t seed)
{
    (void)map;
    int passed[MAX_TEAMS] = {0};
    for (int seat = 0; seat < world->seat_count; seat++) {
        Player *player = &world->players[seat];
        uint64_t size = (uint64_t)bits_count(team_seats(world, player->team));
        player->is_captain = passed[player->team]++ == (int)(seed % size);
    }
}

static void went_out(World *world, int seat, OutCause cause, Events *events)
{
    (void)events;
    Player *player = &world->players[seat];
    int back_at = world->tick + world->rules.tuning.return_ticks;
    bool beats_tide = !tide_is_on(world) || back_at < tide_flood_tick(world, 0);
    if (!player->is_captain && cause != OUT_WITH_CAPTAIN && beats_tide) {
        player->state_until = (Tick)back_at;
    }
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

static unsigned standing(const World *world)
{
    unsigned teams = 0;
    for (int seat = 0; seat < world->seat_count; seat++) {
        const Player *player = &world->players[seat];
        if (player->is_captain && player->state != PLAYER_OUT) {
            teams |= 1U << player->team;
        }
    }
    return teams;
}

static void decide(World *world, Events *events)
{
    unsigned teams = standing(world);
    dismiss_leaderless(world, teams, events);
    round_finish_if_last_standing(world, teams, events);
}

const ModeRules CAPTAIN_MODE = {.name = "captain",
                                .fewest_teams = 2,
                                .has_tide = true,
                                .standing = standing,
                                .start = start,
                                .went_out = went_out,
                                .decide = decide};
