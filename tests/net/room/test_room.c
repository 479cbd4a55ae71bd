#include "net/room/room.h"
#include "support/party.h"
#include "support/scenario.h"
#include "support/test.h"

static Rules short_rounds(int to_win)
{
    Rules rules = rules_default();
    rules.round_seconds = 30;
    rules.rounds_to_win = (int16_t)to_win;
    return rules;
}

static int member_of(const Guest *guest)
{
    return guest->view->welcome.member;
}

static Guest *join_and_sit_still(Party *party)
{
    Guest *guest = party_join(party, true, GOOD_LINK);
    guest->is_eager = false;
    return guest;
}

static void assert_out(const Guest *guest, ErrorCode cause)
{
    assert_int_equal(guest->view->status, CLIENT_OUT);
    assert_string_equal(error_key(guest->view->why_out.code), error_key(cause));
}

static void a_match_starts_when_the_host_and_everyone_seated_is_ready(void **state)
{
    Party *party = party_open(1, 0);
    Guest *host = party_create(party, NULL, NULL, GOOD_LINK);
    party_ask(host, (Request){REQUEST_READY, .is_on = true});
    assert_int_equal(room_obstacle(&host->view->room), OBSTACLE_TOO_FEW_TEAMS);
    Guest *guest = join_and_sit_still(party);
    party_join(party, false, GOOD_LINK)->is_eager = false;
    party_ask(guest, (Request){REQUEST_SIT, .number = 5, .text = "Second"});
    assert_int_equal(room_obstacle(&host->view->room), OBSTACLE_NOT_READY);
    party_ask(guest, (Request){REQUEST_READY, .is_on = true});
    assert_int_equal(party_room(party)->phase, ROOM_PLAYING);
    assert_int_equal(client_match_seats(host->client), 1);
    assert_int_equal(client_match_seats(guest->client), 2 + 4);
    assert_int_equal(guest->view->room.seats[2].tag, 5);
    assert_non_null(party->guests[2].session);
    party_close(party);
}

static void a_change_of_rules_asks_the_guests_again(void **state)
{
    Party *party = party_open(1, 0);
    Guest *host = party_create(party, NULL, NULL, GOOD_LINK);
    Guest *guest = join_and_sit_still(party);
    party_ask(guest, (Request){REQUEST_READY, .is_on = true});
    party_ask(host, (Request){REQUEST_RULES, .rules = short_rounds(1)});
    party_ask(host, (Request){REQUEST_READY, .is_on = true});
    assert_int_equal(room_obstacle(party_room(party)), OBSTACLE_NOT_READY);
    party_close(party);
}

static void only_the_host_changes_the_room_and_each_member_only_its_own_seats(void **state)
{
    Party *party = party_open(1, 0);
    Guest *host = party_create(party, NULL, NULL, GOOD_LINK);
    Guest *guest = join_and_sit_still(party);
    const Request asks[] = {
        {REQUEST_RULES, .rules = short_rounds(1)},
        {REQUEST_MAP, .map.kind = MAP_CHOICE_GENERATED},
        {REQUEST_LOCK, .is_on = true},
        {REQUEST_BOT, .seat = 4, .number = SEAT_HARD},
        {REQUEST_TEAM, .seat = 0, .number = 5},
        {REQUEST_CHARACTER, .seat = 0, .number = CHARACTER_FOX},
        {REQUEST_NAME, .seat = 0, .text = "Renamed"},
        {REQUEST_REMOVE, .number = 0},
        {REQUEST_EMOTE, .seat = 0, .number = 1},
    };
    party_run(party, SECONDS(1));
    RoomState before = *party_room(party);
    for (int i = 0; i < COUNT_OF(asks); i++) {
        party_ask(guest, asks[i]);
    }
    assert_memory_equal(party_room(party), &before, sizeof before);
    assert_int_equal(host->view->emotes[0].count, 0);

    for (int i = 0; i < COUNT_OF(asks); i++) {
        party_ask(host, asks[i]);
    }
    party_ask(host, (Request){REQUEST_NAME, .seat = 1, .text = "Fool"});
    party_ask(host, (Request){REQUEST_BOT, .seat = 1, .number = SEAT_EASY});
    const RoomState *room = &guest->view->room;
    assert_true(room->is_locked && room->map.kind == MAP_CHOICE_GENERATED &&
                room->rules.rounds_to_win == 1);
    assert_true(room->seats[4].occupant == OCCUPANT_BOT && room->seats[4].bot == SEAT_HARD);
    assert_true(room->seats[0].team == 5 && room->seats[0].character == CHARACTER_FOX);
    assert_string_equal(room->members[0].name, "Renamed");
    assert_string_equal(room->seats[1].name, "Guest");
    assert_int_equal(room->seats[1].occupant, OCCUPANT_PERSON);
    assert_int_equal(guest->view->emotes[0].count, 1);
    party_close(party);
}

static void inputs_for_another_members_seat_are_ignored(void **state)
{
    Rules rules = short_rounds(1);
    Party *party = party_open(1, 0);
    Guest *host = party_create(party, "human,human", &rules, GOOD_LINK);
    Guest *cheat = party_join(party, true, GOOD_LINK);
    host->is_random = cheat->is_random = false;
    party_run(party, SECONDS(5));
    Request forged = {REQUEST_INPUTS, .inputs = {.round_id = 1, .seats = 3, .count = MOST_STEPS}};
    forged.inputs.first = match_steps_played(cheat->session->frame.shown);
    memset(forged.inputs.codes, input_to_code((Input){.drop = true}), sizeof forged.inputs.codes);
    party_ask(cheat, forged);
    assert_int_equal(host->session->frame.confirmed->score.seats[0].drops, 0);
    assert_int_equal(host->session->frame.confirmed->score.seats[1].drops, 1);
    party_close(party);
}

static void a_custom_map_travels_with_the_room_and_must_have_spawns_enough(void **state)
{
    Party *party = party_open(1, 0);
    Guest *host = party_create(party, NULL, NULL, GOOD_LINK);
    Guest *guest = party_join(party, true, GOOD_LINK);
    Request map = {REQUEST_MAP, .map = {.kind = MAP_CHOICE_ONE, .one.id = "yard"}};
    map.map.one.map = scenario_map("name = 后院\n1....\n.....\n..x..\n.....\n....2");
    party_ask(host, map);
    party_ask(host, (Request){REQUEST_BOT, .seat = 7, .number = SEAT_EASY});
    party_ask(host, (Request){REQUEST_READY, .is_on = true});
    assert_int_equal(room_obstacle(&guest->view->room), OBSTACLE_MAP_TOO_SMALL);
    party_ask(host, (Request){REQUEST_BOT, .seat = 7, .number = SEAT_KIND_COUNT});
    assert_string_equal(guest->session->frame.map->map.name, "后院");
    assert_int_equal(guest->session->frame.shown->world.tiles[cell_at(2, 2)], TILE_CRATE);
    party_close(party);
}

static void each_refusal_has_a_cause_of_its_own(void **state)
{
    Party *party = party_open(1, 0);
    Guest *host = party_create(party, NULL, NULL, GOOD_LINK);
    assert_out(party_connect(party, &(Hello){.code = "OTHER"}, 0, GOOD_LINK), ERROR_WRONG_CODE);
    assert_out(party_connect(party, &(Hello){.code = ""}, 0, GOOD_LINK), ERROR_WRONG_CODE);
    assert_out(party_connect(party, &(Hello){.code = "party", .creates = true}, 0, GOOD_LINK),
               ERROR_CODE_TAKEN);
    assert_out(party_join(party, true, (LinkQuality){.is_down = true}), ERROR_NO_ANSWER);
    for (int i = 1; i < MAX_SEATS; i++) {
        join_and_sit_still(party);
    }
    assert_out(party_join(party, true, GOOD_LINK), ERROR_ROOM_FULL);
    Guest *watcher = NULL;
    for (int i = MAX_SEATS; i < MAX_MEMBERS; i++) {
        watcher = party_join(party, false, GOOD_LINK);
        assert_int_equal(watcher->view->status, CLIENT_IN_ROOM);
    }
    assert_out(party_join(party, false, GOOD_LINK), ERROR_ROOM_FULL);
    party_ask(host, (Request){REQUEST_REMOVE, .number = member_of(watcher)});
    assert_out(watcher, ERROR_REMOVED);
    party_ask(host, (Request){REQUEST_LOCK, .is_on = true});
    Hello again = {.code = PARTY_CODE, .token = watcher->view->welcome.token};
    assert_out(party_connect(party, &again, 0, GOOD_LINK), ERROR_ROOM_LOCKED);
    again.token = host->view->welcome.token;
    assert_int_equal(member_of(party_connect(party, &again, 0, GOOD_LINK)), member_of(host));
    for (int rooms = 1; rooms < 4; rooms++) {
        assert_int_equal(
            strlen(
                party_connect(party, &(Hello){.creates = true}, 0, GOOD_LINK)->view->welcome.code),
            6);
    }
    assert_out(party_connect(party, &(Hello){.creates = true}, 0, GOOD_LINK), ERROR_NO_MORE_ROOMS);
    party_close(party);
}

/* Sends bytes from a bare connection, and returns the goodbye that it gets. */
static int goodbye_to(Party *party, const uint8_t *bytes, size_t length)
{
    static Update update;
    Transport *raw = simulated_link_add_client(party->link, 7, GOOD_LINK);
    raw->type->dial(raw);
    if (length > 0) {
        raw->type->send(raw, SERVER_PEER, CHANNEL_RELIABLE, bytes, length);
    }
    party_run(party, SECONDS(HELLO_SECONDS + 2));
    for (PeerEvent event; raw->type->poll(raw, &event);) {
        if (event.type == PEER_MESSAGE) {
            assert_true(update_decode(&update, event.bytes, event.length));
            assert_int_equal(update.type, UPDATE_GOODBYE);
            return update.goodbye.reason;
        }
    }
    return -1;
}

static void another_version_nonsense_and_silence_are_each_turned_away(void **state)
{
    Party *party = party_open(1, 0);
    const uint8_t later_hello[] = {REQUEST_HELLO, NET_PROTOCOL + 1, 0, 1, 0, 1, 0, 9, 9, 9};
    assert_int_equal(goodbye_to(party, later_hello, sizeof later_hello), GOODBYE_OTHER_VERSION);
    assert_int_equal(goodbye_to(party, (const uint8_t *)"GET /", 5), GOODBYE_BAD_MESSAGE);
    assert_int_equal(goodbye_to(party, NULL, 0), GOODBYE_IDLE);
    party_close(party);
}

static void a_client_is_told_which_side_must_update(void **state)
{
    for (int newer = 0; newer < 2; newer++) {
        Party *party = party_open(1, 0);
        Guest *guest = party_create(party, NULL, NULL, GOOD_LINK);
        Transport *server = simulated_link_server(party->link);
        const uint8_t goodbye[] = {
            UPDATE_GOODBYE, newer ? NET_PROTOCOL + 1 : 0, 0, 1, 0, 1, 0, 200, 9};
        server->type->send(server, 0, CHANNEL_RELIABLE, goodbye, sizeof goodbye);
        party_run(party, SECONDS(1));
        assert_out(guest, newer ? ERROR_ROOM_IS_NEWER : ERROR_ROOM_IS_OLDER);
        party_close(party);
    }
}

static void guessing_at_codes_slows_only_the_guesser(void **state)
{
    Party *party = party_open(1, 0);
    Guest *housemate =
        party_connect(party, &(Hello){.code = PARTY_CODE, .creates = true}, 66, GOOD_LINK);
    for (int i = 0; i < FREE_GUESSES; i++) {
        assert_out(party_connect(party, &(Hello){.code = "WRONG"}, 66, GOOD_LINK),
                   ERROR_WRONG_CODE);
    }
    Hello right = {.code = PARTY_CODE};
    assert_out(party_connect(party, &right, 66, GOOD_LINK), ERROR_TOO_MANY_GUESSES);
    assert_int_equal(party_connect(party, &right, 67, GOOD_LINK)->view->status, CLIENT_IN_ROOM);
    Hello back = {.code = PARTY_CODE, .token = housemate->view->welcome.token};
    assert_int_equal(party_connect(party, &back, 66, GOOD_LINK)->view->status, CLIENT_IN_ROOM);
    party_run(party, SECONDS(GUESS_SECONDS));
    assert_int_equal(party_connect(party, &right, 66, GOOD_LINK)->view->status, CLIENT_IN_ROOM);
    party_close(party);
}

static void a_flood_of_chat_or_changes_costs_the_others_little(void **state)
{
    Party *party = party_open(1, 0);
    Guest *host = party_create(party, NULL, NULL, GOOD_LINK);
    Guest *pest = join_and_sit_still(party);
    int64_t before = host->transport->bytes_in;
    for (int i = 0; i < 2000; i++) {
        client_send(pest->client, &(Request){REQUEST_CHAT, .text = "spam"});
        client_send(pest->client, &(Request){REQUEST_TEAM, .seat = 1, .number = i % MAX_TEAMS});
    }
    party_ask(host, (Request){REQUEST_CHAT, .text = "你好"});
    assert_int_equal(host->view->chat_count, 5 + 1);
    assert_in_range(host->transport->bytes_in - before, 0, 4000);
    party_close(party);
}

static void what_passes_a_connections_allowance_is_not_even_read(void **state)
{
    Party *party = party_open(1, 0);
    Guest *pest = party_create(party, NULL, NULL, GOOD_LINK);
    for (int i = 0; i < 3000; i++) {
        client_send(pest->client, &(Request){.type = REQUEST_HEARTBEAT});
    }
    party_ask(pest, (Request){.type = REQUEST_LEAVE});
    assert_int_equal(party->notes[NOTE_LEFT], 0);
    party_ask(pest, (Request){.type = REQUEST_LEAVE});
    assert_int_equal(party->notes[NOTE_LEFT], 1);
    party_close(party);
}

static void matches_cannot_be_begun_and_stopped_without_limit(void **state)
{
    Rules rules = short_rounds(1);
    Party *party = party_open(1, 0);
    Guest *host = party_create(party, "human,idle", &rules, GOOD_LINK);
    for (int i = 0; i < 100; i++) {
        client_send(host->client, &(Request){.type = REQUEST_STOP});
        client_send(host->client, &(Request){REQUEST_READY, .is_on = true});
        party_run(party, MILLISECONDS(100));
    }
    assert_in_range(party->notes[NOTE_MATCH_STARTED], 5, 5 + 4);
    party_close(party);
}

static void on_a_server_the_room_passes_to_whoever_came_next(void **state)
{
    Party *party = party_open(1, 0);
    Guest *host = party_create(party, NULL, NULL, GOOD_LINK);
    Guest *second = join_and_sit_still(party);
    Guest *third = join_and_sit_still(party);
    party_leave(host);
    party_run(party, SECONDS(1));
    assert_int_equal(third->view->room.host, member_of(second));
    assert_int_equal(third->view->room.seats[0].occupant, OCCUPANT_NOBODY);
    party_leave(second);
    party_leave(third);
    party_run(party, SECONDS(1));
    assert_int_equal(server_room_count(party->server), 0);
    assert_int_equal(party->notes[NOTE_LEFT], 3);
    party_close(party);
}

static void deserted_and_idle_rooms_close(void **state)
{
    Rules rules = rules_default();
    Party *party = party_open(1, 0);
    Guest *guest = party_create(party, "human,idle", &rules, GOOD_LINK);
    party_run(party, SECONDS(2));
    simulated_link_set_quality(guest->transport, (LinkQuality){.is_down = true});
    party_run(party, SECONDS(SILENT_SECONDS + EMPTY_ROOM_SECONDS + 1));
    assert_int_equal(server_room_count(party->server), 0);
    party_run(party, SECONDS(REJOIN_SECONDS));
    assert_out(guest, ERROR_CONNECTION_LOST);

    guest = party_create(party, NULL, NULL, GOOD_LINK);
    party_run(party, SECONDS(IDLE_ROOM_SECONDS - 1));
    assert_int_equal(guest->view->status, CLIENT_IN_ROOM);
    party_run(party, SECONDS(2));
    assert_out(guest, ERROR_ROOM_IDLE);
    party_close(party);
}

static void a_hosted_room_is_its_owners_alone_and_outlasts_their_silence(void **state)
{
    Party *party = party_open(1, 99);
    assert_out(party_connect(party, &(Hello){.creates = true}, 0, GOOD_LINK), ERROR_NO_MORE_ROOMS);
    Guest *host = party_connect(
        party, &(Hello){.code = PARTY_CODE, .creates = true, .owner_key = 99}, 0, GOOD_LINK);
    Guest *guest = join_and_sit_still(party);
    host->is_eager = false;
    host->is_frozen = true;
    party_run(party, SECONDS(2 * LOBBY_PLACE_SECONDS));
    host->is_frozen = false;
    party_run(party, SECONDS(2));
    assert_int_equal(host->view->status, CLIENT_IN_ROOM);
    assert_int_equal(guest->view->room.host, member_of(host));
    party_close(party);
}

static void a_bot_stands_in_for_a_silent_player_until_they_are_heard_again(void **state)
{
    Rules rules = rules_default();
    Party *party = party_open(1, 0);
    Guest *host = party_create(party, "human,human", &rules, GOOD_LINK);
    Guest *guest = party_join(party, true, GOOD_LINK);
    host->is_random = guest->is_random = false;
    party_run(party, SECONDS(5));
    const SeatTally *tally = &host->session->frame.confirmed->score.seats[1];
    guest->is_frozen = true;
    party_run(party, SECONDS(AWAY_SECONDS) - MILLISECONDS(100));
    assert_int_equal(tally->drops, 0);
    party_run(party, SECONDS(5));
    assert_true(tally->drops > 0);
    guest->is_frozen = false;
    party_run(party, SECONDS(1));
    int drops = tally->drops;
    assert_false(host->view->room.members[member_of(guest)].is_away);
    party_run(party, SECONDS(5));
    assert_int_equal(tally->drops, drops);
    party_close(party);
}

static void whoever_comes_late_watches_keeps_the_whole_replay_and_plays_the_rematch(void **state)
{
    Party *party = party_open(1, 0);
    Guest *host = party_create(party, NULL, NULL, BAD_LINK);
    party_ask(host, (Request){REQUEST_RULES, .rules = short_rounds(2)});
    party_ask(host, (Request){REQUEST_BOT, .seat = 5, .number = SEAT_NORMAL});
    host->is_eager = true;
    party_run(party, SECONDS(6));
    Guest *late = party_join(party, true, BAD_LINK);
    party_run(party, SECONDS(1));
    assert_int_equal(client_match_seats(late->client), 0);
    assert_int_equal(late->view->room.members[member_of(late)].waiting, 1);
    party_run_matches(party, 1);
    party_assert_same_replay(late);
    assert_int_equal(client_stats(late->client).rollbacks, 0);
    assert_int_equal(match_phase(late->session->frame.confirmed), MATCH_OVER);

    host->is_eager = late->is_eager = true;
    party_run(party, SECONDS(3));
    assert_int_equal(client_match_seats(late->client), 4);
    assert_int_equal(late->session->frame.confirmed->score.rounds, 0);
    party_close(party);
}

static void when_the_room_closes_in_mid_round_everyone_has_the_scores_and_the_replay(void **state)
{
    Rules rules = short_rounds(3);
    rules.mode = MODE_SCORE;
    Party *party = party_open(1, 0);
    party_create(party, "human,human", &rules, BAD_LINK);
    Guest *guest = party_join(party, true, BAD_LINK);
    party_run(party, SECONDS(20));
    party_stop_server(party);
    party_run(party, SECONDS(3));
    assert_out(guest, ERROR_ROOM_CLOSED);
    assert_int_equal(guest->session->frame.status, SESSION_ENDED);
    assert_true(guest->session->frame.confirmed->score.seats[1].drops > 0);
    party_assert_same_replay(guest);
    party_close(party);
}

static void the_host_can_stop_a_match_and_start_another(void **state)
{
    Rules rules = short_rounds(3);
    Party *party = party_open(1, 0);
    Guest *host = party_create(party, "human,human", &rules, GOOD_LINK);
    Guest *guest = party_join(party, true, GOOD_LINK);
    party_run(party, SECONDS(5));
    host->is_eager = false;
    party_ask(guest, (Request){.type = REQUEST_STOP});
    assert_int_equal(party_room(party)->phase, ROOM_PLAYING);
    party_ask(host, (Request){.type = REQUEST_STOP});
    assert_int_equal(guest->session->frame.status, SESSION_ENDED);
    party_assert_same_replay(guest);
    party_ask(host, (Request){REQUEST_READY, .is_on = true});
    assert_int_equal(match_phase(guest->session->frame.shown), MATCH_COUNTDOWN);
    party_close(party);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_starts_when_the_host_and_everyone_seated_is_ready),
        cmocka_unit_test(a_change_of_rules_asks_the_guests_again),
        cmocka_unit_test(only_the_host_changes_the_room_and_each_member_only_its_own_seats),
        cmocka_unit_test(inputs_for_another_members_seat_are_ignored),
        cmocka_unit_test(a_custom_map_travels_with_the_room_and_must_have_spawns_enough),
        cmocka_unit_test(each_refusal_has_a_cause_of_its_own),
        cmocka_unit_test(another_version_nonsense_and_silence_are_each_turned_away),
        cmocka_unit_test(a_client_is_told_which_side_must_update),
        cmocka_unit_test(guessing_at_codes_slows_only_the_guesser),
        cmocka_unit_test(a_flood_of_chat_or_changes_costs_the_others_little),
        cmocka_unit_test(what_passes_a_connections_allowance_is_not_even_read),
        cmocka_unit_test(matches_cannot_be_begun_and_stopped_without_limit),
        cmocka_unit_test(on_a_server_the_room_passes_to_whoever_came_next),
        cmocka_unit_test(deserted_and_idle_rooms_close),
        cmocka_unit_test(a_hosted_room_is_its_owners_alone_and_outlasts_their_silence),
        cmocka_unit_test(a_bot_stands_in_for_a_silent_player_until_they_are_heard_again),
        cmocka_unit_test(whoever_comes_late_watches_keeps_the_whole_replay_and_plays_the_rematch),
        cmocka_unit_test(when_the_room_closes_in_mid_round_everyone_has_the_scores_and_the_replay),
        cmocka_unit_test(the_host_can_stop_a_match_and_start_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
