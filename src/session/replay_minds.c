#include "session/replay_minds.h"

#include "core/match/arbiter.h"

#include <limits.h>
#include <stdlib.h>

/* A snapshot holds eight agents, so a long round spaces them out and does not keep more. */
enum { MOST_SNAPSHOTS = 48, LEAST_SNAPSHOT_TICKS = 2 * TICKS_PER_SECOND, NO_ROUND = -1 };

struct ReplayMinds {
    const Replay *replay;
    int round;
    int parted_at; /* INT_MAX until they do */
    int snapshot_ticks;
    int snapshot_count;
    Arbiter now;
    Arbiter snapshots[MOST_SNAPSHOTS];
};

ReplayMinds *replay_minds_create(const Replay *replay)
{
    ReplayMinds *minds = calloc(1, sizeof *minds);
    if (minds) {
        minds->replay = replay;
        minds->round = NO_ROUND;
    }
    return minds;
}

void replay_minds_destroy(ReplayMinds *minds)
{
    free(minds);
}

static void start_round(ReplayMinds *minds, int index)
{
    const Replay *replay = minds->replay;
    const ReplayRound *round = &replay->rounds[index];
    arbiter_start(&minds->now, &round->map, &replay->lineup, &replay->rules, round->seed);
    minds->round = index;
    minds->parted_at = INT_MAX;
    minds->snapshot_ticks = int_max(round->tick_count / MOST_SNAPSHOTS + 1, LEAST_SNAPSHOT_TICKS);
    minds->snapshots[0] = minds->now;
    minds->snapshot_count = 1;
}

/* As arbiter_tick, but the world follows the recording whatever the bots say. */
static void step(ReplayMinds *minds)
{
    Arbiter *now = &minds->now;
    Input recorded[MAX_SEATS];
    replay_inputs(minds->replay, minds->round, now->world.tick, recorded);
    bots_decide(&now->bots, &now->world, recorded, now->inputs);
    for (int seat = 0; seat < now->world.seat_count; seat++) {
        if (seat_in(now->bots.agent_seats, seat) &&
            input_to_code(now->inputs[seat]) != input_to_code(recorded[seat])) {
            minds->parted_at = int_min(minds->parted_at, now->world.tick);
        }
    }
    world_tick(&now->world, recorded, &now->events);
    bots_post_news(&now->bots, &now->world, &now->events);
    if (now->world.tick == minds->snapshot_count * minds->snapshot_ticks) {
        minds->snapshots[minds->snapshot_count++] = *now;
    }
}

MindsStatus replay_minds_follow(ReplayMinds *minds, int round, int tick, int most_ticks)
{
    if (round != minds->round) {
        start_round(minds, round);
    }
    if (minds->now.bots.agent_seats == 0) {
        return MINDS_NO_BOTS;
    }
    const World *world = &minds->now.world;
    const Arbiter *nearest =
        &minds->snapshots[int_min(tick / minds->snapshot_ticks, minds->snapshot_count - 1)];
    if (tick <= minds->parted_at && (world->tick > tick || world->tick < nearest->world.tick)) {
        minds->now = *nearest;
    }
    for (; most_ticks > 0 && world->tick < tick && tick <= minds->parted_at; most_ticks--) {
        step(minds);
    }
    if (tick > minds->parted_at) {
        return minds->replay->rules.revision < REVISION_LATEST ? MINDS_OLDER_RULES : MINDS_PARTED;
    }
    return world->tick == tick ? MINDS_READY : MINDS_CATCHING_UP;
}

const Agent *replay_minds_agent(const ReplayMinds *minds, int seat)
{
    return seat_in(minds->now.bots.agent_seats, seat) ? &minds->now.bots.agents[seat] : NULL;
}

int replay_minds_parted_at(const ReplayMinds *minds)
{
    return minds->parted_at;
}
