#include "core/sim/modes/paint.h"

#include "core/sim/modes/mode.h"

int paint_gain(const World *world, int team, int colour)
{
    if (colour == PAINT_BARE || colour == team + 1) {
        return colour == PAINT_BARE;
    }
    for (int other = 0; other < world->team_count; other++) {
        if (other != team && world->scores[other] > world->scores[colour - 1]) {
            return 1;
        }
    }
    return 2;
}

/* Where the waters of two teams mix, the floor is washed bare. */
static int colour_of(const World *world, SeatMask owners)
{
    int team = world->players[bits_lowest(owners)].team;
    for (int seat = 0; seat < world->seat_count; seat++) {
        if (seat_in(owners, seat) && world->players[seat].team != team) {
            return PAINT_BARE;
        }
    }
    return team + 1;
}

static void recolour(World *world, Cell cell, int colour)
{
    if (world->paint[cell] != PAINT_BARE) {
        world->scores[world->paint[cell] - 1]--;
    }
    world->paint[cell] = (uint8_t)colour;
    if (colour != PAINT_BARE) {
        world->scores[colour - 1]++;
    }
}

static void play(World *world, const CellSet *soaked, Events *events)
{
    /* A box scrapes the paint off, so that all that counts can be seen. */
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        if (event->type == EVENT_BOX_PUSHED) {
            recolour(world, event->cell, PAINT_BARE);
        }
    }
    FOR_EACH_CELL (cell, *soaked) {
        recolour(world, cell, colour_of(world, world->water_of[cell]));
    }
}

static const char *find_fault(const World *world)
{
    int painted[MAX_TEAMS + 1] = {0};
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        int colour = world->paint[cell];
        if (colour != PAINT_BARE &&
            (tile_is_block(world->tiles[cell]) || !world_has_team(world, colour - 1))) {
            return "paint is under a block, or is no team's";
        }
        painted[colour]++;
    }
    for (int team = 0; team < world->team_count; team++) {
        if (world->scores[team] != painted[team + 1]) {
            return "a score is not the number of painted cells";
        }
    }
    return NULL;
}

const ModeRules PAINT_MODE = {.name = "paint",
                              .fewest_teams = 2,
                              .has_points = true,
                              .went_out = player_book_return,
                              .play = play,
                              .decide = round_finish_on_points,
                              .find_fault = find_fault};
