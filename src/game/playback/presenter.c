#include "game/playback/presenter.h"

void presenter_show(Presenter *presenter, Session *session)
{
    session_close(presenter->session);
    presenter->session = memory_or_exit(session);
    presenter->frame = &presenter->session->frame;
    presenter->scene = presenter->scene ? presenter->scene : memory_or_exit(scene_create());
    presenter_follow_cut(presenter);
}

void presenter_close(Presenter *presenter)
{
    session_close(presenter->session);
    scene_destroy(presenter->scene);
    *presenter = (Presenter){0};
}

void presenter_follow_cut(Presenter *presenter)
{
    const SessionFrame *frame = presenter->frame;
    scene_reset(presenter->scene, &frame->map->map, &frame->shown->world);
    presenter->cuts_shown = frame->cuts;
}

void presenter_tick(Presenter *presenter, const Input local[], Audio *audio)
{
    const SessionFrame *frame = session_tick(presenter->session, local);
    if (frame->cuts != presenter->cuts_shown) {
        presenter_follow_cut(presenter);
    } else if (frame->revised) {
        scene_revise(presenter->scene, frame->revised);
    }
    scene_tick(presenter->scene, &frame->shown->world, frame->fresh);
    audio_play_events(audio, &frame->shown->world, frame->fresh);
}

MatchHud presenter_hud(const Presenter *presenter, const App *app)
{
    const SessionFrame *frame = presenter->frame;
    return (MatchHud){
        .lang = app->lang,
        .scene = presenter->scene,
        .lineup = frame->lineup,
        .scoreboard = &frame->confirmed->score,
        .map_title = app_map_title(app, frame->map),
        .countdown = frame->shown->countdown,
        .wet_aid = app->settings.wet_aid != 0,
    };
}
