#include "arena/online/crowd.h"

#include <stdio.h>

enum { READY_PERIOD = TICKS_PER_SECOND / 4, SEEDS_A_ROOM = 100 * 1000 };

bool crowd_enter(CrowdMember *member, int room, const Rules *rules)
{
    ClientSetup setup = {.transport = member->transport,
                         .hello = {.name = "Someone", .wants_seat = true},
                         .input_delay = USUAL_INPUT_DELAY};
    Hello *hello = &setup.hello;
    (void)snprintf(hello->code, sizeof hello->code, "BENCH%d", room);
    if (rules) {
        hello->creates = hello->has_plan = true;
        hello->plan = (RoomPlan){.rules = *rules,
                                 .map.kind = MAP_CHOICE_ALL,
                                 .has_seed = true,
                                 .seed = (uint64_t)room * SEEDS_A_ROOM};
        for (int seat = 0; seat < 2 * PEOPLE_A_ROOM; seat++) {
            lineup_add(&hello->plan.lineup, seat < PEOPLE_A_ROOM ? SEAT_HUMAN : SEAT_NORMAL,
                       seat / PEOPLE_A_ROOM, CHARACTER_FROG);
        }
    }
    member->client = client_open(&setup);
    return member->client != NULL;
}

bool crowd_is_in_room(const CrowdMember *member)
{
    return member->client && client_view(member->client)->status == CLIENT_IN_ROOM;
}

void crowd_tick(CrowdMember *member)
{
    if (member->session) {
        Input pressed = random_bot_decide(&member->keys);
        Input inputs[MAX_SEATS];
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            inputs[seat] = pressed;
        }
        session_tick(member->session, inputs);
    } else {
        client_update(member->client);
    }
    const ClientView *view = client_view(member->client);
    Session *begun = client_take_session(member->client);
    if (begun) {
        session_close(member->session);
        member->session = begun;
        member->keys = random_bot_start(client_round_seed(member->client), view->welcome.member);
    }
    if (++member->ticks % READY_PERIOD == 0 && view->room.phase != ROOM_PLAYING) {
        client_send(member->client, &(Request){.type = REQUEST_READY, .is_on = true});
    }
}

void crowd_leave(CrowdMember *member)
{
    client_close(member->client);
    session_close(member->session);
    *member = (CrowdMember){.transport = member->transport};
}
