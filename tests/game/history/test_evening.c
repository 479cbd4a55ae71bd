#include "game/history/evening.h"
#include "support/test.h"

#include <stdio.h>

enum { ALL_HERE = 0xff };

static Evening evening;

static Lineup lineup_of(const char *teams, const char *first, const char *second)
{
    Lineup lineup;
    Error error;
    assert_true(lineup_parse(&lineup, teams, SEAT_HUMAN, &error));
    const char *names[] = {first, second};
    for (int seat = 0, next = 0; seat < lineup.roster.seat_count && next < 2; seat++) {
        if (lineup.kinds[seat] == SEAT_HUMAN) {
            snprintf(lineup.names[seat], NAME_SIZE, "%s", names[next++]);
        }
    }
    return lineup;
}

/* As "name@seat matches/rounds", with no seat for one who is not in the match. */
static void assert_lines(const Lineup *lineup, SeatMask local, const char *expected)
{
    EveningLine lines[MAX_SEATS];
    char text[1024] = "";
    int count = evening_lines(&evening, lineup, local, lines);
    for (const EveningLine *line = lines; line < lines + count; line++) {
        snprintf(text + strlen(text), 100, "%.48s@%c %d/%d ", line->person.name,
                 line->seat == NO_SEAT ? '-' : '0' + line->seat, line->person.matches,
                 line->person.rounds);
    }
    assert_string_equal(text, expected);
}

static int begin(void **state)
{
    evening = (Evening){0};
    return 0;
}

static void a_tally_follows_a_name_to_another_seat_and_team(void **state)
{
    Lineup first = lineup_of("human,human", "Ann", "Bo");
    evening_add(&evening, &first, ALL_HERE, 0, 1, 3);
    evening_add(&evening, &first, ALL_HERE, 1, 0, 2);
    Lineup second = lineup_of("easy,human+human", "bo", "Ann");
    evening_add(&evening, &second, ALL_HERE, 1, 0, 1);
    assert_lines(&second, ALL_HERE, "Ann@2 1/4 Bo@1 0/3 ");
}

static void one_who_sits_out_stays_on_show_but_not_beside_bots_alone(void **state)
{
    Lineup first = lineup_of("human+human,easy", "Ann", "");
    evening_add(&evening, &first, ALL_HERE, 0, 1, 3);
    Lineup second = lineup_of("human,easy", "Cy", "");
    assert_lines(&second, ALL_HERE, "Ann@- 1/3 Cy@0 0/0 ");
    Lineup bots = lineup_of("easy,easy", "", "");
    assert_lines(&bots, 0, "");
}

static void the_nameless_and_namesakes_are_kept_apart(void **state)
{
    Lineup nameless = lineup_of("human,human", "", "");
    evening_add(&evening, &nameless, ALL_HERE, 1, 1, 3);
    assert_lines(&nameless, ALL_HERE, "@1 1/3 @0 0/0 ");

    Lineup online = lineup_of("human,human", "Ann", "Ann");
    evening_add(&evening, &online, seat_bit(1), 0, 1, 2);
    assert_lines(&online, seat_bit(1), "Ann@0 1/2 Ann@1 0/0 ");
    assert_lines(&online, seat_bit(0), "Ann@1 1/2 Ann@0 0/0 ");
}

static void a_crowd_of_strangers_does_not_push_out_one_who_still_wins(void **state)
{
    Lineup lineup = lineup_of("human+human,easy", "Ann", "");
    for (int i = 0; i < 3 * EVENING_MOST_PEOPLE; i++) {
        snprintf(lineup.names[1], NAME_SIZE, "%d", i);
        evening_add(&evening, &lineup, seat_bit(0), 0, 1, 1);
    }
    assert_lines(&lineup, seat_bit(0), "Ann@0 192/192 191@1 1/1 190@- 1/1 189@- 1/1 188@- 1/1 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_tally_follows_a_name_to_another_seat_and_team, begin),
        cmocka_unit_test_setup(one_who_sits_out_stays_on_show_but_not_beside_bots_alone, begin),
        cmocka_unit_test_setup(the_nameless_and_namesakes_are_kept_apart, begin),
        cmocka_unit_test_setup(a_crowd_of_strangers_does_not_push_out_one_who_still_wins, begin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
