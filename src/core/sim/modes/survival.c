/* Out is out, and the last team with anyone left wins. */
#include "core/sim/modes/mode.h"

static void decide(World *world, Events *events)
{
    unsigned standing = 0;
    for (int seat = 0; seat < world->seat_count; seat++) {
        if (world->players[seat].state != PLAYER_OUT) {
            standing |= 1U << world->players[seat].team;
        }
    }
    round_finish_if_last_standing(world, standing, events);
}

const ModeRules SURVIVAL_MODE = {
    .name = "survival", .fewest_teams = 2, .has_tide = true, .decide = decide};
