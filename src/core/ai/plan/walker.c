#include "core/ai/plan/walker.h"

#include "core/sim/movement.h"
#include "core/sim/player.h"

#include <string.h>

/* How far a conveyor may carry a player from the middle before they walk back. */
enum { WAITING_DRIFT = 90, CROSSING_DRIFT = 130 };

/* The one nearest to the player's spawn, so that mirrored spawns take mirrored routes. */
static int home_corner(const World *world, const Player *player)
{
    if (!rules_are_symmetric(&world->rules)) {
        return 0;
    }
    /* Twice the way from the middle. On a middle line, the other axis decides. */
    int right = 2 * cell_x(player->spawn) - (world->width - 1);
    int down = 2 * cell_y(player->spawn) - (world->height - 1);
    return ((right ? right : down) > 0 ? CORNER_RIGHT : 0) |
           ((down ? down : right) > 0 ? CORNER_BOTTOM : 0);
}

/* Whether the player has yet to pass the middle of their cell, and by how much. */
static int short_of_middle(const Player *player, Cell cell)
{
    return (cell_centre_x(cell) - player->x) * direction_dx(player->facing) +
           (cell_centre_y(cell) - player->y) * direction_dy(player->facing);
}

static void allow_for_ice(Walker *walker, const World *world, const Player *player)
{
    const Tuning *tuning = &world->rules.tuning;
    Cell cell = player_cell(player);
    Direction back = direction_opposite(player->facing);
    int ahead = short_of_middle(player, cell);
    walker->top_speed += tuning->ice_speed;
    walker->ice_cell = cell;
    if (player->gliding == DIR_NONE) {
        walker->delays[back] = (uint8_t)int_clamp(player->skid_until - world->tick, 0, UINT8_MAX);
    } else if (ahead >= 0) {
        walker->delays[back] = (uint8_t)(2 * ahead / walker->speed + tuning->skid_ticks + 1);
    } else {
        memset(walker->delays, UINT8_MAX, sizeof walker->delays);
        walker->delays[player->facing] = 0;
        walker->bound_for = cell_step(cell, player->facing);
    }
}

Walker walker_of(const World *world, const Terrain *terrain, const Player *player)
{
    Player later = *player;
    if (player->star_until < world->tick + FUSE_TICKS + WATER_TICKS) {
        later.star_until = 0;
    }
    bool flies = player_is_flying(player);
    CellSet belts = flies ? CELLSET_EMPTY : terrain->belts;
    int belt = cellset_is_empty(belts) ? 0 : world->rules.tuning.belt_speed;
    int speed = int_max(player_speed(world, &later), 1);
    Walker walker = {
        .x = player->x,
        .y = player->y,
        .tick = world->tick,
        .speed = speed,
        .belt_speed = int_max(speed - belt, 1),
        .top_speed = int_max(player_speed(world, player), 1),
        .open = cellset_minus(flies ? cellset_or(terrain->ground, terrain->wood) : terrain->ground,
                              flies ? CELLSET_EMPTY : terrain->hazards),
        .belts = belts,
        .facing = player->facing,
        .corner = home_corner(world, player),
    };
    if (player->state != PLAYER_TRAPPED) {
        walker.pipes = terrain->pipes;
    }
    if (!cellset_is_empty(terrain->ice) && !flies) {
        allow_for_ice(&walker, world, player);
    }
    return walker;
}

StepTimes walker_time_step(const Walker *walker, Cell next)
{
    int dx = int_abs(cell_centre_x(next) - walker->x);
    int dy = int_abs(cell_centre_y(next) - walker->y);
    bool on_belt =
        cellset_has(&walker->belts, next) || cellset_has(&walker->belts, walker_cell(walker));
    int speed = on_belt ? walker->belt_speed : walker->speed;
    int top_speed = walker->top_speed + walker->speed - speed;
    Cell cell = walker_cell(walker);
    int delay = cell == walker->ice_cell ? walker->delays[cell_direction(cell, next)] : 0;
    StepTimes times = {
        .earliest_entry = walker->tick + int_divide_up(int_max(dx, dy) - HALF_CELL, top_speed),
        .latest_entry = walker->tick + delay + (dx + dy - HALF_CELL) / speed + 1,
        .arrival = walker->tick + delay + int_divide_up(dx + dy, speed),
    };
    times.arrival = pipes_lead(&walker->pipes, next) != next ? times.latest_entry : times.arrival;
    return times;
}

static bool may_enter(const Walker *walker, const VirtualMap *map, Cell cell)
{
    return cellset_has(&walker->open, cell) && !cellset_has(&map->forecast.balloons, cell);
}

bool walker_follow(Walker *walker, const Path *path, const VirtualMap *map, int margin,
                   bool intervals)
{
    int entered = walker->tick + 1;
    for (int i = 0; i < path->length; i++) {
        Cell cell = walker_cell(walker);
        Cell next = path->cells[i];
        Cell landing = pipes_lead(&walker->pipes, next);
        i += landing != next;
        if (cell_distance(cell, next) != 1 || i == path->length || path->cells[i] != landing ||
            !may_enter(walker, map, next) || !may_enter(walker, map, landing)) {
            return false;
        }
        StepTimes times = walker_time_step(walker, next);
        int wet_at =
            intervals ? forecast_next_wet(&map->forecast, cell, entered) : map->wet_at[cell];
        if (times.latest_entry + margin > wet_at) {
            return false;
        }
        entered = times.earliest_entry;
        walker->tick = times.arrival;
        walker->x = cell_centre_x(landing);
        walker->y = cell_centre_y(landing);
    }
    return true;
}

/* Whether the player is on the way to the middle of their cell, and a step short of it. */
static bool is_settling(const World *world, const Player *player, Cell cell)
{
    int speed = player_speed(world, player);
    /* One unit past the middle would kick a balloon in the next cell. */
    bool would_kick = movement_kicks(world, player, cell_step(cell, player->facing));
    return short_of_middle(player, cell) > (would_kick ? speed : speed / 2);
}

Direction walker_steer(const World *world, const Player *player, Cell target)
{
    Cell cell = player_cell(player);
    Direction dir = cell_direction(cell, target);
    if (player->gliding != DIR_NONE) {
        return dir != DIR_NONE ? dir : direction_opposite(player->gliding);
    }
    if (world->tiles[cell] == TILE_ICE && player->state == PLAYER_FREE &&
        !player_is_flying(player)) {
        return dir;
    }
    Direction belt = player_is_flying(player) ? DIR_NONE : tile_belt_direction(world->tiles[cell]);
    int drift = (player->x - cell_centre_x(cell)) * direction_dx(belt) +
                (player->y - cell_centre_y(cell)) * direction_dy(belt);
    bool is_turning = dir != direction_opposite(player->facing);
    /* Making for the middle can wait, if a conveyor is about to carry the player off the cell. */
    bool has_time = drift <= CROSSING_DRIFT || dir == belt;
    if (is_turning && has_time && player->is_walking && is_settling(world, player, cell)) {
        return player->facing;
    }
    bool is_drifting_off = drift > (dir == DIR_NONE ? WAITING_DRIFT : CROSSING_DRIFT);
    return is_drifting_off && dir != belt ? direction_opposite(belt) : dir;
}

void path_trace(Path *path, const Pipes *pipes, const uint8_t came_from[CELL_COUNT], Cell start,
                Cell end)
{
    path->length = 0;
    for (Cell cell = end; cell != start; cell = came_from[cell]) {
        path->length += 1 + (pipes_lead(pipes, cell) != cell);
    }
    int index = path->length;
    for (Cell cell = end; cell != start; cell = came_from[cell]) {
        path->cells[--index] = (uint8_t)cell;
        if (pipes_lead(pipes, cell) != cell) {
            path->cells[--index] = (uint8_t)pipes_lead(pipes, cell);
        }
    }
}

void path_advance(Path *path, Cell reached)
{
    bool is_piped =
        path->length > 1 && path->cells[1] == reached && cell_distance(path->cells[0], reached) > 1;
    int done = is_piped ? 2 : path->length > 0 && path->cells[0] == reached;
    if (done > 0) {
        path->length -= done;
        memmove(path->cells, path->cells + done, (size_t)path->length);
    }
}

bool path_append(Path *path, const Path *more)
{
    if (path->length + more->length > CELL_COUNT) {
        return false;
    }
    memcpy(path->cells + path->length, more->cells, (size_t)more->length);
    path->length += more->length;
    return true;
}
