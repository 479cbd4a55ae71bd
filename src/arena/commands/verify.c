/* `verify`: plays replays to the end and checks every hash in them. */
#include "arena/commands/commands.h"
#include "arena/options.h"
#include "arena/output.h"
#include "common/json.h"
#include "common/replay_store.h"
#include "core/base/hash.h"
#include "core/replay/replay_player.h"

#include <inttypes.h>

/* As in the summary of `run`. */
static uint64_t hash_of(const Replay *replay)
{
    uint64_t hash = HASH_START;
    for (int i = 0; i < replay->round_count; i++) {
        hash = hash_u64(hash, replay->rounds[i].final_hash);
    }
    return hash;
}

static bool is_finished(const Replay *replay)
{
    return replay->rounds[replay->round_count - 1].is_finished;
}

static void print_json(const char *path, ReplayStatus status, const Replay *replay)
{
    Json json = json_begin(stdout);
    json_text(&json, "file", path);
    json_text(&json, "status", replay_status_name((int)status));
    if (status == REPLAY_OK) {
        json_int(&json, "rounds", replay->round_count);
        json_int(&json, "ticks", replay_total_ticks(replay));
        json_bool(&json, "finished", is_finished(replay));
        json_hash(&json, "hash", hash_of(replay));
    }
    json_close(&json);
}

static bool verify(const char *path, bool is_json)
{
    Replay replay;
    Error error;
    ReplayStatus status = replay_load(&replay, path, &error);
    if (status == REPLAY_OK) {
        ReplayPlayer player;
        status = replay_player_open(&player, &replay, &error);
        replay_player_close(&player);
    }
    if (status != REPLAY_OK) {
        (void)output_failure(path, &error);
    }
    if (is_json) {
        print_json(path, status, &replay);
    } else if (status == REPLAY_OK) {
        printf("%s: ok, %d round%s%s, %d ticks, hash %016" PRIx64 "\n", path, replay.round_count,
               replay.round_count == 1 ? "" : "s", is_finished(&replay) ? "" : " (unfinished)",
               replay_total_ticks(&replay), hash_of(&replay));
    }
    replay_free(&replay);
    return status == REPLAY_OK;
}

ExitStatus command_verify(int count, char **arguments)
{
    Options options;
    CommandLine line = {
        .program = ARENA_PROGRAM,
        .usage = "verify REPLAY... [--json]",
        .about = "Plays each replay with no window and checks its sync hashes.",
        .groups = {options_json(&options)},
        .operand = "replay",
        .takes_many = true,
    };
    ExitStatus status = STATUS_OK;
    if (flags_handle(&line, count, arguments, &status)) {
        for (int i = 0; i < line.operand_count; i++) {
            status = verify(line.operands[i], options.is_json) ? status : STATUS_FAILED;
        }
    }
    return status;
}
