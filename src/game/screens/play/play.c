#include "game/screens/play/play_state.h"

#include "game/app/app.h"
#include "game/draw/scene/effects.h"
#include "game/screens/play/pause.h"
#include "game/screens/play/results.h"
#include "game/screens/play/slow_motion.h"

/* The last splash and the winners' dance get this long before anything covers them. */
enum { LINGER_TICKS = 100 };

static const struct {
    EventType event;
    float strength;
    int milliseconds;
} RUMBLES[] = {
    {EVENT_BALLOON_BURST, 0.2f, 80}, {EVENT_PLAYER_FREED, 0.4f, 120},
    {EVENT_MOUNT_LOST, 0.6f, 200},   {EVENT_PLAYER_TRAPPED, 0.7f, 250},
    {EVENT_PLAYER_OUT, 1.0f, 400},
};

SeatMask play_people(const Play *play)
{
    SeatMask people = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (play->controls.devices[seat] != NO_DEVICE) {
            people |= seat_bit(seat);
        }
    }
    return people;
}

SeatMask play_unplugged(const Play *play, const App *app)
{
    SeatMask unplugged = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        int pad = device_pad(play->controls.devices[seat]);
        if (pad != NO_PAD && !pads_is_plugged(&app->pads, pad)) {
            unplugged |= seat_bit(seat);
        }
    }
    return unplugged;
}

static void await_pads(const Play *play, App *app, bool is_playing)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        int pad = device_pad(play->controls.devices[seat]);
        if (pad != NO_PAD) {
            app->pads.list[pad].is_awaited = is_playing;
        }
    }
}

static void show_round(Play *play, App *app)
{
    scene_reset(play->scene, &play->match.map, &play->match.arbiter.world);
    play->ticks_since_end = 0;
    app_trace(app, "round %d on %s", play->match.scoreboard.rounds + 1, play->map.id);
}

void play_next_round(Play *play, App *app)
{
    Match *match = &play->match;
    catalog_pick(&app->maps, &play->choice, match_round_seed(match),
                 match->lineup.roster.seat_count, &play->map);
    match_start_round(match, &play->map.map);
    recording_add_round(&play->recording, match, play->map.id);
    show_round(play, app);
}

static void start_match(Play *play, App *app)
{
    if (!play->is_trial) {
        recording_start(&play->recording, &play->match);
    }
    play_next_round(play, app);
}

static void take_over(Play *play, App *app, const ReplayPlayer *player)
{
    play->map = play->choice.one;
    match_resume_round(&play->match, &play->map.map, &player->world, &player->scoreboard);
    recording_resume(&play->recording, &play->match, player->replay, player->round);
    show_round(play, app);
}

void play_rematch(Play *play, App *app)
{
    Lineup lineup = play->match.lineup;
    Rules rules = play->match.rules;
    match_init(&play->match, &lineup, &rules, app_take_seed(app));
    recording_finish(&play->recording, app);
    start_match(play, app);
}

static void react_to_events(const Play *play, App *app)
{
    const Arbiter *arbiter = &play->match.arbiter;
    audio_play_events(app->audio, &arbiter->world, &arbiter->events);
    for (int i = 0; i < arbiter->events.count; i++) {
        const Event *event = &arbiter->events.list[i];
        if (event->seat == NO_SEAT || !seat_in(play_people(play), event->seat)) {
            continue;
        }
        if (event->type == EVENT_BALLOON_DROPPED) {
            app_trace(app, "seat %d drops a balloon", event->seat + 1);
        }
        for (int k = 0; k < COUNT_OF(RUMBLES) && app->settings.rumble; k++) {
            if (RUMBLES[k].event == event->type) {
                pads_rumble(&app->pads, device_pad(play->controls.devices[event->seat]),
                            RUMBLES[k].strength, RUMBLES[k].milliseconds);
            }
        }
    }
}

static void announce_end(const Play *play, App *app)
{
    const World *world = &play->match.arbiter.world;
    if (world->winner == NO_TEAM) {
        audio_play(app->audio, SOUND_ROUND_DRAWN);
        app_trace(app, "round over at tick %d: a draw", world->tick);
        return;
    }
    SeatMask people = play_people(play);
    bool has_won = people == 0;
    for (int seat = 0; seat < world->seat_count; seat++) {
        has_won =
            has_won || (seat_in(people, seat) && player_has_won(world, &world->players[seat]));
    }
    audio_play(app->audio, has_won ? SOUND_ROUND_WON : SOUND_ROUND_LOST);
    app_trace(app, "round over at tick %d: team %d wins", world->tick, world->winner + 1);
}

static void play_tick(Play *play, App *app)
{
    Match *match = &play->match;
    Input inputs[MAX_SEATS];
    controls_take(&play->controls, inputs);
    if (match->countdown > 0 && match->countdown % TICKS_PER_SECOND == 0) {
        audio_play(app->audio, SOUND_COUNTDOWN);
    } else if (match->countdown == 1) {
        audio_play(app->audio, SOUND_GO);
        app_trace(app, "go");
    }
    bool has_moved = match_tick(match, inputs);
    scene_tick(play->scene, &match->arbiter.world, &match->arbiter.events);
    if (has_moved) {
        recording_add_tick(&play->recording, app, match);
    }
    if (has_moved && !play->pace.is_fast) {
        react_to_events(play, app);
    }
    if (match->arbiter.world.is_over) {
        announce_end(play, app);
    }
}

void play_linger(Play *play)
{
    play->match.arbiter.events.count = 0;
    scene_tick(play->scene, &play->match.arbiter.world, &play->match.arbiter.events);
}

static void end_round(Play *play, App *app)
{
    play_linger(play);
    if (++play->ticks_since_end < LINGER_TICKS) {
        return;
    }
    if (play->is_trial) {
        screen_close(app, &play->screen);
    } else if (play->ticks_since_end > LINGER_TICKS || !app->settings.slow_motion ||
               !slow_motion_open(app, &play->recording)) {
        results_open(app, play);
    }
}

static void tick(Screen *screen, App *app)
{
    Play *play = (Play *)screen;
    SeatMask known = play->unplugged;
    play->unplugged = play_unplugged(play, app);
    if ((play->unplugged & ~known) != 0 && !app->options.screenshot) {
        pause_open(app, play);
    } else if (play->match.arbiter.world.is_over) {
        play->pace.is_fast = false;
        end_round(play, app);
    } else {
        int ticks = pace_ticks(&play->pace, &play->match);
        for (; ticks > 0 && !play->match.arbiter.world.is_over; ticks--) {
            play_tick(play, app);
        }
    }
}

static bool is_losing_focus(const SDL_Event *event)
{
    return event->type == SDL_WINDOWEVENT && (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                                              event->window.event == SDL_WINDOWEVENT_MINIMIZED);
}

static void handle(Screen *screen, App *app, const UiEvent *event)
{
    Play *play = (Play *)screen;
    controls_change(&play->controls, event->change);
    pace_handle(&play->pace, &play->match, event);
    /* B uses an item here, so only Esc and Start ask to stop. */
    bool is_stop = event->action == UI_START || (event->action == UI_BACK && event->pad == NO_PAD);
    if (is_stop && play->is_trial) {
        screen_close(app, screen);
    } else if (is_stop || (event->action == UI_CLICK && play_people(play) == 0) ||
               (is_losing_focus(event->sdl) && play_people(play) != 0)) {
        pause_open(app, play);
    }
}

/* Keys that were let go while another screen had them would stick. */
static void resume(Screen *screen, App *app)
{
    controls_release_all(&((Play *)screen)->controls);
    await_pads((Play *)screen, app, true);
}

static void destroy(Screen *screen, App *app)
{
    Play *play = (Play *)screen;
    await_pads(play, app, false);
    recording_finish(&play->recording, app);
    scene_destroy(play->scene);
}

void play_open(App *app, const PlaySetup *setup, const UiEvent *asked_by)
{
    static const ScreenType TYPE = {.name = "play",
                                    .event = handle,
                                    .tick = tick,
                                    .draw = play_draw,
                                    .resume = resume,
                                    .destroy = destroy};
    Play *play = screen_push(app, &TYPE, sizeof *play);
    play->scene = memory_or_exit(scene_create());
    play->is_trial = setup->is_trial;
    play->is_guest = setup->is_guest || setup->is_trial;
    play->choice = setup->choice ? *setup->choice
                                 : (MapChoice){.kind = MAP_CHOICE_ONE, .one.map = *setup->map};

    int devices[MAX_SEATS];
    int pad = asked_by ? asked_by->pad : NO_PAD;
    DeviceMask usable = pad == NO_PAD ? app_usable_devices(app) : 1U << device_of_pad(pad);
    seating_deal_devices(&app->settings.seating, &setup->lineup, usable, devices);
    controls_start(&play->controls, devices);
    await_pads(play, app, true);

    match_init(&play->match, &setup->lineup, &setup->rules, setup->seed);
    pace_show_mind(&play->pace, &play->match, app->options.minds);
    if (setup->taken_over) {
        take_over(play, app, setup->taken_over);
    } else {
        start_match(play, app);
    }
}
