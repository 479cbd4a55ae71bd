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
    arbiter->events.count = 0;
    bots_start(&arbiter->bots, world, lineup, seed);
}

void arbiter_tick(Arbiter *arbiter, const Input outside[])
{
    bots_decide(&arbiter->bots, &arbiter->world, outside, arbiter->inputs);
    world_tick(&arbiter->world, arbiter->inputs, &arbiter->events);
    bots_post_news(&arbiter->bots, &arbiter->world, &arbiter->events);
}
