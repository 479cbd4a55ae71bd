#include "core/ai/tactics/hold_up.h"

enum {
    LEAST_GAIN = 20,  /* ticks, as are the rest */
    WATER_DELAY = 30, /* a guess, for one whose every short way is in the blast */
    PASSES_IN_TIME = 60,
    COMES_TOO_LATE = 240,
};

static CellSet goals_of(const World *world, const Player *player)
{
    if (player->has_pearl) {
        return cellset_of(world->bases[player->team]);
    }
    CellSet goals = world->pearls;
    for (int team = 0; team < world->team_count; team++) {
        if (team != player->team && world->scores[team] > 0) {
            cellset_add(&goals, world->bases[team]);
        }
    }
    return goals;
}

static int ticks_lost(const Situation *situation, const Player *player)
{
    const World *world = situation_world(situation);
    Cell from = player_cell(player);
    int step_ticks = CELL_UNITS / player_speed(world, player);
    int arrives_in = situation->steps[from] * step_ticks;
    if (arrives_in > COMES_TOO_LATE) {
        return 0;
    }
    const Pipes *pipes = &situation->terrain.pipes;
    CellSet goals = goals_of(world, player);
    CellSet open = cellset_minus(situation->terrain.ground, situation->map.forecast.balloons);
    int steps = steps_by_pipes(from, goals, open, pipes);
    if (steps == UNREACHABLE) {
        return 0;
    }
    CellSet shut = cellset_minus(open, cellset_of(situation->cell));
    int way_round = (steps_by_pipes(from, goals, shut, pipes) - steps) * step_ticks;
    int lost = int_clamp(FUSE_TICKS + WATER_TICKS - arrives_in, 0, way_round);
    CellSet dry = cellset_minus(open, situation_reach_from(situation, situation->cell));
    bool meets_water =
        arrives_in >= PASSES_IN_TIME && steps_by_pipes(from, goals, dry, pipes) > steps;
    return meets_water ? int_max(lost, WATER_DELAY) : lost;
}

bool hold_up_pays(const Situation *situation)
{
    const World *world = situation_world(situation);
    CellSet firm = terrain_firm_ground(&situation->terrain);
    if (!cellset_has(&firm, situation->cell) || player_balloons_left(world, situation->seat) == 0 ||
        !world_is_open(&situation->perception.board, situation->cell)) {
        return false;
    }
    int gain = 0;
    for (int seat = 0; seat < world->seat_count; seat++) {
        const Player *player = &world->players[seat];
        if (seat != situation->seat && player->state == PLAYER_FREE) {
            gain += (seat_in(situation->team, seat) ? -1 : 1) * ticks_lost(situation, player);
        }
    }
    return gain >= LEAST_GAIN;
}
