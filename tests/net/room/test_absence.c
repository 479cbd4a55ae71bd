/* What a member finds when it comes back, however long it was gone. */
#include "net/room/room.h"
#include "support/party.h"
#include "support/test.h"

static void cut_off(Guest *guest, int seconds)
{
    simulated_link_set_quality(guest->transport, (LinkQuality){.is_down = true});
    party_run(guest->party, SECONDS(seconds));
}

static void come_back(Guest *guest)
{
    simulated_link_set_quality(guest->transport, GOOD_LINK);
    party_run(guest->party, SECONDS(3));
    assert_int_equal(guest->view->status, CLIENT_IN_ROOM);
}

static Rules one_round(int seconds)
{
    Rules rules = rules_default();
    rules.mode = MODE_SCORE;
    rules.round_seconds = (int16_t)seconds;
    rules.rounds_to_win = 1;
    return rules;
}

static void a_match_outlasts_an_outage_of_all_its_players(void **state)
{
    Rules rules = one_round(300);
    Party *party = party_open(1, 0);
    Guest *guest = party_create(party, "human,idle", &rules, GOOD_LINK);
    party_run(party, SECONDS(5));
    cut_off(guest, REJOIN_SECONDS - 1);
    come_back(guest);
    assert_int_equal(party_room(party)->phase, ROOM_PLAYING);
    assert_int_equal(client_match_seats(guest->client), 1);
    party_close(party);
}

static void one_who_missed_the_end_of_the_match_gets_its_result_and_replay(void **state)
{
    Rules rules = one_round(60);
    Party *party = party_open(1, 0);
    Guest *guest = party_create(party, "human,idle", &rules, GOOD_LINK);
    party_run(party, SECONDS(5));
    guest->is_eager = false;
    cut_off(guest, 60 + LOBBY_PLACE_SECONDS / 2);
    assert_int_equal(party->notes[NOTE_MATCH_ENDED], 1);
    come_back(guest);
    assert_int_equal(match_phase(guest->session->frame.confirmed), MATCH_OVER);
    party_assert_same_replay(guest);
    party_close(party);
}

static void one_whose_place_was_given_up_comes_back_as_it_last_was(void **state)
{
    Party *party = party_open(1, 0);
    party_create(party, NULL, NULL, GOOD_LINK)->is_eager = false;
    Guest *sofa = party_join(party, true, GOOD_LINK);
    Guest *watcher = party_join(party, true, GOOD_LINK);
    party_ask(watcher, (Request){.type = REQUEST_STAND});
    party_ask(sofa, (Request){REQUEST_NAME, .seat = 1, .text = "First"});
    party_ask(sofa, (Request){REQUEST_SIT, .number = 5, .text = "Second"});
    simulated_link_set_quality(watcher->transport, (LinkQuality){.is_down = true});
    cut_off(sofa, SILENT_SECONDS + LOBBY_PLACE_SECONDS + 1);
    assert_int_equal(party->notes[NOTE_LEFT], 2);

    simulated_link_set_quality(sofa->transport, GOOD_LINK);
    for (int i = 0; i < 3000; i++) {
        party_run(party, MILLISECONDS(1));
        assert_true(sofa->view->room.members[sofa->view->welcome.member].is_present);
    }
    come_back(watcher);
    const RoomState *room = party_room(party);
    assert_int_equal(room_seats_of(room, sofa->view->welcome.member), 2 + 4);
    assert_string_equal(room->seats[1].name, "First");
    assert_string_equal(room->seats[2].name, "Second");
    assert_int_equal(room_seats_of(room, watcher->view->welcome.member), 0);
    party_close(party);
}

static void a_link_that_loses_a_fifth_still_lets_everyone_in(void **state)
{
    for (int seed = 0; seed < 10; seed++) {
        Party *party = party_open(seed, 0);
        party_create(party, NULL, NULL, GOOD_LINK);
        for (int i = 0; i < MAX_SEATS; i++) {
            Guest *guest = party_join(party, false, (LinkQuality){250, 20, 20, 1, false});
            assert_int_equal(guest->view->status, CLIENT_IN_ROOM);
        }
        party_close(party);
    }
}

static void a_saved_token_takes_back_only_a_place_that_is_not_in_use(void **state)
{
    Party *party = party_open(1, 0);
    Guest *first = party_create(party, NULL, NULL, GOOD_LINK);
    Hello saved = {.code = PARTY_CODE, .token = first->view->welcome.token, .is_token_saved = true};
    assert_int_equal(party_connect(party, &saved, 0, GOOD_LINK)->view->welcome.member, 1);
    assert_int_equal(first->view->status, CLIENT_IN_ROOM);
    first->is_frozen = true;
    party_run(party, SECONDS(AWAY_SECONDS + 1));
    assert_int_equal(party_connect(party, &saved, 0, GOOD_LINK)->view->welcome.member, 0);
    party_close(party);
}

static void a_room_passes_to_a_person_before_a_program(void **state)
{
    Party *party = party_open(1, 0);
    Guest *host = party_create(party, NULL, NULL, GOOD_LINK);
    party_connect(party, &(Hello){.code = PARTY_CODE, .is_program = true}, 0, GOOD_LINK);
    Guest *person = party_join(party, false, GOOD_LINK);
    party_leave(host);
    party_run(party, SECONDS(1));
    assert_int_equal(party_room(party)->host, person->view->welcome.member);
    party_close(party);
}

static void removing_one_who_has_left_spares_whoever_came_since(void **state)
{
    Party *party = party_open(1, 0);
    Guest *host = party_create(party, NULL, NULL, GOOD_LINK);
    Guest *pest = party_join(party, false, GOOD_LINK);
    int named = pest->view->welcome.member;
    party_leave(pest);
    party_run(party, SECONDS(1));
    Guest *newcomer = party_join(party, false, GOOD_LINK);
    party_ask(host, (Request){REQUEST_REMOVE, .number = named});
    assert_int_equal(newcomer->view->status, CLIENT_IN_ROOM);
    party_close(party);
}

static void a_state_that_leaves_out_its_receiver_is_refused(void **state)
{
    static Update update = {.type = UPDATE_ROOM};
    static uint8_t bytes[UPDATE_LIMIT];
    Party *party = party_open(1, 0);
    Guest *guest = party_create(party, NULL, NULL, GOOD_LINK);
    party_join(party, false, GOOD_LINK);
    update.room = *party_room(party);
    update.room.members[0] = (RoomMember){0};
    update.room.host = update.room.seats[0].member = 1;
    size_t length = update_encode(&update, bytes);
    assert_true(length > 0);
    Transport *server = simulated_link_server(party->link);
    server->type->send(server, 0, CHANNEL_RELIABLE, bytes, length);
    party_run(party, SECONDS(1));
    assert_int_equal(guest->view->why_out.code, ERROR_NOT_UNDERSTOOD);
    assert_true(guest->view->room.members[0].is_present);
    party_close(party);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_outlasts_an_outage_of_all_its_players),
        cmocka_unit_test(one_who_missed_the_end_of_the_match_gets_its_result_and_replay),
        cmocka_unit_test(one_whose_place_was_given_up_comes_back_as_it_last_was),
        cmocka_unit_test(a_link_that_loses_a_fifth_still_lets_everyone_in),
        cmocka_unit_test(a_saved_token_takes_back_only_a_place_that_is_not_in_use),
        cmocka_unit_test(a_room_passes_to_a_person_before_a_program),
        cmocka_unit_test(removing_one_who_has_left_spares_whoever_came_since),
        cmocka_unit_test(a_state_that_leaves_out_its_receiver_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
