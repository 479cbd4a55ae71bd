#include "session/local_session.h"

#include <stdlib.h>

/* Returns the seed of the round that it is for. */
static uint64_t pick_map(LocalSession *local)
{
    const LocalSetup *setup = &local->setup;
    uint64_t seed = match_next_seed(&local->match, setup->seed);
    setup->maps.pick(setup->maps.context, seed, setup->lineup.roster.seat_count, &local->map);
    return seed;
}

static void begin(LocalSession *local, uint64_t seed)
{
    local->match.countdown = local->setup.skips_countdown ? 0 : COUNTDOWN_TICKS;
    local->events.count = 0;
    bots_start(&local->bots, &local->match.world, &local->setup.lineup, seed);
    local->session.frame.cuts++;
}

static void next_round(Session *session)
{
    LocalSession *local = (LocalSession *)session;
    uint64_t seed = pick_map(local);
    match_start_round(&local->match, &local->map.map, &local->setup.lineup.roster,
                      &local->setup.rules, seed);
    local->is_recording = local->is_recording &&
                          replay_record_round(&local->replay, &local->map.map, local->map.id, seed);
    begin(local, seed);
}

static void resume(LocalSession *local, const LocalSetup *setup)
{
    local->match = *setup->from;
    if (local->is_recording) {
        local->is_recording =
            replay_copy_until(&local->replay, setup->past, local->match.round, &local->match.world);
        local->replay.lineup = setup->lineup;
        local->replay.date = setup->date;
    }
    begin(local, pick_map(local));
}

static void tick(Session *session, const Input people[])
{
    LocalSession *local = (LocalSession *)session;
    MatchState *match = &local->match;
    if (match_phase(match) == MATCH_PLAYING) {
        bots_decide(&local->bots, &match->world, people, local->inputs);
    }
    bool has_moved = match_step(match, local->inputs, &local->events);
    session->frame.status = has_moved ? SESSION_MOVED : SESSION_STILL;
    if (has_moved) {
        bots_post_news(&local->bots, &match->world, &local->events);
        local->is_recording =
            local->is_recording && replay_record_tick(&local->replay, local->inputs, &match->world);
    }
}

static const Agent *agent_in(const Session *session, int seat)
{
    const LocalSession *local = (const LocalSession *)session;
    return seat_kind_is_agent(local->setup.lineup.kinds[seat]) ? &local->bots.agents[seat] : NULL;
}

static void close_local(Session *session)
{
    replay_free(&((LocalSession *)session)->replay);
    free(session);
}

Session *local_session_open(const LocalSetup *setup)
{
    static const SessionType TYPE = {
        .tick = tick, .next_round = next_round, .agent = agent_in, .close = close_local};
    LocalSession *local = calloc(1, sizeof *local);
    if (!local) {
        return NULL;
    }
    local->setup = *setup;
    lineup_draw_characters(&local->setup.lineup, setup->seed);
    local->is_recording = setup->is_recorded;
    replay_init(&local->replay, &local->setup.lineup, &setup->rules, setup->date);
    local->session = (Session){&TYPE,
                               {.lineup = &local->setup.lineup,
                                .map = &local->map,
                                .shown = &local->match,
                                .confirmed = &local->match,
                                .fresh = &local->events,
                                .recording = setup->is_recorded ? &local->replay : NULL}};
    if (setup->from) {
        resume(local, setup);
    } else {
        next_round(&local->session);
    }
    return &local->session;
}
