#include "game/playback/playback.h"

#include "game/playback/summary.h"
#include "session/replay_session.h"

enum { QUARTERS_A_TICK = 1 << SPEED_NORMAL };

ReplayStatus playback_open(Playback *playback, const Replay *replay, Error *error)
{
    *playback = (Playback){.speed = SPEED_NORMAL};
    ReplaySession *session = NULL;
    ReplayStatus status = replay_session_open(&session, replay, error);
    if (status == REPLAY_OK) {
        playback->player = &session->player;
        presenter_show(&playback->presenter, &session->session);
    }
    return status;
}

void playback_close(Playback *playback)
{
    presenter_close(&playback->presenter);
}

const ReplayRound *playback_round(const Playback *playback)
{
    return &playback->player->replay->rounds[playback->player->match.round];
}

void playback_seek(Playback *playback, int round, int tick)
{
    replay_session_seek((ReplaySession *)playback->presenter.session, round, tick);
    presenter_follow_seek(&playback->presenter, playback->player);
    playback->quarters = 0;
    playback->ticks_after = 0;
}

static void play_one(Playback *playback, Audio *audio)
{
    presenter_tick(&playback->presenter, NULL, audio);
    playback->ticks_after += playback->presenter.frame->status == SESSION_STILL;
}

void playback_step(Playback *playback, Audio *audio, int direction)
{
    const ReplayPlayer *player = playback->player;
    int tick = player->match.world.tick + direction;
    int round = player->match.round + direction;
    playback->is_paused = true;
    if (tick < 0 || tick > playback_round(playback)->tick_count) {
        if (round >= 0 && round < player->replay->round_count) {
            playback_seek(playback, round, direction < 0 ? REPLAY_MAX_TICKS : 0);
        }
    } else if (direction > 0) {
        play_one(playback, audio);
    } else {
        playback_seek(playback, player->match.round, tick);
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
    float quarters = (float)playback->quarters + app->fraction * (float)(1 << playback->speed);
    bool is_gliding = !playback->is_paused && playback->speed <= SPEED_NORMAL;
    MatchHud hud = presenter_hud(&playback->presenter, app);
    hud.map_title = summary_map_title(app, playback_round(playback));
    hud.fraction = is_gliding ? clamp01(quarters / QUARTERS_A_TICK) : 1;
    hud.is_replay = true;
    return hud;
}
