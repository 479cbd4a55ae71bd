#include "game/support/driver.h"

#define KEY(name) SDL_SCANCODE_##name
#define BOTS "--teams normal+normal,normal+normal "

static int ticks_played_in(App *app, int ticks)
{
    const World *world = &driver_match(app)->match.world;
    int before = world->tick;
    driver_run(app, ticks);
    return world->tick - before;
}

static void the_overlay_steps_through_the_bots_alone(void **state)
{
    App *app = driver_launch("--teams human+hard,idle+normal --minds");
    const Pace *pace = &driver_play(app)->pace;
    assert_true(pace->shows_mind);
    assert_int_equal(pace->mind_seat, 1);
    driver_press(app, KEY(F2));
    assert_int_equal(pace->mind_seat, 3);
    driver_press(app, KEY(F2));
    assert_int_equal(pace->mind_seat, 1);
    driver_press(app, KEY(F1));
    assert_false(pace->shows_mind);
    launch_end(app);
}

static void with_no_bots_there_is_no_overlay(void **state)
{
    App *app = driver_launch("--teams human,idle --minds");
    driver_press(app, KEY(F1));
    assert_false(driver_play(app)->pace.shows_mind);
    launch_end(app);
}

static void the_overlay_freezes_steps_and_slows_the_match(void **state)
{
    App *app = driver_launch(BOTS "--minds");
    driver_run(app, COUNTDOWN_TICKS);
    driver_press(app, KEY(F3));
    assert_int_equal(ticks_played_in(app, 20), 0);
    driver_press_times(app, KEY(F4), 2);
    assert_int_equal(ticks_played_in(app, 20), 2);
    driver_press(app, KEY(F5));
    assert_int_equal(ticks_played_in(app, 20), 20 / SLOW_MOTION_DIVISOR);
    driver_press(app, KEY(F1));
    assert_int_equal(ticks_played_in(app, 20), 20);
    launch_end(app);
}

static void the_overlay_can_be_worked_by_gamepad(void **state)
{
    App *app = driver_launch(BOTS);
    SDL_Joystick *pad = driver_plug(app);
    driver_tap(app, pad, SDL_CONTROLLER_BUTTON_START);
    driver_tap(app, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    driver_tap(app, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    driver_tap(app, pad, SDL_CONTROLLER_BUTTON_A);
    driver_tap(app, pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_true(driver_play(app)->pace.shows_mind);
    assert_int_equal(driver_play(app)->pace.mind_seat, 1);
    launch_end(app);
}

static uint64_t hash_after(App *app, int ticks)
{
    driver_run(app, ticks);
    uint64_t hash = world_hash(&driver_match(app)->match.world);
    launch_end(app);
    return hash;
}

static void the_same_flags_give_the_same_match_whatever_is_remembered(void **state)
{
    App *app = driver_launch(BOTS "--seed 7");
    app->settings.rules.start = START_FULL;
    SDL_strlcpy(app->settings.map, "rink", sizeof app->settings.map);
    uint64_t first = hash_after(app, 900);
    assert_true(hash_after(driver_relaunch(BOTS "--seed 7 --minds"), 900) == first);
    assert_true(hash_after(driver_relaunch(BOTS "--seed 8"), 900) != first);
}

static void a_person_who_will_come_back_cannot_be_skipped(void **state)
{
    App *app = driver_launch("--teams human,idle --map village --set mode=score --set bubbles=off");
    driver_run(app, COUNTDOWN_TICKS);
    driver_press(app, KEY(SPACE));
    driver_run(app, FUSE_TICKS + 10);
    assert_int_equal(driver_match(app)->match.world.players[0].state, PLAYER_OUT);
    driver_press(app, KEY(TAB));
    assert_int_equal(ticks_played_in(app, 10), 10);
    launch_end(app);
}

static void round_results_wait_for_people_but_not_for_bots(void **state)
{
    App *app = driver_launch("--teams human,idle --set round_seconds=1 --set tide=off");
    driver_run_until(app, "round-results", 1000);
    driver_run(app, 1000);
    driver_look(app, "round-drawn");
    driver_press(app, KEY(ESCAPE));
    assert_screen(app, "pause");
    launch_end(app);

    app = driver_launch("--teams idle,idle --set round_seconds=1 --set tide=off");
    driver_run_until(app, "round-results", 1000);
    driver_run_until(app, "play", 1000);
    assert_int_equal(driver_match(app)->match.score.rounds, 1);
    launch_end(app);
}

static void a_wave_sweeps_between_pages_but_not_over_a_pause(void **state)
{
    App *app = driver_launch("--window 640x360");
    app_draw(app);
    driver_press_times(app, KEY(RETURN), 2);
    assert_screen(app, "play");
    assert_non_null(app->transition.picture);
    driver_run(app, TRANSITION_TICKS);
    driver_press(app, KEY(ESCAPE));
    assert_null(app->transition.picture);
    launch_end(app);
}

static void a_pointer_that_did_not_move_selects_nothing(void **state)
{
    const Vec2 leave = {640, 562};
    App *app = driver_launch("--teams human,idle");
    driver_point(app, leave);
    driver_press(app, KEY(ESCAPE));
    driver_point(app, leave);
    driver_press(app, KEY(RETURN));
    assert_screen(app, "play");

    driver_window_event(app, SDL_WINDOWEVENT_FOCUS_LOST);
    driver_window_event(app, SDL_WINDOWEVENT_ENTER);
    driver_point(app, (Vec2){600, 270});
    driver_press(app, KEY(RETURN));
    assert_screen(app, "play");

    driver_press(app, KEY(ESCAPE));
    driver_point(app, leave);
    driver_press(app, KEY(RETURN));
    assert_screen(app, "dialog");
    launch_end(app);
}

static void restart_and_leave_ask_first(void **state)
{
    App *app = driver_launch("--teams human,idle");
    driver_run(app, COUNTDOWN_TICKS + 10);
    driver_press(app, KEY(ESCAPE));
    driver_press(app, KEY(DOWN));
    driver_press(app, KEY(RETURN));
    driver_run(app, 20);
    driver_look(app, "ask-restart");
    driver_press(app, KEY(RETURN));
    assert_screen(app, "pause");
    assert_int_equal(driver_match(app)->match.world.tick, 10);
    driver_press(app, KEY(RETURN));
    driver_press(app, KEY(LEFT));
    driver_press(app, KEY(RETURN));
    assert_screen(app, "play");
    assert_int_equal(driver_match(app)->match.world.tick, 0);

    driver_press(app, KEY(ESCAPE));
    driver_press(app, KEY(UP));
    driver_press(app, KEY(RETURN));
    driver_look(app, "ask-leave");
    driver_press(app, KEY(LEFT));
    driver_press(app, KEY(RETURN));
    assert_screen(app, "title");
    launch_end(app);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_overlay_steps_through_the_bots_alone),
        cmocka_unit_test(with_no_bots_there_is_no_overlay),
        cmocka_unit_test(the_overlay_freezes_steps_and_slows_the_match),
        cmocka_unit_test(the_overlay_can_be_worked_by_gamepad),
        cmocka_unit_test(the_same_flags_give_the_same_match_whatever_is_remembered),
        cmocka_unit_test(a_person_who_will_come_back_cannot_be_skipped),
        cmocka_unit_test(round_results_wait_for_people_but_not_for_bots),
        cmocka_unit_test(a_wave_sweeps_between_pages_but_not_over_a_pause),
        cmocka_unit_test(a_pointer_that_did_not_move_selects_nothing),
        cmocka_unit_test(restart_and_leave_ask_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
