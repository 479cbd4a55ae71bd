#include "support/party.h"
#include "support/test.h"

static int shown[EVENT_TYPE_COUNT], confirmed[EVENT_TYPE_COUNT], bubbles_shown_early;

static void count_shown(Guest *guest, const SessionFrame *frame)
{
    for (int i = 0; i < frame->fresh->count; i++) {
        shown[frame->fresh->list[i].type]++;
    }
    const World *seen = &frame->shown->world;
    const World *sure = &frame->confirmed->world;
    assert_int_equal(seen->is_over, sure->is_over);
    assert_true(memcmp(seen->scores, sure->scores, sizeof seen->scores) == 0);
    for (int seat = 0; seat < seen->seat_count; seat++) {
        assert_true(seen->players[seat].state != PLAYER_OUT ||
                    sure->players[seat].state == PLAYER_OUT);
        bubbles_shown_early +=
            seen->players[seat].state == PLAYER_TRAPPED && sure->players[seat].state == PLAYER_FREE;
    }
}

static void count_confirmed(Guest *guest, const ConfirmedTick *tick)
{
    for (int i = 0; i < tick->events->count; i++) {
        confirmed[tick->events->list[i].type]++;
    }
}

static void events_are_shown_once_and_verdicts_only_when_confirmed(void **state)
{
    Rules rules = rules_default();
    rules.mode = MODE_SCORE;
    rules.round_seconds = 90;
    rules.rounds_to_win = 1;
    Party *party = party_open(3, 0);
    Guest *guest = party_create(party, "human+normal+hard,human+normal+hard", &rules, BAD_LINK);
    party_join(party, true, BAD_LINK);
    guest->ticked = count_shown;
    guest->confirmed = count_confirmed;
    party_run_matches(party, 1);
    assert_true(client_stats(guest->client).rollbacks > 500);
    assert_true(bubbles_shown_early > 0 && confirmed[EVENT_PLAYER_OUT] > 5);
    const EventType exact[] = {EVENT_PLAYER_OUT, EVENT_POINT_SCORED, EVENT_ROUND_OVER,
                               EVENT_GULL_ARRIVED};
    for (int i = 0; i < COUNT_OF(exact); i++) {
        assert_int_equal(shown[exact[i]], confirmed[exact[i]]);
    }
    /* A guess can show one that never happens, such as a drop on a cell that another took first. */
    const EventType guessed[] = {EVENT_BALLOON_DROPPED, EVENT_BALLOON_BURST, EVENT_CRATE_BROKEN};
    for (int i = 0; i < COUNT_OF(guessed); i++) {
        int real = confirmed[guessed[i]];
        assert_in_range(shown[guessed[i]], real, real + real / 20);
    }
    party_close(party);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_are_shown_once_and_verdicts_only_when_confirmed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
