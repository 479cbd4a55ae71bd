#include "game/screens/play/slow_motion.h"

#include "game/support/driver.h"
#include "support/scenario.h"

enum { ROUND_TICKS = 2000 };

static ReplayMark trapped(int tick, int seat)
{
    return (ReplayMark){0, tick, {.type = EVENT_PLAYER_TRAPPED, .seat = (uint8_t)seat}};
}

static ReplayMark out(int tick, int seat, OutCause cause)
{
    return (ReplayMark){
        0, tick, {.type = EVENT_PLAYER_OUT, .seat = (uint8_t)seat, .detail = (uint8_t)cause}};
}

/* Seats 0 and 1 have beaten seats 2 and 3. */
static DecidingMoment moment_of(ReplayMark *marks, int count)
{
    ReplayRound round = {.tick_count = ROUND_TICKS, .is_finished = true, .winner = 0};
    Replay replay = {.lineup.roster = {4, {0, 0, 1, 1}, {0}}, .round_count = 1, .rounds = &round};
    ReplayPlayer player = {.replay = &replay, .marks = marks, .mark_count = count};
    return deciding_moment_find(&player, 0);
}

static void the_last_pop_of_a_loser_decides_the_round(void **state)
{
    ReplayMark marks[] = {out(500, 2, OUT_POPPED), trapped(700, 3), out(1000, 3, OUT_POPPED),
                          out(1500, 0, OUT_POPPED)};
    DecidingMoment moment = moment_of(marks, COUNT_OF(marks));
    assert_int_equal(moment.tick, 1000);
    assert_int_equal(moment.seat, 3);
    assert_in_range(moment.start, 900, 960);
}

static void a_quick_pop_is_shown_from_before_its_trap(void **state)
{
    ReplayMark marks[] = {trapped(910, 3), out(1000, 3, OUT_POPPED)};
    assert_in_range(moment_of(marks, COUNT_OF(marks)).start, 850, 900);
}

static void a_bubble_that_ran_out_was_decided_by_its_trap(void **state)
{
    ReplayMark marks[] = {trapped(30, 2), trapped(100, 0), out(390, 2, OUT_OF_TIME)};
    DecidingMoment moment = moment_of(marks, COUNT_OF(marks));
    assert_int_equal(moment.tick, 30);
    assert_int_equal(moment.start, 0);
}

static void the_captain_matters_and_not_those_who_go_out_with_them(void **state)
{
    ReplayMark marks[] = {out(800, 2, OUT_DROWNED), out(800, 3, OUT_WITH_CAPTAIN)};
    assert_int_equal(moment_of(marks, COUNT_OF(marks)).seat, 2);
}

static void with_nobody_out_it_is_the_end_of_the_round(void **state)
{
    DecidingMoment moment = moment_of(NULL, 0);
    assert_int_equal(moment.tick, ROUND_TICKS);
    assert_int_equal(moment.seat, NO_SEAT);
}

static void online_the_picture_goes_in_on_the_last_loser_and_smoothly_back(void **state)
{
    Scenario scenario;
    scenario_start(&scenario, "1...2\n.....\n.....\n.....\n3....\n", NULL);
    scenario.world.rules.bubbles = false;
    scenario_soak(&scenario, 1, 0);
    assert_false(deciding_zoom(&scenario.world, 40).is_on);
    scenario_soak(&scenario, 2, 0);
    assert_int_equal(deciding_zoom(&scenario.world, 40).seat, 2);
    assert_true(deciding_zoom(&scenario.world, 40).amount == 1);
    float amount = 0;
    for (int tick = 0; tick < 100; tick++) {
        float next = deciding_zoom(&scenario.world, (float)tick).amount;
        assert_float_equal(next, amount, 0.1f);
        amount = next;
    }
    assert_true(amount == 0);
}

/* The pixel just outside the board's frame, which a zoom replaces with more of the board. */
static bool margin_is_sky(App *app)
{
    uint8_t pixel[4];
    SDL_Point at = gfx_canvas_to_window(app->gfx, (Vec2){292, 360});
    SDL_Point across = gfx_canvas_to_window(app->gfx, (Vec2){988, 360});
    bool is_sky = true;
    app_draw(app);
    for (int side = 0; side < 2; side++, at = across) {
        SDL_RenderReadPixels(app->renderer, &(SDL_Rect){at.x, at.y, 1, 1}, SDL_PIXELFORMAT_RGBA32,
                             pixel, sizeof pixel);
        is_sky = is_sky && pixel[0] < 0x50 && pixel[2] > 0xd0;
    }
    return is_sky;
}

static void the_finish_zooms_in_unless_the_picture_is_to_stay_steady(void **state)
{
    for (int shake = 0; shake <= 1; shake++) {
        App *app = driver_launch("--teams random,idle --map village");
        app->settings.shake = shake;
        driver_run_until(app, "moment", 20000);
        driver_run(app, 44);
        driver_look(app, shake ? "zooming" : "steady");
        driver_run(app, 70);
        driver_look(app, shake ? "zoomed" : "steady");
        assert_int_equal(margin_is_sky(app), !shake);
        launch_end(app);
    }
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_pop_of_a_loser_decides_the_round),
        cmocka_unit_test(a_quick_pop_is_shown_from_before_its_trap),
        cmocka_unit_test(a_bubble_that_ran_out_was_decided_by_its_trap),
        cmocka_unit_test(the_captain_matters_and_not_those_who_go_out_with_them),
        cmocka_unit_test(with_nobody_out_it_is_the_end_of_the_round),
        cmocka_unit_test(online_the_picture_goes_in_on_the_last_loser_and_smoothly_back),
        cmocka_unit_test(the_finish_zooms_in_unless_the_picture_is_to_stay_steady),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
