#include "game/playback/playback.h"

#include "game/playback/summary.h"

enum { QUARTERS_A_TICK = 1 << SPEED_NORMAL };

ReplayStatus playback_open(Playback *playback, const Replay *replay, Error *error)
{
    *playback = (Playback){.speed = SPEED_NORMAL};
    ReplayStatus status = replay_player_open(&playback->player, replay, error);
    if (status != REPLAY_OK) {
        return status;
    }
    playback->scene = memory_or_exit(scene_create());
    playback_seek(playback, 0, 0);
    return REPLAY_OK;
}

void playback_close(Playback *playback)
{
    scene_destroy(playback->scene);
    replay_player_close(&playback->player);
}

const ReplayRound *playback_round(const Playback *playback)
{
    return &playback->player.replay->rounds[playback->player.round];
}

void playback_seek(Playback *playback, int round, int tick)
{
    replay_player_seek(&playback->player, round, tick);
    scene_reset(playback->scene, &playback_round(playback)->map, &playback->player.world);
    playback->quarters = 0;
    playback->ticks_after = 0;
}

static void play_one(Playback *playback, Audio *audio)
{
    ReplayPlayer *player = &playback->player;
    if (replay_player_step(player)) {
        audio_play_events(audio, &player->world, &player->events);
    } else {
        playback->ticks_after++;
    }
    scene_tick(playback->scene, &player->world, &player->events);
}

void playback_step(Playback *playback, Audio *audio, int direction)
{
    const ReplayPlayer *player = &playback->player;
    int tick = player->world.tick + direction;
    int round = player->round + direction;
    playback->is_paused = true;
    if (tick < 0 || tick > playback_round(playback)->tick_count) {
        if (round >= 0 && round < player->replay->round_count) {
            playback_seek(playback, round, direction < 0 ? REPLAY_MAX_TICKS : 0);
        }
    } else if (direction > 0) {
        play_one(playback, audio);
    } else {
        playback_seek(playback, player->round, tick);
    }
}

void playback_tick(Playback *playback, Audio *audio)
{
    if (playback->is_paused) {
        return;
    }
    playback->quarters += 1 << playback->speed;
    for (; playback->quarters >= QUARTERS_A_TICK; playback->quarters -= QUARTERS_A_TICK) {
        /* Any faster, and the sounds would be one roar. */
        play_one(playback, playback->speed <= SPEED_DOUBLE ? audio : NULL);
    }
}

MatchHud playback_hud(const Playback *playback, const App *app)
{
    const ReplayPlayer *player = &playback->player;
    float quarters = (float)playback->quarters + app->fraction * (float)(1 << playback->speed);
    bool is_gliding = !playback->is_paused && playback->speed <= SPEED_NORMAL;
    return (MatchHud){
        .lang = app->lang,
        .scene = playback->scene,
        .lineup = &player->replay->lineup,
        .scoreboard = &player->scoreboard,
        .map_title = summary_map_title(app, playback_round(playback)),
        .fraction = is_gliding ? clamp01(quarters / QUARTERS_A_TICK) : 1,
        .is_replay = true,
    };
}
