#include "game/playback/presenter.h"

#include "core/sim/modes/mode.h"
#include "game/draw/hud/lead.h"
#include "game/draw/scene/rim.h"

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

/* Nobody, where a round ends with the first who is out for good: the board then needs no lane. */
static SeatMask riders_of(const SessionFrame *frame)
{
    static const RuleValue REVENGE = {.offset = offsetof(Rules, revenge)};
    const Rules *rules = &frame->shown->world.rules;
    return rule_has_effect(rules, &frame->lineup->roster, &REVENGE)
               ? lineup_riders(frame->lineup, rules)
               : 0;
}

/* The simulation lets every seat mount the rim, but only a rider is seen or heard to. */
static void list_events_to_show(const SessionFrame *frame, SeatMask riders, Events *shown)
{
    shown->count = 0;
    for (int i = 0; i < frame->fresh->count; i++) {
        const Event *event = &frame->fresh->list[i];
        if (event->type != EVENT_RIM_MOUNTED || seat_in(riders, event->seat)) {
            shown->list[shown->count++] = *event;
        }
    }
}

void presenter_follow_cut(Presenter *presenter)
{
    const SessionFrame *frame = presenter->frame;
    scene_reset(presenter->scene, &frame->map->map, &frame->shown->world);
    scene_set_riders(presenter->scene, riders_of(frame));
    presenter->cuts_shown = frame->cuts;
}

static void recall_mark(Scene *scene, const ReplayPlayer *player, const ReplayMark *mark)
{
    ReplayPlayer reader = *player;
    replay_player_seek(&reader, mark->round, mark->tick - 1);
    const World before = reader.match.world;
    (void)replay_player_step(&reader);
    Callout callout;
    if (callout_of(&before, &reader.match.world, &reader.events, &mark->event, &callout)) {
        scene_recall(scene, &callout);
    }
}

void presenter_follow_seek(Presenter *presenter, const ReplayPlayer *player)
{
    const MatchState *match = presenter->frame->shown;
    /* Each costs a seek, so only what a card can tell: the last trap, and how it ended. */
    const ReplayMark *traps[MAX_SEATS] = {0};
    const ReplayMark *ends[MAX_SEATS] = {0};
    for (int i = 0; i < player->mark_count; i++) {
        const ReplayMark *mark = &player->marks[i];
        int seat = mark->event.seat;
        if (mark->round == match->round && mark->tick <= match->world.tick &&
            match->world.players[seat].state != PLAYER_FREE) {
            bool is_trap = mark->event.type == EVENT_PLAYER_TRAPPED;
            traps[seat] = is_trap ? mark : traps[seat];
            ends[seat] = is_trap ? NULL : mark;
        }
    }
    presenter_follow_cut(presenter);
    for (int seat = 0; seat < match->world.seat_count; seat++) {
        if (traps[seat]) {
            recall_mark(presenter->scene, player, traps[seat]);
        }
        if (ends[seat]) {
            recall_mark(presenter->scene, player, ends[seat]);
        }
    }
}

void presenter_tick(Presenter *presenter, const Input local[], Audio *audio)
{
    const SessionFrame *frame = session_tick(presenter->session, local);
    if (frame->cuts != presenter->cuts_shown) {
        presenter_follow_cut(presenter);
    } else if (frame->revised) {
        scene_revise(presenter->scene, frame->revised);
    }
    if (lead_has_changed(&presenter->scene->world, &frame->shown->world)) {
        audio_play(audio, SOUND_LEAD_CHANGE);
    }
    Events events;
    list_events_to_show(frame, presenter->scene->riders, &events);
    scene_tick(presenter->scene, &frame->shown->world, &events);
    audio_play_events(audio, &frame->shown->world, &events);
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
