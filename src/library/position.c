#include "library/position.h"

#include "core/match/bots.h"
#include "core/sim/modes/mode.h"
#include "core/sim/modes/tiebreak.h"
#include "core/sim/view.h"

#include <stdlib.h>

_Static_assert((int)SOAK_MAX_SEATS == MAX_SEATS && (int)SOAK_CELL_UNITS == CELL_UNITS &&
                   (int)SOAK_TICKS_PER_SECOND == TICKS_PER_SECOND && (int)SOAK_LEFT == DIR_LEFT &&
                   (int)SOAK_OUT == PLAYER_OUT && (int)SOAK_NONE == NO_TEAM,
               "the public numbers are the simulation's");

SoakPosition *soak_position_create(void)
{
    SoakPosition *position = calloc(1, sizeof *position);
    if (position) {
        position->world.is_over = true;
        position->world.winner = NO_TEAM;
    }
    return position;
}

void soak_position_free(SoakPosition *position)
{
    free(position);
}

void soak_position_copy(SoakPosition *to, const SoakPosition *from)
{
    *to = *from;
}

void soak_position_step(SoakPosition *position, const int keys[])
{
    Input inputs[MAX_SEATS];
    Events events;
    for (int seat = 0; seat < position->world.seat_count; seat++) {
        inputs[seat] =
            input_unless_barred(SEAT_REMOTE, &position->world, seat, input_of_seat(keys, seat));
    }
    world_tick(&position->world, inputs, &events);
}

int soak_ask(const SoakPosition *position, SoakRoundFact fact)
{
    const World *world = &position->world;
    switch (fact) {
    case SOAK_TICK:
        return world->tick;
    case SOAK_TIME_LEFT:
        return int_max(world_time_limit(world) - world->tick, 0);
    case SOAK_IS_OVER:
        return world->is_over;
    case SOAK_WINNER:
        return world->winner;
    case SOAK_LEADER:
        return world->is_over ? world->winner : tiebreak_lead(world, round_contenders(world)).team;
    case SOAK_WIDTH:
        return world->width;
    case SOAK_HEIGHT:
        return world->height;
    case SOAK_SEATS:
        return world->seat_count;
    case SOAK_BALLOONS:
        return world->balloon_count;
    }
    return SOAK_NONE;
}

static int team_based_on(const World *world, Cell cell)
{
    for (int team = 0; team < world->team_count; team++) {
        if (world->bases[team] == cell) {
            return team;
        }
    }
    return SOAK_NONE;
}

int soak_ask_cell(const SoakPosition *position, int x, int y, SoakCellFact fact)
{
    const World *world = &position->world;
    if (x < 0 || x >= world->width || y < 0 || y >= world->height) {
        return SOAK_NONE;
    }
    Cell cell = cell_at(x, y);
    switch (fact) {
    case SOAK_CELL_SIGN:
        return tile_sign(world->tiles[cell]);
    case SOAK_CELL_IS_OPEN:
        return world_is_open(world, cell);
    case SOAK_CELL_WET_FOR:
        return int_max(world->dry_at[cell] - world->tick, 0);
    case SOAK_CELL_ITEM:
        return world->items[cell];
    case SOAK_CELL_HAS_PEEL:
        return cellset_has(&world->peels, cell);
    case SOAK_CELL_HAS_PEARL:
        return cellset_has(&world->pearls, cell);
    case SOAK_CELL_PAINT:
        return world->paint[cell] - 1;
    case SOAK_CELL_BASE:
        return team_based_on(world, cell);
    }
    return SOAK_NONE;
}

int soak_ask_player(const SoakPosition *position, int seat, SoakPlayerFact fact)
{
    const World *world = &position->world;
    if (seat < 0 || seat >= world->seat_count) {
        return SOAK_NONE;
    }
    const Player *player = &world->players[seat];
    switch (fact) {
    case SOAK_PLAYER_TEAM:
        return player->team;
    case SOAK_PLAYER_SCORE:
        return world->scores[player->team];
    case SOAK_PLAYER_STATE:
        return player->state;
    case SOAK_PLAYER_X:
        return player->x;
    case SOAK_PLAYER_Y:
        return player->y;
    case SOAK_PLAYER_IS_HIDDEN:
        return player_is_under_cover(world, player);
    case SOAK_PLAYER_FACING:
        return player->facing;
    case SOAK_PLAYER_BALLOONS_LEFT:
        return player_balloons_left(world, seat);
    case SOAK_PLAYER_RANGE:
        return player_stat(world, player, STAT_RANGE);
    case SOAK_PLAYER_SPEED:
        return player_speed(world, player);
    case SOAK_PLAYER_CAN_KICK:
        return player->can_kick;
    case SOAK_PLAYER_HAS_GLOVE:
        return player->has_glove;
    case SOAK_PLAYER_HELD:
        return player->held;
    case SOAK_PLAYER_MOUNT:
        return player->mount;
    case SOAK_PLAYER_IS_CAPTAIN:
        return player->is_captain;
    case SOAK_PLAYER_HAS_PEARL:
        return player->has_pearl;
    }
    return SOAK_NONE;
}

int soak_ask_balloon(const SoakPosition *position, int index, SoakBalloonFact fact)
{
    const World *world = &position->world;
    if (index < 0 || index >= world->balloon_count) {
        return SOAK_NONE;
    }
    const Balloon *balloon = &world->balloons[index];
    switch (fact) {
    case SOAK_BALLOON_X:
        return cell_x(balloon->cell);
    case SOAK_BALLOON_Y:
        return cell_y(balloon->cell);
    case SOAK_BALLOON_OWNER:
        return balloon->owner;
    case SOAK_BALLOON_RANGE:
        return balloon->range;
    case SOAK_BALLOON_FUSE:
        return int_max(balloon->burst_at - world->tick, 0);
    }
    return SOAK_NONE;
}

const char *soak_item_name(int item)
{
    return item > ITEM_NONE && item < ITEM_COUNT ? item_name(item) : NULL;
}
