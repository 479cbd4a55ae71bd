#include "core/ai/tactics/threats.h"

#include "core/sim/player.h"
#include "core/sim/water.h"

enum {
    ASLEEP_TICKS = 4 * TICKS_PER_SECOND, /* an enemy this long in one cell is no threat */
    RELOAD_TICKS = 45,                   /* a balloon that bursts this soon is as good as in hand */
    THREAT_CELLS = 11,
    SEAL_DEPTH = 7,
    POCKET_STEPS = 6,
};

/* To keep still, or to lie in a bubble with a needle, fools all but the wariest. */
static bool is_awake(const Threats *threats, const Situation *situation, int seat)
{
    if (situation->traits->stays_wary) {
        return situation_is_free_enemy(situation, seat) || situation_is_shamming(situation, seat);
    }
    return situation_is_free_enemy(situation, seat) &&
           situation->now - threats->moved_at[seat] < ASLEEP_TICKS;
}

static bool is_armed(const World *world, int seat)
{
    int left = player_stat(world, &world->players[seat], STAT_BALLOONS);
    for (const Balloon *b = world->balloons; b < world->balloons + world->balloon_count; b++) {
        left -= b->owner == seat && b->burst_at > world->tick + RELOAD_TICKS;
    }
    return left > 0;
}

static bool is_threat(const Threats *threats, const Situation *situation, int seat)
{
    return is_awake(threats, situation, seat) &&
           pipes_distance(&situation->terrain.pipes, situation->cell, threats->cells[seat]) <=
               THREAT_CELLS &&
           is_armed(situation_world(situation), seat);
}

void threats_watch(Threats *threats, const Situation *situation)
{
    const World *world = situation_world(situation);
    int then = int_max(world->tick - situation->traits->reaction_ticks, 0);
    for (int seat = 0; seat < world->seat_count; seat++) {
        Cell cell = player_cell(situation_player(situation, seat));
        if (cell != threats->cells[seat]) {
            threats->cells[seat] = cell;
            threats->moved_at[seat] = world->tick;
        }
        if (tile_is_cover(world->tiles[cell]) && is_awake(threats, situation, seat)) {
            if (!cellset_has(&threats->suspect_bushes, cell)) {
                threats->entered_at[cell] = (Tick)then;
            }
            cellset_add(&threats->suspect_bushes, cell);
            threats->left_at[cell] = (Tick)then;
            threats->visitor[cell] = (uint8_t)seat;
        }
    }
    FOR_EACH_CELL (cell, threats->suspect_bushes) {
        if (!tile_is_cover(world->tiles[cell]) ||
            world->tick > threats->left_at[cell] + FUSE_TICKS) {
            cellset_remove(&threats->suspect_bushes, cell);
        }
    }
}

uint64_t threats_digest(const Threats *threats, const Situation *situation)
{
    uint64_t digest = 0;
    for (int seat = 0; seat < situation_world(situation)->seat_count; seat++) {
        Cell cell = is_threat(threats, situation, seat) ? threats->cells[seat] : NO_CELL;
        digest = digest * CELL_COUNT + (uint64_t)cell;
    }
    return digest + (uint64_t)cellset_count(threats->suspect_bushes);
}

/* The cells near the agent that a balloon on `mouth` would shut in with nowhere dry to go. */
static CellSet find_pockets(Cell mouth, CellSet open, CellSet wet)
{
    CellSet pockets = CELLSET_EMPTY;
    cellset_remove(&open, mouth);
    CellSet dry = cellset_minus(open, wet);
    FOR_EACH_DIRECTION (dir) {
        CellSet pocket = cellset_and(cellset_of(cell_step(mouth, dir)), open);
        for (int steps = 0; !cellset_meets(pocket, dry) && steps < BOARD_MAX_WIDTH; steps++) {
            CellSet wider = cellset_spread(pocket, open);
            if (cellset_equals(wider, pocket)) {
                pockets = cellset_or(pockets, pocket);
                break;
            }
            pocket = wider;
        }
    }
    return pockets;
}

/* Most cells close no pocket: on each open side is a dry cell, round the corner from any water. */
static bool may_be_mouth(Cell cell, CellSet open, CellSet wet)
{
    CellSet dry = cellset_minus(open, wet);
    FOR_EACH_DIRECTION (dir) {
        Cell side = cell_step(cell, dir);
        Direction across = dir == DIR_UP || dir == DIR_DOWN ? DIR_LEFT : DIR_UP;
        if (cellset_has(&open, side) && !cellset_has(&dry, cell_step(side, across)) &&
            !cellset_has(&dry, cell_step(side, direction_opposite(across)))) {
            return true;
        }
    }
    return false;
}

static void imagine_drops(const Situation *situation, const Forecast *forecast, int seat, int depth,
                          Perils *perils)
{
    const World *world = situation_world(situation);
    const Player *enemy = situation_player(situation, seat);
    int range = player_stat(world, enemy, STAT_RANGE);
    int step = CELL_UNITS / int_max(player_speed(world, enemy), 1); /* a bubble may not move */
    CellSet open = cellset_minus(situation->terrain.ground, forecast->balloons);
    CellSet mine = cellset_minus(situation->walker.open, forecast->balloons);
    mine = cellset_minus(mine, situation->terrain.mouths); /* either end may be plugged */
    CellSet nearby = cells_within(situation->cell, POCKET_STEPS, open);
    CellSet threatened = forecast_wet(forecast, 0, NEVER);
    CellSet slow_water = CELLSET_EMPTY;
    CellSet ring = cellset_of(player_cell(enemy));
    CellSet unreached = open;
    for (int steps = 0; steps <= SEAL_DEPTH; steps++) {
        int tick = world->tick + int_max((steps - 1) * step - situation->traits->reaction_ticks, 0);
        FOR_EACH_CELL (cell, cellset_and(ring, steps <= depth ? open : cellset_and(nearby, open))) {
            if (steps > depth && !may_be_mouth(cell, mine, threatened)) {
                continue;
            }
            CellSet water = water_reach(world, cell, range);
            if (steps > depth) {
                water = find_pockets(cell, mine, cellset_or(threatened, water));
            }
            if (cellset_is_empty(water)) {
                continue;
            }
            forecast_add(&perils->barred, tick, NEVER, cellset_of(cell));
            int chained = forecast_next_wet(forecast, cell, tick + step);
            if (situation->traits->fears_chains && steps <= depth &&
                chained < world->tick + FUSE_TICKS) {
                forecast_add(&perils->water, chained, chained + WATER_TICKS, water);
            }
            slow_water = cellset_or(slow_water, water);
        }
        unreached = cellset_minus(unreached, ring);
        ring = cellset_and(pipes_step(&situation->terrain.pipes, ring, open), unreached);
    }
    int burst = world->tick + FUSE_TICKS;
    forecast_add(&perils->water, burst, burst + WATER_TICKS, slow_water);
}

void threats_imagine_bushes(const Threats *threats, const Situation *situation,
                            const Forecast *forecast, Forecast *water)
{
    const World *world = situation_world(situation);
    FOR_EACH_CELL (cell, threats->suspect_bushes) {
        int range =
            player_stat(world, situation_player(situation, threats->visitor[cell]), STAT_RANGE);
        int chained = forecast_next_wet(forecast, cell, world->tick);
        int from = int_min(threats->entered_at[cell] + FUSE_TICKS - 1, chained);
        int last = int_min(threats->left_at[cell] + FUSE_TICKS + 1, chained);
        forecast_add(water, from, last + WATER_TICKS, water_reach(world, cell, range));
    }
}

void threats_imagine(const Threats *threats, const Situation *situation, const Forecast *forecast,
                     int depth, Perils *perils)
{
    for (int seat = 0; seat < situation_world(situation)->seat_count; seat++) {
        if (is_threat(threats, situation, seat)) {
            imagine_drops(situation, forecast, seat, depth, perils);
        }
    }
    threats_imagine_bushes(threats, situation, forecast, &perils->water);
}
