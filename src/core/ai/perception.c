#include "core/ai/perception.h"

#include "core/sim/balloon.h"
#include "core/sim/player.h"
#include "core/sim/tide.h"
#include "core/sim/view.h"

#include <limits.h>
#include <string.h>

enum { GUESSED_FUSE = 90 };

static Cell nearest_bush(const World *world, Cell near)
{
    Cell nearest = near;
    int least = INT_MAX;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        if (world->tiles[cell] == TILE_BUSH && cell_distance(cell, near) < least) {
            least = cell_distance(cell, near);
            nearest = cell;
        }
    }
    return nearest;
}

/* A hidden player's card is still on show; only where they are and what they do is a guess. */
static void guess_player(Perception *eyes, int seat)
{
    Player *player = &eyes->board.players[seat];
    if (seat == eyes->seat || !player_is_under_cover(&eyes->board, player)) {
        eyes->lurking[seat] = player_cell(player);
        return;
    }
    if (eyes->board.tiles[eyes->lurking[seat]] != TILE_BUSH) {
        eyes->lurking[seat] = nearest_bush(&eyes->board, eyes->lurking[seat]);
    }
    player_place(player, eyes->lurking[seat]);
    player->facing = DIR_DOWN;
    player->is_walking = false;
    player->slipping = DIR_NONE;
    player->pushed_for = 0;
}

static void censor(Perception *eyes)
{
    World *board = &eyes->board;
    memset(board->contents, ITEM_NONE, sizeof board->contents);
    board->rng = (Rng){0};
    if (!tide_has_started(board)) {
        board->tide_corner = 0;
    }
    for (int seat = 0; seat < board->seat_count; seat++) {
        guess_player(eyes, seat);
    }
    for (int i = board->balloon_count - 1; i >= 0; i--) {
        if (!board->balloons[i].was_seen && !seat_in(eyes->confidants, board->balloons[i].owner)) {
            balloon_remove(board, i);
        }
    }
    FOR_EACH_CELL (cell, board->peels) {
        if (board->tiles[cell] == TILE_BUSH) {
            cellset_remove(&board->peels, cell);
        }
    }
}

/* Walking on the spot against a bush gives away a balloon in it, though not its fuse or range. */
static void feel_for_balloons(Perception *eyes)
{
    World *board = &eyes->board;
    const Player *self = &board->players[eyes->seat];
    const Player *before = &eyes->noticed.players[eyes->seat];
    Cell ahead = cell_step(player_cell(self), self->facing);
    if (self->is_walking && self->x == before->x && self->y == before->y &&
        self->state == PLAYER_FREE && board->tiles[ahead] == TILE_BUSH &&
        !world_has_balloon(board, ahead)) {
        eyes->bumped = ahead;
        eyes->bump_bursts_at = board->tick + GUESSED_FUSE;
    }
    if (board->tick >= eyes->bump_bursts_at || board->tiles[eyes->bumped] != TILE_BUSH ||
        world_has_balloon(board, eyes->bumped) || board->balloon_count == MAX_BALLOONS) {
        return;
    }
    int suspect = (eyes->seat + 1) % board->seat_count;
    for (int seat = 0; seat < board->seat_count; seat++) {
        if (!seat_in(eyes->confidants, seat) &&
            (seat_in(eyes->confidants, suspect) ||
             board->players[seat].stats[STAT_RANGE] > board->players[suspect].stats[STAT_RANGE])) {
            suspect = seat;
        }
    }
    balloon_add(board, eyes->bumped, suspect, board->players[suspect].stats[STAT_RANGE],
                eyes->bump_bursts_at - board->tick)
        ->mover = (uint8_t)eyes->seat;
}

/* A fresh drop is not there yet, and a balloon just kicked or thrown is still where it was. */
static void overlook_new_balloons(Perception *eyes)
{
    World *noticed = &eyes->noticed;
    int since = noticed->tick - eyes->reaction_ticks;
    for (int i = noticed->balloon_count - 1; i >= 0; i--) {
        Balloon balloon = noticed->balloons[i];
        if (balloon.moved_at <= since || seat_in(eyes->confidants, balloon.mover)) {
            continue;
        }
        balloon_remove(noticed, i);
        int dropped_at = balloon.burst_at - FUSE_TICKS + 1;
        if (dropped_at <= since && world_is_open(noticed, balloon.origin)) {
            balloon_add(noticed, balloon.origin, balloon.owner, balloon.range,
                        balloon.burst_at - noticed->tick);
        }
    }
}

static void remember(const Perception *eyes, Glimpse *glimpse)
{
    memcpy(glimpse->players, eyes->board.players, sizeof glimpse->players);
    glimpse->peels = eyes->board.peels;
}

static void lag(Perception *eyes)
{
    int slots = COUNT_OF(eyes->past);
    int now = eyes->board.tick;
    remember(eyes, &eyes->past[now % slots]);
    const Glimpse *then = &eyes->past[(now + slots - eyes->reaction_ticks) % slots];

    World *noticed = &eyes->noticed;
    CellSet peels = cellset_and(eyes->board.peels, then->peels);
    eyes->ground_changed = !cellset_equals(peels, noticed->peels) ||
                           memcmp(noticed->tiles, eyes->board.tiles, CELL_COUNT) != 0 ||
                           memcmp(noticed->items, eyes->board.items, CELL_COUNT) != 0;
    *noticed = eyes->board;
    noticed->peels = peels;
    memcpy(noticed->players, then->players, sizeof noticed->players);
    Player *self = &noticed->players[eyes->seat];
    *self = eyes->board.players[eyes->seat];
    self->curse = then->players[eyes->seat].curse;
    self->curse_until = (Tick)int_min(self->curse_until, then->players[eyes->seat].curse_until);
    overlook_new_balloons(eyes);
}

void perception_start(Perception *eyes, const World *world, int seat, SeatMask confidants,
                      int reaction_ticks)
{
    memset(eyes, 0, sizeof *eyes);
    eyes->seat = seat;
    eyes->confidants = confidants;
    eyes->reaction_ticks = reaction_ticks;
    for (int other = 0; other < world->seat_count; other++) {
        eyes->lurking[other] = world->players[other].spawn;
    }
    eyes->board = *world;
    censor(eyes);
    for (int slot = 0; slot < COUNT_OF(eyes->past); slot++) {
        remember(eyes, &eyes->past[slot]);
    }
    lag(eyes);
}

void perception_look(Perception *eyes, const World *world)
{
    eyes->board = *world;
    censor(eyes);
    feel_for_balloons(eyes);
    lag(eyes);
}

void perception_hear(Perception *eyes, Cell rustle)
{
    int nearest = NO_SEAT;
    int least = INT_MAX;
    for (int seat = 0; seat < eyes->board.seat_count; seat++) {
        int distance = cell_distance(eyes->lurking[seat], rustle);
        if (player_is_under_cover(&eyes->board, &eyes->board.players[seat]) && distance < least) {
            least = distance;
            nearest = seat;
        }
    }
    if (nearest != NO_SEAT) {
        eyes->lurking[nearest] = rustle;
    }
}

void perception_expect_drop(Perception *eyes, int seat, Cell cell)
{
    World *const views[] = {&eyes->board, &eyes->noticed};
    int range = player_stat(&eyes->board, &eyes->board.players[seat], STAT_RANGE);
    for (int i = 0; i < COUNT_OF(views); i++) {
        if (world_is_open(views[i], cell) && views[i]->balloon_count < MAX_BALLOONS) {
            balloon_add(views[i], cell, seat, range, FUSE_TICKS);
        }
    }
}
