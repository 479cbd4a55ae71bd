#include "game/screens/play/play_online.h"

#include "game/text/cause.h"

#include <string.h>

enum { EMOTE_TICKS = 150, HELD_WEIGHT = 8, HELD_TO_TELL = 6 * HELD_WEIGHT, MOST_HELD = 150 };

static void take_seats(Play *play, const ClientView *view, SeatMask seats)
{
    int devices[MAX_SEATS];
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        devices[seat] =
            seat_in(seats, seat) ? view->room.seats[seat].tag % DEVICE_COUNT : NO_DEVICE;
    }
    controls_start(&play->controls, devices);
}

static void hear_emotes(PlayOnline *online, App *app, const ClientView *view, bool is_new)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        online->emote_ticks_left[seat] = int_max(online->emote_ticks_left[seat] - 1, 0);
        if (!is_new && view->emotes[seat].count != online->emotes[seat].count &&
            !app->settings.mutes_chat) {
            online->emote_ticks_left[seat] = EMOTE_TICKS;
            audio_play(app->audio, SOUND_MENU_JOIN);
            app_trace(app, "seat %d emotes %d", seat + 1, view->emotes[seat].number + 1);
        }
        online->emotes[seat] = view->emotes[seat];
    }
}

void play_online_follow(Play *play, App *app)
{
    const ClientView *view = online_view(&app->online);
    PlayOnline *online = &play->online;
    bool is_new = !online->has_begun;
    bool is_held = play->presenter.frame->status == SESSION_HELD;
    online->has_begun = true;
    online->held_lately =
        int_clamp(online->held_lately + (is_held ? HELD_WEIGHT : -1), 0, MOST_HELD);
    if (!view) {
        return;
    }
    hear_emotes(online, app, view, is_new);
    if (online->is_rejoining != (view->status == CLIENT_REJOINING) && view->status != CLIENT_OUT) {
        online->is_rejoining = !online->is_rejoining;
        app_trace(app, online->is_rejoining ? "rejoining" : "rejoined");
    }
    /* Back in the lobby, the seats are no longer this match's. */
    if (!is_new &&
        (view->room.phase == ROOM_LOBBY || play->presenter.frame->status == SESSION_ENDED)) {
        return;
    }
    SeatMask seats = client_match_seats(app->online.client);
    if (is_new || seats != play_people(play)) {
        take_seats(play, view, seats);
    }
    SeatMask was_away = online->away;
    online->away = 0;
    for (int number = 0; number < MAX_SEATS; number++) {
        const RoomSeat *seat = &view->room.seats[number];
        bool is_person = seat->occupant == OCCUPANT_PERSON;
        if (is_person && (seat->member == NO_MEMBER || view->room.members[seat->member].is_away)) {
            online->away |= seat_bit(number);
        }
        if (seat_in(was_away ^ online->away, number)) {
            app_trace(app, "seat %d is %s", number + 1,
                      seat_in(was_away, number) ? "back" : "away");
        }
    }
}

/* The keys 1 to 4, unless they are bound; or the four buttons that a match does not use. */
static int emote_of(const UiEvent *event)
{
    static const UiAction BUTTONS[EMOTE_COUNT] = {UI_EXTRA, UI_SWITCH, UI_PREVIOUS, UI_NEXT};
    for (int emote = 0;
         emote < EMOTE_COUNT && event->change.control == CONTROL_NONE && !event->is_repeat;
         emote++) {
        if (event->pad != NO_PAD ? event->action == BUTTONS[emote]
                                 : (int)ui_event_key(event) == SDL_SCANCODE_1 + emote) {
            return emote;
        }
    }
    return -1;
}

void play_online_handle(const Play *play, App *app, const UiEvent *event)
{
    int emote = emote_of(event);
    SeatMask people = play_people(play);
    if (emote < 0 || people == 0) {
        return;
    }
    int speaker = bits_lowest(people);
    for (int seat = MAX_SEATS - 1; seat >= 0; seat--) {
        if (seat_in(people, seat) && device_pad(play->controls.devices[seat]) == event->pad) {
            speaker = seat;
        }
    }
    online_ask(&app->online, (Request){REQUEST_EMOTE, .seat = speaker, .number = emote});
}

Phrase play_online_caption(const Play *play, const App *app)
{
    const ClientView *view = online_view(&app->online);
    if (!view || play_is_finished(play)) {
        return phrase_of("");
    }
    if (view->status == CLIENT_REJOINING) {
        return phrase_of(lang_text(app->lang, "play.rejoining"));
    }
    if (play->online.held_lately >= HELD_TO_TELL) {
        return phrase_of(lang_text(app->lang, "play.held"));
    }
    if (play_people(play) == 0 && !play->presenter.frame->shown->world.is_over) {
        bool is_waiting = view->room.members[view->welcome.member].waiting > 0;
        return phrase_of(lang_text(app->lang, is_waiting ? "play.next-match" : "room.watching"));
    }
    return phrase_of("");
}

Phrase play_online_after_match(const App *app)
{
    const ClientView *view = online_view(&app->online);
    if (online_failure(&app->online)) {
        return cause_sentence(app->lang, online_failure(&app->online));
    }
    int ready = 0;
    for (int member = 0; view && member < MAX_MEMBERS; member++) {
        ready += view->room.members[member].is_ready
                     ? bits_count(room_seats_of(&view->room, member))
                     : 0;
    }
    return ready > 0 ? LANG_FILL(app->lang, "results.ready", phrase_number(ready).text)
                     : phrase_of("");
}

void play_online_add_to_hud(const Play *play, const App *app, MatchHud *hud)
{
    const PlayOnline *online = &play->online;
    hud->away = online->away;
    hud->has_ping = app->online.client && client_view(app->online.client)->status == CLIENT_IN_ROOM;
    hud->ping_ms = hud->has_ping ? client_ping_ms(app->online.client) : 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        hud->emotes[seat] =
            (HudEmote){online->emotes[seat].number, EMOTE_TICKS - online->emote_ticks_left[seat],
                       online->emote_ticks_left[seat] > 0};
    }
}
