#include "game/screens/play/play_coach.h"

#include "core/coach/incident.h"

static SeatMask pupils_of(const Play *play)
{
    return play_people(play) != 0 ? play_people(play) : UINT8_MAX;
}

bool play_coach_is_offered(const Play *play)
{
    const SessionFrame *frame = play->presenter.frame;
    ReplayPlayer player;
    Error unused;
    if (!frame->recording || replay_player_open(&player, frame->recording, &unused) != REPLAY_OK) {
        return false;
    }
    bool is_offered = false;
    for (int i = 0; i < player.mark_count && !is_offered; i++) {
        Catch caught;
        is_offered = catch_of_mark(&player, i, &caught) && seat_in(pupils_of(play), caught.seat) &&
                     (caught.round == frame->confirmed->round || play_is_finished(play));
    }
    replay_player_close(&player);
    return is_offered;
}

void play_coach_open(const Play *play, App *app, const UiEvent *asked_by)
{
    const SessionFrame *frame = play->presenter.frame;
    CoachCall call = {.replay = frame->recording,
                      .seats = pupils_of(play),
                      .round = frame->confirmed->round,
                      .tick = frame->confirmed->world.tick,
                      .is_hurried = play_is_online(play) && !play_is_finished(play)};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (seat_in(play_people(play), seat) &&
            device_pad(play->controls.devices[seat]) == asked_by->pad) {
            call.askers |= seat_bit(seat);
        }
    }
    screen_open(app, SCREEN_COACH, (ScreenRequest){.coach = &call});
}
