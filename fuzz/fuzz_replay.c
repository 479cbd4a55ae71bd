/* A replay that parses also plays without a fault, whatever its map, rules and inputs. */
#include "core/replay/replay_player.h"
#include "fuzz.h"

/* A few bytes can stand for hours of play, so only the start of a long replay is played. */
enum { PLAYED_TICKS = 45 * TICKS_PER_SECOND, TICKS_BETWEEN_CHECKS = 16 };

/* Ignores the sync hashes, which no changed replay would pass. */
static void play_unchecked(const Replay *replay)
{
    int ticks_left = PLAYED_TICKS;
    for (int round = 0; round < replay->round_count && ticks_left > 0; round++) {
        World world;
        Events events;
        replay_start_world(replay, round, &world);
        for (; ticks_left > 0 && !world.is_over && world.tick < replay->rounds[round].tick_count;
             ticks_left--) {
            Input inputs[MAX_SEATS];
            replay_inputs(replay, round, world.tick, inputs);
            world_tick(&world, inputs, &events);
            if (world.tick % TICKS_BETWEEN_CHECKS == 0) {
                require_sound_world(&world);
            }
        }
        require_sound_world(&world);
    }
}

static void play_as_the_game_does(const Replay *replay)
{
    ReplayPlayer player;
    Error error;
    if (replay_player_open(&player, replay, &error) != REPLAY_OK) {
        require_clear_error(&error);
        return;
    }
    replay_player_seek(&player, 0, replay->rounds[0].tick_count / 2);
    (void)replay_player_step(&player);
    require_sound_world(&player.match.world);
    replay_player_close(&player);
}

static void parse_and_play(const uint8_t *bytes, size_t length)
{
    Replay replay;
    Error error;
    if (replay_parse_summary(&replay, bytes, length, &error) == REPLAY_OK) {
        replay_free(&replay);
    }
    if (replay_parse(&replay, bytes, length, &error) != REPLAY_OK) {
        require_clear_error(&error);
        return;
    }
    play_unchecked(&replay);
    if (replay_total_ticks(&replay) <= PLAYED_TICKS) {
        play_as_the_game_does(&replay);
    }
    replay_free(&replay);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    uint8_t *sealed = length > 0 ? malloc(length) : NULL;
    if (sealed) {
        /* With its checksum put right, a changed file gets past the parser's first line. */
        memcpy(sealed, bytes, length);
        replay_seal(sealed, length);
        parse_and_play(sealed, length);
    }
    if (!sealed || memcmp(sealed, bytes, length) != 0) {
        parse_and_play(bytes, length);
    }
    free(sealed);
    return 0;
}
