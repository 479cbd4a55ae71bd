#include "core/match/arbiter.h"

void arbiter_start(Arbiter *arbiter, const Map *map, const Lineup *lineup, const Rules *rules,
                   uint64_t seed)
{
    World world;
    world_start(&world, map, &lineup->roster, rules, seed);
    arbiter_resume(arbiter, &world, lineup, seed);
}

void arbiter_resume(Arbiter *arbiter, const World *world, const Lineup *lineup, uint64_t seed)
{
    arbiter->world = *world;
    arbiter->lineup = *lineup;
    arbiter->events.count = 0;
    for (int seat = 0; seat < world->seat_count; seat++) {
        arbiter->random_bots[seat] = random_bot_start(seed, seat);
    }
}

void arbiter_gather(Arbiter *arbiter, const Input outside[])
{
    for (int seat = 0; seat < arbiter->world.seat_count; seat++) {
        SeatKind kind = arbiter->lineup.kinds[seat];
        arbiter->inputs[seat] = (Input){DIR_NONE, false, false};
        if (kind >= SEAT_HUMAN) {
            arbiter->inputs[seat] = outside[seat];
        } else if (kind != SEAT_IDLE) {
            arbiter->inputs[seat] = random_bot_decide(&arbiter->random_bots[seat]);
        }
    }
}

void arbiter_play(Arbiter *arbiter)
{
    world_tick(&arbiter->world, arbiter->inputs, &arbiter->events);
}

void arbiter_tick(Arbiter *arbiter, const Input outside[])
{
    arbiter_gather(arbiter, outside);
    arbiter_play(arbiter);
}
