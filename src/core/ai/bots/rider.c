#include "core/ai/bots/rider.h"

#include "core/sim/modes/revenge.h"

typedef struct {
    int way;   /* units along the rim, clockwise if positive */
    int cells; /* how far to throw; 0 for no throw at all */
} Throw;

static bool wets_only_enemies(const Situation *situation, Cell landing)
{
    const World *world = situation_world(situation);
    CellSet water = water_reach(world, landing, world->rules.tuning.lob_range);
    SeatMask wetted = 0;
    for (int seat = 0; seat < world->seat_count; seat++) {
        const Player *player = &world->players[seat];
        if (player->state == PLAYER_FREE && cellset_has(&water, player_cell(player))) {
            wetted |= seat_bit(seat);
        }
    }
    return wetted != 0 && (wetted & situation->team) == 0;
}

static void consider(const Situation *situation, int place, Throw *best)
{
    const World *world = situation_world(situation);
    const Player *self = situation_self(situation);
    int length = rim_length(world);
    int way = (place - self->rim_place + length + length / 2) % length - length / 2;
    for (int cells = LOB_NEAREST; cells <= LOB_FARTHEST; cells += LOB_STEP) {
        Cell landing = rim_aim(world, place, cells);
        bool is_better = best->cells == 0 || int_abs(way) < int_abs(best->way) ||
                         (way == best->way && cells == self->lob_cells);
        if (is_better && landing != NO_CELL && wets_only_enemies(situation, landing)) {
            *best = (Throw){way, cells};
        }
    }
}

Input rider_decide(const Situation *situation)
{
    const World *world = situation_world(situation);
    const Player *self = situation_self(situation);
    Throw aim = {0, 0};
    for (int seat = 0; seat < world->seat_count; seat++) {
        FOR_EACH_DIRECTION (inward) {
            if (situation_is_free_enemy(situation, seat)) {
                Cell cell = player_cell(&world->players[seat]);
                consider(situation, rim_place_abreast(world, cell, inward), &aim);
            }
        }
    }
    Input input = {.use = aim.cells != 0 && aim.cells != self->lob_cells};
    if (int_abs(aim.way) >= HALF_CELL) {
        Direction clockwise = rim_clockwise(rim_spot(world, self->rim_place));
        input.move = (uint8_t)(aim.way > 0 ? clockwise : direction_opposite(clockwise));
    } else {
        input.drop = aim.cells == self->lob_cells && rider_is_loaded(world, situation->seat);
    }
    return input;
}
