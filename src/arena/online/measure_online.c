#include "arena/online/measure_online.h"

#include "arena/online/crowd.h"
#include "arena/online/program.h"
#include "common/system.h"
#include "net/client/rollback.h"
#include "net/link/simulated_link.h"
#include "net/room/server.h"

#include <math.h>
#include <stdlib.h>

enum { ROLLBACK_ROUNDS = 3, REPEATS = 10, MATCHES_A_ROOM = 10 };

/* Plays on with the bots, and has `rollback` predict the same ticks. */
static void predict(Arbiter *arbiter, Rollback *rollback)
{
    rollback_start(rollback, &(MatchState){.world = arbiter->world});
    for (int i = 0; i < ROLLBACK_TICKS; i++) {
        Events fresh = {0};
        arbiter_tick(arbiter, NULL);
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            input_log_add_own(&rollback->log, seat, rollback->predicted.steps,
                              arbiter->inputs[seat]);
        }
        rollback_predict_step(rollback, &fresh);
    }
}

static double time_rollback(Rollback *rollback)
{
    MatchState shown;
    Events fresh;
    int64_t started = system_cpu_nanoseconds();
    for (int i = 0; i < REPEATS; i++) {
        fresh.count = 0;
        rollback->must_replay = true;
        (void)rollback_mend(rollback, &fresh);
        rollback_show(rollback, &shown);
    }
    return (double)(system_cpu_nanoseconds() - started) / 1000 / REPEATS;
}

bool measure_rollback(ArenaSetup *setup, RollbackCost *cost)
{
    Rollback *rollback = calloc(1, sizeof *rollback);
    if (!rollback) {
        return false;
    }
    Lineup lineup = lineup_of_rivals(SEAT_NORMAL, SEAT_NORMAL, MAX_SEATS / 2);
    Arbiter *arbiter = setup->arbiter;
    *cost = (RollbackCost){0};
    setup->rules.mode = MODE_SCORE;
    for (int round = 0; round < ROLLBACK_ROUNDS; round++) {
        arena_setup_start_round(setup, &lineup, round);
        while (arbiter->world.tick + TICKS_PER_SECOND < world_time_limit(&arbiter->world)) {
            predict(arbiter, rollback);
            double us = time_rollback(rollback);
            cost->mean_us += (us - cost->mean_us) / ++cost->moments;
            cost->worst_us = fmax(cost->worst_us, us);
            for (int tick = ROLLBACK_TICKS; tick < TICKS_PER_SECOND; tick++) {
                arbiter_tick(arbiter, NULL);
            }
        }
    }
    free(rollback);
    return true;
}

typedef struct {
    SimulatedLink *link;
    Server *server;
    Rng rng;
    int64_t ticks;
    int matches;
    CrowdMember people[PEOPLE_A_ROOM];
} Marathon;

static uint64_t draw(void *context)
{
    return rng_next(&((Marathon *)context)->rng);
}

static void count_matches(void *context, const ServerNote *note)
{
    ((Marathon *)context)->matches += note->type == NOTE_MATCH_ENDED;
}

/* Rooms and members come and go as well as matches. */
static bool play_in_new_room(Marathon *marathon, int until_match)
{
    Rules rules = rules_default();
    rules.rounds_to_win = 1;
    CrowdMember *people = marathon->people;
    int room = marathon->matches;
    bool has_memory = crowd_enter(people, room, &rules);
    while (has_memory && marathon->matches < until_match) {
        simulated_link_set_time(marathon->link, SECONDS(++marathon->ticks) / TICKS_PER_SECOND);
        (void)server_update(marathon->server);
        for (CrowdMember *person = people; person < people + PEOPLE_A_ROOM; person++) {
            if (person->client) {
                crowd_tick(person);
            } else if (crowd_is_in_room(people)) {
                has_memory = has_memory && crowd_enter(person, room, NULL);
            }
        }
    }
    for (int i = 0; i < PEOPLE_A_ROOM; i++) {
        crowd_leave(&people[i]);
    }
    return has_memory;
}

static bool play_until(Marathon *marathon, int matches)
{
    while (marathon->matches < matches) {
        if (!play_in_new_room(marathon, int_min(marathon->matches + MATCHES_A_ROOM, matches))) {
            return false;
        }
    }
    return true;
}

bool measure_growth(const Catalog *maps, int matches, MemoryGrowth *growth)
{
    Marathon marathon = {.link = simulated_link_open(PEOPLE_A_ROOM, 1), .rng = rng_seeded(1, 1)};
    for (int i = 0; i < PEOPLE_A_ROOM; i++) {
        marathon.people[i].transport = simulated_link_add_client(
            marathon.link, (uint32_t)i + 1, (LinkQuality){.round_trip_ms = 20});
    }
    marathon.server = server_open(&(ServerSetup){.transport = simulated_link_server(marathon.link),
                                                 .maps = maps,
                                                 .most_rooms = ROOMS_AN_ADDRESS,
                                                 .context = &marathon,
                                                 .random = draw,
                                                 .note = count_matches});
    *growth = (MemoryGrowth){.early_matches = int_divide_up(matches, 10), .matches = matches};
    bool has_memory = marathon.server && play_until(&marathon, growth->early_matches);
    growth->early_bytes = program_peak_memory();
    has_memory = has_memory && play_until(&marathon, matches);
    growth->bytes = program_peak_memory();
    if (marathon.server) {
        server_close(marathon.server);
    }
    simulated_link_close(marathon.link);
    return has_memory;
}
