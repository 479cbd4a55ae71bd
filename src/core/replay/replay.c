#include "core/replay/replay.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void replay_init(Replay *replay, const Lineup *lineup, const Rules *rules, int64_t date)
{
    *replay = (Replay){.lineup = *lineup, .rules = *rules};
    replay->date = date >= 0 && date <= REPLAY_LATEST_DATE ? date : 0;
}

void replay_free(Replay *replay)
{
    for (int i = 0; i < replay->round_count; i++) {
        free(replay->rounds[i].input_codes);
        free(replay->rounds[i].sync_hashes);
    }
    free(replay->rounds);
    replay->rounds = NULL;
    replay->round_count = 0;
}

bool replay_map_id_is_plain(const char *map_id)
{
    size_t length = strspn(map_id, "abcdefghijklmnopqrstuvwxyz0123456789-_");
    return length < REPLAY_MAP_ID_SIZE && map_id[length] == '\0';
}

bool replay_round_reserve(ReplayRound *round, int tick_count, int seat_count)
{
    if (round->input_codes && tick_count < round->tick_room) {
        return true;
    }
    int room = int_max(tick_count + 1, 2 * round->tick_room);
    uint8_t *codes = realloc(round->input_codes, (size_t)room * (size_t)seat_count);
    if (!codes) {
        return false;
    }
    round->input_codes = codes;
    size_t hash_count = (size_t)room / REPLAY_SYNC_TICKS + 1;
    uint32_t *hashes = realloc(round->sync_hashes, hash_count * sizeof *hashes);
    if (!hashes) {
        return false;
    }
    round->sync_hashes = hashes;
    round->tick_room = room;
    return true;
}

bool replay_record_round(Replay *replay, const Map *map, const char *map_id, uint64_t seed)
{
    int count = replay->round_count;
    if (count == REPLAY_MAX_ROUNDS || (count > 0 && !replay->rounds[count - 1].is_finished)) {
        return false;
    }
    ReplayRound *rounds = realloc(replay->rounds, (size_t)(count + 1) * sizeof *rounds);
    if (!rounds) {
        return false;
    }
    replay->rounds = rounds;
    replay->round_count++;
    rounds[count] = (ReplayRound){.map = *map, .seed = seed, .winner = NO_TEAM};
    if (replay_map_id_is_plain(map_id)) {
        memcpy(rounds[count].map_id, map_id, strlen(map_id) + 1);
    }
    World world;
    replay_start_world(replay, count, &world);
    rounds[count].final_hash = world_hash(&world);
    return true;
}

static void end_at(ReplayRound *round, const World *world)
{
    round->tick_count = world->tick;
    round->is_finished = world->is_over;
    round->winner = world->is_over ? world->winner : NO_TEAM;
    round->final_hash = world_hash(world);
}

bool replay_record_tick(Replay *replay, const Input inputs[], const World *world)
{
    assert(replay->round_count > 0);
    ReplayRound *round = &replay->rounds[replay->round_count - 1];
    if (world->tick != round->tick_count + 1 || replay_total_ticks(replay) == REPLAY_MAX_TICKS ||
        !replay_round_reserve(round, world->tick, world->seat_count)) {
        return false;
    }
    for (int seat = 0; seat < world->seat_count; seat++) {
        round->input_codes[round->tick_count * world->seat_count + seat] =
            input_to_code(inputs[seat]);
    }
    end_at(round, world);
    if (world->tick % REPLAY_SYNC_TICKS == 0) {
        round->sync_hashes[world->tick / REPLAY_SYNC_TICKS - 1] = (uint32_t)round->final_hash;
    }
    return true;
}

static bool copy_round(ReplayRound *copy, const ReplayRound *round, int seat_count)
{
    *copy = *round;
    copy->tick_room = 0;
    copy->input_codes = NULL;
    copy->sync_hashes = NULL;
    if (round->tick_count == 0) {
        return true;
    }
    if (!replay_round_reserve(copy, round->tick_count, seat_count)) {
        return false;
    }
    size_t ticks = (size_t)round->tick_count;
    memcpy(copy->input_codes, round->input_codes, ticks * (size_t)seat_count);
    memcpy(copy->sync_hashes, round->sync_hashes, ticks / REPLAY_SYNC_TICKS * sizeof(uint32_t));
    return true;
}

static bool copy_rounds(Replay *copy, const Replay *replay, int round)
{
    replay_init(copy, &replay->lineup, &replay->rules, replay->date);
    copy->rounds = calloc((size_t)round + 1, sizeof *copy->rounds);
    if (!copy->rounds) {
        return false;
    }
    copy->round_count = round + 1;
    for (int i = 0; i <= round; i++) {
        if (!copy_round(&copy->rounds[i], &replay->rounds[i], replay->lineup.roster.seat_count)) {
            replay_free(copy);
            return false;
        }
    }
    return true;
}

bool replay_copy(Replay *copy, const Replay *replay)
{
    return copy_rounds(copy, replay, replay->round_count - 1);
}

bool replay_copy_until(Replay *copy, const Replay *replay, int round, const World *world)
{
    if (!copy_rounds(copy, replay, round)) {
        return false;
    }
    end_at(&copy->rounds[round], world);
    return true;
}

int replay_total_ticks(const Replay *replay)
{
    int ticks = 0;
    for (int i = 0; i < replay->round_count; i++) {
        ticks += replay->rounds[i].tick_count;
    }
    return ticks;
}

int replay_wins(const Replay *replay, int team)
{
    int wins = 0;
    for (int i = 0; i < replay->round_count; i++) {
        wins += replay->rounds[i].is_finished && replay->rounds[i].winner == team;
    }
    return wins;
}

void replay_start_world(const Replay *replay, int round, World *world)
{
    world_start(world, &replay->rounds[round].map, &replay->lineup.roster, &replay->rules,
                replay->rounds[round].seed);
}

void replay_inputs(const Replay *replay, int round, int tick, Input inputs[MAX_SEATS])
{
    assert(tick < replay->rounds[round].tick_count);
    int seat_count = replay->lineup.roster.seat_count;
    for (int seat = 0; seat < seat_count; seat++) {
        inputs[seat] = input_from_code(replay->rounds[round].input_codes[tick * seat_count + seat]);
    }
}

MapEntry replay_round_map(const ReplayRound *round)
{
    MapEntry entry = {.map = round->map};
    memcpy(entry.id, round->map_id, sizeof round->map_id);
    return entry;
}
