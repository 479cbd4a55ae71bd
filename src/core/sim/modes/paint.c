/* Water leaves its team's colour on the floor, and the team with the most floor at the limit wins.
 * Everyone comes back. */
#include "core/sim/modes/mode.h"

/* As in World.paint. Where the waters of two teams mix, the floor is washed bare. */
static int colour_of(const World *world, SeatMask owners)
{
    int team = world->players[bits_lowest(owners)].team;
    for (int seat = 0; seat < world->seat_count; seat++) {
        if (seat_in(owners, seat) && world->players[seat].team != team) {
            return 0;
        }
    }
    return team + 1;
}

static void play(World *world, const CellSet *soaked, Events *events)
{
    (void)events;
    FOR_EACH_CELL (cell, *soaked) {
        if (world->paint[cell] != 0) {
            world->scores[world->paint[cell] - 1]--;
        }
        world->paint[cell] = (uint8_t)colour_of(world, world->water_of[cell]);
        if (world->paint[cell] != 0) {
            world->scores[world->paint[cell] - 1]++;
        }
    }
}

const ModeRules PAINT_MODE = {.name = "paint",
                              .fewest_teams = 2,
                              .has_points = true,
                              .went_out = player_book_return,
                              .play = play,
                              .decide = round_finish_on_points};
