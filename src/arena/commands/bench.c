/* `bench`: runs the workloads of measure.h and prints what they cost. */
#include "arena/commands/commands.h"
#include "arena/measure.h"
#include "arena/options.h"
#include "arena/output.h"
#include "common/json.h"

#include <math.h>

enum { WORKLOAD_COUNT = LEVEL_COUNT + 3, WORKLOAD_TEXT_SIZE = 160 };
/* Random seats soon trap themselves, so the simulation needs many more rounds than the bots. */
enum { RANDOM_ROUNDS_EACH = 200, MAX_BENCH_ROUNDS = 10000 };

static const Flag ROUNDS_FLAG = {"--rounds", "N",
                                 "For each level; the rest scales with it (default 12)"};

typedef struct {
    Options options;
    PlayCost random;
    PlayCost levels[LEVEL_COUNT];
    WorstTick worst;
    ReplayCost replay;
} Bench;

typedef struct {
    char simulation[WORKLOAD_TEXT_SIZE];
    char bots[WORKLOAD_TEXT_SIZE];
    char worst_tick[WORKLOAD_TEXT_SIZE];
    char replay[WORKLOAD_TEXT_SIZE];
} Workloads;

static bool measure_workload(Bench *bench, ArenaSetup *setup, int index)
{
    switch (index - LEVEL_COUNT) {
    case 0:
        return measure_play(setup, SEAT_RANDOM, bench->options.amount * RANDOM_ROUNDS_EACH,
                            &bench->random);
    case 1:
        return measure_worst_tick(setup, int_divide_up(bench->options.amount, WORST_TICK_TRIES),
                                  &bench->worst);
    case 2:
        return measure_replay(setup, &bench->replay);
    default:
        return measure_play(setup, seat_kind_of_level(index), bench->options.amount,
                            &bench->levels[index]);
    }
}

static Workloads describe(const Bench *bench)
{
    Workloads text;
    (void)snprintf(text.simulation, WORKLOAD_TEXT_SIZE,
                   "four seats of random input, live rounds only: %d rounds, %lld ticks",
                   bench->random.rounds, bench->random.ticks);
    (void)snprintf(text.bots, WORKLOAD_TEXT_SIZE,
                   "2v2 of one level, %d rounds each, counting only the bots that are not out",
                   bench->options.amount);
    (void)snprintf(text.worst_tick, WORKLOAD_TEXT_SIZE,
                   "eight experts and the simulation, %d rounds, each tick at its best of %d tries",
                   bench->worst.rounds, WORST_TICK_TRIES);
    (void)snprintf(text.replay, WORKLOAD_TEXT_SIZE,
                   "one round of eight experts in score mode, %d ticks", bench->replay.ticks);
    return text;
}

static double ticks_per_second(const PlayCost *cost)
{
    return (double)cost->ticks * 1e6 / fmax(cost->simulation_us, 1);
}

static double us_per_bot_tick(const PlayCost *cost)
{
    return fmax(cost->bots_us, 0) / (double)cost->bot_ticks;
}

static void print_json(const Bench *bench, const Workloads *workloads)
{
    Json json = json_begin(stdout);
    json_int(&json, "sim_ticks_per_second", llround(ticks_per_second(&bench->random)));
    json_object(&json, "bot_us_per_tick");
    for (int level = 0; level < LEVEL_COUNT; level++) {
        json_real(&json, level_name(level), us_per_bot_tick(&bench->levels[level]));
    }
    json_close(&json);
    json_real(&json, "worst_tick_us", bench->worst.worst_us);
    json_real(&json, "worst_tick_raw_us", bench->worst.worst_raw_us);
    json_int(&json, "replay_bytes", bench->replay.bytes);
    json_real(&json, "replay_open_ms", bench->replay.open_us / 1000);
    json_real(&json, "replay_seek_ms", bench->replay.worst_seek_us / 1000);
    json_object(&json, "workloads");
    json_text(&json, "sim_ticks_per_second", workloads->simulation);
    json_text(&json, "bot_us_per_tick", workloads->bots);
    json_text(&json, "worst_tick_us", workloads->worst_tick);
    json_text(&json, "replay", workloads->replay);
    json_close(&json);
    json_close(&json);
}

static void print_table(const Bench *bench, const Workloads *workloads)
{
    printf("Simulation: %s\n", workloads->simulation);
    printf("  %10.2f million ticks a second\n", ticks_per_second(&bench->random) / 1e6);
    printf("Bots: %s\n", workloads->bots);
    for (int level = 0; level < LEVEL_COUNT; level++) {
        printf("  %10.2f us a tick for each %s bot\n", us_per_bot_tick(&bench->levels[level]),
               level_name(level));
    }
    printf("Slowest tick: %s\n", workloads->worst_tick);
    printf("  %10.2f us (%.0f us in the first try alone)\n", bench->worst.worst_us,
           bench->worst.worst_raw_us);
    printf("Replay: %s\n", workloads->replay);
    printf("  %10.2f KiB\n", bench->replay.bytes / 1024.0);
    printf("  %10.2f ms to open and check\n", bench->replay.open_us / 1000);
    printf("  %10.2f ms for the slowest seek\n", bench->replay.worst_seek_us / 1000);
}

static ExitStatus measure_and_print(Bench *bench, ArenaSetup *setup)
{
    Progress progress = progress_start("Measuring", true);
    bool has_memory = true;
    for (int i = 0; i < WORKLOAD_COUNT && has_memory; i++) {
        progress_show(&progress, i, WORKLOAD_COUNT);
        has_memory = measure_workload(bench, setup, i);
    }
    progress_end(&progress);
    if (!has_memory) {
        Error error;
        error_set(&error, ERROR_NO_MEMORY);
        return output_failure(NULL, &error);
    }
    Workloads workloads = describe(bench);
    (bench->options.is_json ? print_json : print_table)(bench, &workloads);
    return STATUS_OK;
}

ExitStatus command_bench(int count, char **arguments)
{
    Bench bench = {0};
    MatchFlags match = {.outsider = SEAT_REMOTE};
    CommandLine line = {
        .program = ARENA_PROGRAM,
        .usage = "bench [flags]",
        .about = "Measures the simulation, the bots and replays, in processor time on one core.",
        .groups = {options_with_amount(&bench.options, ROUNDS_FLAG, 12, MAX_BENCH_ROUNDS),
                   match_flags_group_without_teams(&match)},
    };
    ExitStatus status = STATUS_OK;
    if (!flags_handle(&line, count, arguments, &status)) {
        return status;
    }
    ArenaSetup setup;
    status = arena_setup_open(&setup, &match, MAX_SEATS);
    if (status == STATUS_OK) {
        status = measure_and_print(&bench, &setup);
        arena_setup_close(&setup);
    }
    return status;
}
