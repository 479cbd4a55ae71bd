/* Out is out, and the last team with anyone left wins. */
#include "core/sim/modes/mode.h"

static unsigned standing(const World *world)
{
    unsigned teams = 0;
    for (int seat = 0; seat < world->seat_count; seat++) {
        if (world->players[seat].state != PLAYER_OUT) {
            teams |= 1U << world->players[seat].team;
        }
    }
    return teams;
}

static void decide(World *world, Events *events)
{
    round_finish_if_last_standing(world, standing(world), events);
}

const ModeRules SURVIVAL_MODE = {.name = "survival",
                                 .fewest_teams = 2,
                                 .has_tide = true,
                                 .standing = standing,
                                 .decide = decide};
