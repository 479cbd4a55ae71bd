/* What `join` does, on a simulated link. SOAK_ROUNDS makes the bots play longer. */
#include "arena/online/visit.h"
#include "support/party.h"
#include "support/test.h"

#include <stdlib.h>

/* The far ends of the standard streams. */
static struct {
    char printed[8 * 1024 * 1024];
    int length;
    bool is_reading;
    const char *replies;
} console;

static Party *party;
static Visit *visit;
static Outbox outbox;
static VisitStatus status;

static int write_output(const char *bytes, int length)
{
    int count = console.is_reading ? int_min(length, 500) : 0;
    assert_true(console.length + count < (int)sizeof console.printed);
    memcpy(console.printed + console.length, bytes, (size_t)count);
    console.length += count;
    console.printed[console.length] = '\0';
    return count;
}

static int read_input(char *bytes, int most)
{
    int count = int_min((int)strlen(console.replies), most);
    memcpy(bytes, console.replies, (size_t)count);
    console.replies += count;
    return count;
}

static int count_printed(const char *text)
{
    int count = 0;
    for (const char *at = console.printed; (at = strstr(at, text)); at++) {
        count++;
    }
    return count;
}

static Hello creating(const char *teams, Rules rules, uint64_t seed)
{
    Hello hello = {.code = PARTY_CODE, .wants_seat = true, .creates = true, .has_plan = true};
    Error error;
    hello.plan =
        (RoomPlan){.rules = rules, .map.kind = MAP_CHOICE_ALL, .has_seed = true, .seed = seed};
    assert_true(lineup_parse(&hello.plan.lineup, teams, SEAT_HUMAN, &error));
    return hello;
}

static void arrive(Hello hello, SeatKind kind, int delay, LinkQuality link)
{
    Error error;
    console.printed[0] = '\0';
    console.length = 0;
    console.is_reading = true;
    console.replies = "";
    assert_true(outbox_open(&outbox, write_output, &error));
    visit = visit_open(&(VisitSetup){simulated_link_add_client(party->link, 1, link), hello, kind,
                                     delay, true, &outbox, read_input, NULL});
    status = VISIT_GOING_ON;
}

static void run_ticks(int ticks)
{
    for (int i = 0; i < ticks && status == VISIT_GOING_ON; i++) {
        party_run(party, SECONDS(1000) / TICKS_PER_SECOND / client_speed(visit->client));
        status = visit_tick(visit);
    }
}

static void run_seconds(int seconds)
{
    run_ticks(seconds * TICKS_PER_SECOND);
}

static void finish(void)
{
    run_seconds(3600);
    assert_int_equal(status, VISIT_FINISHED);
    assert_int_equal(visit->report.hash, party->hash);
}

static void depart(void)
{
    visit_close(visit);
    outbox_close(&outbox);
    party_close(party);
}

static Rules one_round(int mode, int seconds)
{
    Rules rules = rules_default();
    rules.mode = (int16_t)mode;
    rules.round_seconds = (int16_t)seconds;
    rules.rounds_to_win = 1;
    return rules;
}

static Scoreboard duels(const char *teams, SeatKind kind, int delay, LinkQuality link)
{
    const char *asked = getenv("SOAK_ROUNDS");
    int usual_rounds = kind == SEAT_EXPERT ? 20 : 4; /* a real rival takes more to outweigh luck */
    Rules rules = one_round(MODE_SURVIVAL, 180);
    Error error;
    Scoreboard total = {0};
    assert_true(rules_set(&rules, "tide", "off", &error));
    for (uint64_t seed = 2000000; total.rounds < (asked ? atoi(asked) : usual_rounds);
         seed += 100) {
        party = party_open(seed, 0);
        arrive(creating(teams, rules, seed), kind, delay, link);
        finish();
        const Scoreboard *score = &visit->session->frame.confirmed->score;
        total.rounds += score->rounds;
        total.wins[0] += score->wins[0];
        total.wins[1] += score->wins[1];
        total.seats[0].self_trapped += score->seats[0].self_trapped;
        depart();
    }
    print_message("%s in %s, %d ms, delay %d: won %d and lost %d of %d; %d self-trapped\n",
                  seat_kind_name((int)kind), teams, link.round_trip_ms, delay, total.wins[0],
                  total.wins[1], total.rounds, total.seats[0].self_trapped);
    return total;
}

static void normal_beats_idle_over_a_bad_link_at_any_input_delay(void **state)
{
    for (int delay = 0; delay <= MOST_INPUT_DELAY; delay += 3) {
        Scoreboard score = duels("human,idle", SEAT_NORMAL, delay, BAD_LINK);
        assert_true(score.wins[0] * 10 >= score.rounds * 9);
    }
}

static void an_expert_on_a_bad_link_beats_the_rooms_normal(void **state)
{
    Scoreboard score = duels("human,normal", SEAT_EXPERT, 0, BAD_LINK);
    assert_true(score.wins[0] > score.wins[1]);
}

static void a_bot_plays_on_after_holds_and_a_rejoining(void **state)
{
    party = party_open(1, 0);
    arrive(creating("human+hard,normal+random", one_round(MODE_SCORE, 90), 1), SEAT_EXPERT, 2,
           BAD_LINK);
    LinkQuality down = {.is_down = true};
    static const int OUTAGES[] = {1, 2, 12};
    for (int i = 0; i < COUNT_OF(OUTAGES); i++) {
        run_seconds(8);
        simulated_link_set_quality(visit->setup.transport, down);
        run_seconds(OUTAGES[i]);
        simulated_link_set_quality(visit->setup.transport, BAD_LINK);
    }
    run_seconds(3);
    const SeatTally *tally = &visit->session->frame.confirmed->score.seats[0];
    int drops = tally->drops;
    run_seconds(30);
    assert_true(tally->drops > drops);
    finish();
    assert_int_equal(client_stats(visit->client).rejoins, 1);
    depart();
}

static void the_seat_that_it_names_is_the_one_after_they_close_up(void **state)
{
    party = party_open(1, 0);
    Guest *host = party_create(party, NULL, NULL, GOOD_LINK);
    Guest *passer = party_join(party, true, GOOD_LINK);
    arrive((Hello){.code = PARTY_CODE, .wants_seat = true}, SEAT_IDLE, 0, GOOD_LINK);
    run_seconds(1);
    party_leave(passer);
    party_ask(host, (Request){REQUEST_TEAM, .seat = 0, .number = 1});
    host->is_eager = true;
    run_seconds(3);
    assert_string_equal(console.printed, "{\"type\":\"joined\",\"seat\":1}\n");
    assert_int_equal(client_match_seats(visit->client), seat_bit(1));
    depart();
}

static void one_who_comes_in_mid_match_plays_the_next(void **state)
{
    party = party_open(1, 0);
    Guest *host = party_create(party, NULL, NULL, GOOD_LINK);
    party_ask(host, (Request){REQUEST_BOT, .seat = 1, .number = SEAT_IDLE});
    host->is_eager = true;
    party_run(party, SECONDS(1));
    arrive((Hello){.code = PARTY_CODE, .wants_seat = true}, SEAT_EASY, 0, GOOD_LINK);
    run_seconds(5);
    assert_int_equal(console.length, 0);
    client_send(host->client, &(Request){.type = REQUEST_STOP});
    run_seconds(3);
    assert_string_equal(console.printed, "{\"type\":\"joined\",\"seat\":2}\n");

    client_send(host->client, &(Request){.type = REQUEST_STOP});
    run_seconds(5);
    assert_int_equal(status, VISIT_FAILED);
    assert_int_equal(visit->error.code, ERROR_MATCH_STOPPED);
    depart();
}

static int count_recorded_uses(void)
{
    const Replay *replay = visit->session->frame.recording;
    int uses = 0;
    for (int tick = 0; tick < replay->rounds[0].tick_count; tick++) {
        Input inputs[MAX_SEATS];
        replay_inputs(replay, 0, tick, inputs);
        uses += inputs[0].use;
    }
    return uses;
}

static void late_replies_that_come_together_lose_no_press(void **state)
{
    party = party_open(1, 0);
    arrive(creating("human,idle", one_round(MODE_SCORE, 60), 1), SEAT_REMOTE, 0, BAD_LINK);
    console.replies = "use\n"; /* during the countdown */
    run_seconds(6);
    assert_int_equal(count_recorded_uses(), 1);
    console.replies = "use\nuse\nnone\nuse\nuse\nuse\nus";
    run_seconds(2);
    assert_int_equal(count_recorded_uses(), 6);
    console.replies = "e\n";
    run_seconds(2);
    assert_int_equal(count_recorded_uses(), 7);
    assert_true(count_printed("\"tick\",") > 6 * TICKS_PER_SECOND);
    depart();
}

static void a_bot_that_stops_reading_misses_ticks_but_no_start_or_end(void **state)
{
    party = party_open(1, 0);
    Rules rules = one_round(MODE_SURVIVAL, 180);
    Error error;
    rules.rounds_to_win = 2;
    arrive(creating("human,expert", rules, 1), SEAT_REMOTE, 0, GOOD_LINK);
    console.is_reading = false;
    finish();
    console.is_reading = true;
    assert_true(outbox_send(&outbox, &error));
    assert_int_equal(count_printed("\"start\","), party->rounds);
    assert_int_equal(count_printed("\"end\","), party->rounds);
    assert_true(count_printed("\"tick\",") <= 1);
    depart();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(normal_beats_idle_over_a_bad_link_at_any_input_delay),
        cmocka_unit_test(an_expert_on_a_bad_link_beats_the_rooms_normal),
        cmocka_unit_test(a_bot_plays_on_after_holds_and_a_rejoining),
        cmocka_unit_test(the_seat_that_it_names_is_the_one_after_they_close_up),
        cmocka_unit_test(one_who_comes_in_mid_match_plays_the_next),
        cmocka_unit_test(late_replies_that_come_together_lose_no_press),
        cmocka_unit_test(a_bot_that_stops_reading_misses_ticks_but_no_start_or_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
