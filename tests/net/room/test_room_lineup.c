#include "net/room/room.h"
#include "support/party.h"
#include "support/test.h"

#include <stdio.h>

#define FIFTEEN "一二三四五六七八九十一二三四五"

static void a_match_has_the_rooms_names_and_colours_and_draws_its_random_characters(void **state)
{
    Rules rules = rules_default();
    rules.round_seconds = 30;
    rules.rounds_to_win = 1;
    Party *party = party_open(1, 0);
    Guest *host = party_create(party, NULL, NULL, GOOD_LINK);
    Guest *guest = party_join(party, true, GOOD_LINK);
    host->is_eager = guest->is_eager = false;
    party_ask(guest, (Request){REQUEST_READY, .is_on = false});
    party_ask(host, (Request){REQUEST_RULES, .rules = rules});
    party_ask(host, (Request){REQUEST_NAME, .seat = 0, .text = "Ann"});
    party_ask(guest, (Request){REQUEST_NAME, .seat = 1, .text = "小雨"});
    party_ask(guest, (Request){REQUEST_TEAM, .seat = 1, .number = 2});
    party_ask(guest, (Request){REQUEST_CHARACTER, .seat = 1, .number = CHARACTER_RANDOM});
    party_ask(guest, (Request){REQUEST_READY, .is_on = true});
    party_ask(host, (Request){REQUEST_READY, .is_on = true});
    const Lineup *lineup = guest->session->frame.lineup;
    assert_memory_equal(lineup->roster.teams, ((uint8_t[]){0, 2}), 2);
    assert_string_equal(lineup->names[0], "Ann");
    assert_string_equal(lineup->names[1], "小雨");
    assert_in_range(lineup->roster.characters[1], CHARACTER_FROG + 1, CHARACTER_COUNT - 1);
    party_run_matches(party, 1);
    party_assert_same_replay(guest);
    assert_int_equal(guest->view->room.seats[1].character, CHARACTER_RANDOM);
    assert_int_equal(guest->view->room.seats[1].team, 2);
    party_close(party);
}

static void namesakes_are_numbered_in_the_match_and_not_in_the_room(void **state)
{
    static const char *const NAMES[MAX_SEATS][2] = {{"Ann", "Ann"},
                                                    {"ANN", "ANN 3"},
                                                    {"ann 2", "ann 2"},
                                                    {"Ann", "Ann 4"},
                                                    {"", ""},
                                                    {"", ""},
                                                    {FIFTEEN "六", FIFTEEN "六"},
                                                    {FIFTEEN "六", FIFTEEN " 2"}};
    static Room room;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        room.state.seats[seat].occupant = OCCUPANT_PERSON;
        snprintf(room.state.seats[seat].name, NAME_SIZE, "%s", NAMES[seat][0]);
    }
    Lineup lineup = room_make_lineup(&room);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        assert_string_equal(room.state.seats[seat].name, NAMES[seat][0]);
        assert_string_equal(lineup.names[seat], NAMES[seat][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_has_the_rooms_names_and_colours_and_draws_its_random_characters),
        cmocka_unit_test(namesakes_are_numbered_in_the_match_and_not_in_the_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
