#include "core/replay/replay_player.h"

#include <stdlib.h>

enum { SNAPSHOT_TICKS = 20 * TICKS_PER_SECOND, MARKS_AT_A_TIME = 256 };

/* Each round has a snapshot at tick 0 and after every SNAPSHOT_TICKS. */
static int snapshot_index(const Replay *replay, int round, int tick)
{
    int index = tick / SNAPSHOT_TICKS;
    for (int i = 0; i < round; i++) {
        index += replay->rounds[i].tick_count / SNAPSHOT_TICKS + 1;
    }
    return index;
}

bool replay_player_step(ReplayPlayer *player)
{
    player->events.count = 0;
    if (player->match.world.is_over ||
        player->match.world.tick == player->replay->rounds[player->match.round].tick_count) {
        return false;
    }
    Input inputs[MAX_SEATS];
    replay_inputs(player->replay, player->match.round, player->match.world.tick, inputs);
    return match_step(&player->match, inputs, &player->events);
}

void replay_player_seek(ReplayPlayer *player, int round, int tick)
{
    const Replay *replay = player->replay;
    player->match.round = int_clamp(round, 0, replay->round_count - 1);
    tick = int_clamp(tick, 0, replay->rounds[player->match.round].tick_count);
    /* From before the tick, so that its events are there afterwards. */
    int index = snapshot_index(replay, player->match.round, int_max(tick - 1, 0));
    player->match = player->snapshots[index];
    player->events.count = 0;
    while (player->match.world.tick < tick) {
        (void)replay_player_step(player);
    }
}

static bool add_marks(ReplayPlayer *player)
{
    for (int i = 0; i < player->events.count; i++) {
        Event event = player->events.list[i];
        if (event.type != EVENT_PLAYER_TRAPPED && event.type != EVENT_PLAYER_FREED &&
            event.type != EVENT_PLAYER_OUT) {
            continue;
        }
        if (player->mark_count % MARKS_AT_A_TIME == 0) {
            size_t room = (size_t)player->mark_count + MARKS_AT_A_TIME;
            ReplayMark *marks = realloc(player->marks, room * sizeof *marks);
            if (!marks) {
                return false;
            }
            player->marks = marks;
        }
        player->marks[player->mark_count++] =
            (ReplayMark){player->match.round, player->match.world.tick, event};
    }
    return true;
}

static bool is_in_sync(const ReplayRound *round, const World *world)
{
    int tick = world->tick;
    return tick == 0 || tick % REPLAY_SYNC_TICKS != 0 ||
           round->sync_hashes[tick / REPLAY_SYNC_TICKS - 1] == (uint32_t)world_hash(world);
}

static bool ends_as_recorded(const ReplayRound *round, const World *world)
{
    return world->tick == round->tick_count && world->is_over == round->is_finished &&
           world->winner == round->winner && world_hash(world) == round->final_hash;
}

static ReplayStatus survey_round(ReplayPlayer *player, int index)
{
    const ReplayRound *round = &player->replay->rounds[index];
    const World *world = &player->match.world;
    player->match.round = index;
    player->events.count = 0;
    replay_start_world(player->replay, index, &player->match.world);
    do {
        if (!is_in_sync(round, world)) {
            return REPLAY_OUT_OF_SYNC;
        }
        if (!add_marks(player)) {
            return REPLAY_UNREADABLE;
        }
        if (world->tick % SNAPSHOT_TICKS == 0) {
            player->snapshots[snapshot_index(player->replay, index, world->tick)] = player->match;
        }
    } while (replay_player_step(player));
    return ends_as_recorded(round, world) ? REPLAY_OK : REPLAY_OUT_OF_SYNC;
}

ReplayStatus replay_player_open(ReplayPlayer *player, const Replay *replay, Error *error)
{
    if (replay->round_count < 1) {
        *player = (ReplayPlayer){0};
        error_set(error, ERROR_REPLAY_EMPTY);
        return REPLAY_CUT_SHORT;
    }
    size_t snapshot_count = (size_t)snapshot_index(replay, replay->round_count, 0);
    *player = (ReplayPlayer){.replay = replay};
    player->snapshots = malloc(snapshot_count * sizeof *player->snapshots);
    ReplayStatus status = player->snapshots ? REPLAY_OK : REPLAY_UNREADABLE;
    for (int i = 0; i < replay->round_count && status == REPLAY_OK; i++) {
        status = survey_round(player, i);
    }
    if (status == REPLAY_OK) {
        replay_player_seek(player, 0, 0);
        return status;
    }
    if (status == REPLAY_OUT_OF_SYNC) {
        error_set(error, ERROR_REPLAY_OUT_OF_SYNC, ERROR_NUMBER(player->match.round + 1),
                  ERROR_NUMBER(player->match.world.tick));
    } else {
        error_set(error, ERROR_NO_MEMORY);
    }
    replay_player_close(player);
    return status;
}

void replay_player_close(ReplayPlayer *player)
{
    free(player->marks);
    free(player->snapshots);
    player->marks = NULL;
    player->snapshots = NULL;
    player->mark_count = 0;
}
