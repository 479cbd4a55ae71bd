#include "core/replay/replay_player.h"
#include "session/local_session.h"
#include "session/replay_session.h"
#include "support/scenario.h"
#include "support/test.h"

#define FIELD ".....\n.1...\n.....\n...2.\n....."

static const Input DROP[MAX_SEATS] = {{DIR_NONE, true, false}, {DIR_NONE, true, false}};
static const Input NOTHING[MAX_SEATS] = {{DIR_NONE, false, false}};

/* Seat 0 is a person, who loses a round by dropping a balloon and staying on it. */
static LocalSetup duel(void)
{
    static MapEntry field;
    field.map = scenario_map(FIELD);
    LocalSetup setup = {.rules = rules_default(), .seed = 40, .maps = map_source_of(&field)};
    Error error;
    assert_true(lineup_parse(&setup.lineup, "human,idle", SEAT_HUMAN, &error));
    setup.rules.round_seconds = 20;
    setup.rules.rounds_to_win = 2;
    return setup;
}

static void play_out(Session *session, const Input inputs[])
{
    while (!session->frame.confirmed->world.is_over) {
        session_tick(session, inputs);
    }
}

static void nothing_moves_during_the_countdown(void **state)
{
    LocalSetup setup = duel();
    Session *session = local_session_open(&setup);
    const MatchState *match = session->frame.shown;
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        assert_int_equal(match_phase(match), MATCH_COUNTDOWN);
        assert_int_equal(session_tick(session, DROP)->status, SESSION_STILL);
    }
    assert_int_equal(match->world.tick, 0);
    assert_int_equal(session_tick(session, DROP)->status, SESSION_MOVED);
    assert_int_equal(match->world.balloon_count, 1);
    assert_null(session->frame.recording);
    session_close(session);
}

static void the_first_team_with_enough_rounds_wins_and_a_draw_counts_for_nobody(void **state)
{
    LocalSetup setup = duel();
    Session *session = local_session_open(&setup);
    const MatchState *match = session->frame.confirmed;
    play_out(session, DROP);
    session_next_round(session);
    play_out(session, NOTHING);
    assert_int_equal(match_phase(match), MATCH_ROUND_OVER);
    assert_int_equal(match->score.draws, 1);
    assert_int_equal(match_next_seed(match, setup.seed), 42);
    session_next_round(session);
    play_out(session, DROP);
    assert_int_equal(match_phase(match), MATCH_OVER);
    assert_int_equal(scoreboard_champion(&match->score, &setup.rules), 1);
    assert_int_equal(session_tick(session, DROP)->status, SESSION_STILL);
    assert_int_equal(session->frame.fresh->count, 0);
    assert_int_equal(match->score.rounds, 3);
    session_close(session);
}

static void a_resumed_round_counts_down_and_goes_on_from_its_snapshot(void **state)
{
    static Scenario scenario;
    scenario_start(&scenario, FIELD, NULL);
    scenario_soak(&scenario, 0, 1);
    LocalSetup setup = duel();
    MatchState from = {scenario.world, {.rounds = 1, .wins = {0, 1}}, 1, 0};
    from.world.rules.rounds_to_win = 2;
    setup.from = &from;
    Session *session = local_session_open(&setup);
    assert_int_equal(match_phase(session->frame.shown), MATCH_COUNTDOWN);
    play_out(session, NOTHING);
    assert_int_equal(session->frame.shown->world.tick, 361);
    assert_int_equal(match_phase(session->frame.shown), MATCH_OVER);
    session_close(session);
}

static void its_recording_plays_back_as_a_session_to_the_same_end(void **state)
{
    LocalSetup setup = duel();
    setup.is_recorded = true;
    Session *played = local_session_open(&setup);
    play_out(played, NOTHING);
    session_next_round(played);
    play_out(played, DROP);

    ReplaySession *replayed = NULL;
    Error error;
    assert_int_equal(replay_session_open(&replayed, played->frame.recording, &error), REPLAY_OK);
    Session *session = &replayed->session;
    play_out(session, NULL);
    int cuts = session->frame.cuts;
    session_next_round(session);
    assert_int_equal(session->frame.cuts, cuts + 1);
    play_out(session, NULL);
    assert_int_equal(world_hash(&session->frame.shown->world),
                     world_hash(&played->frame.shown->world));
    assert_memory_equal(&session->frame.shown->score, &played->frame.shown->score,
                        sizeof(Scoreboard));
    session_close(session);
    session_close(played);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_moves_during_the_countdown),
        cmocka_unit_test(the_first_team_with_enough_rounds_wins_and_a_draw_counts_for_nobody),
        cmocka_unit_test(a_resumed_round_counts_down_and_goes_on_from_its_snapshot),
        cmocka_unit_test(its_recording_plays_back_as_a_session_to_the_same_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
