/* What is held, and what is bound, through the real game. */
#include "game/support/driver.h"

#include "game/app/window.h"

#define KEY(name) SDL_SCANCODE_##name

static App *launch_duel(void)
{
    App *app = driver_launch("--teams human,idle --map village");
    driver_run(app, COUNTDOWN_TICKS);
    return app;
}

static Input next_input(App *app)
{
    assert_screen(app, "play");
    driver_run(app, 1);
    return driver_match(app)->inputs[0];
}

static void a_key_held_through_a_pause_walks_on(void **state)
{
    App *app = launch_duel();
    driver_key(app, KEY(RIGHT), true);
    driver_press(app, KEY(ESCAPE));
    driver_press(app, KEY(SPACE));
    for (int tick = 0; tick < 2; tick++) {
        Input input = next_input(app);
        assert_true(input.move == DIR_RIGHT && !input.drop);
    }
    launch_end(app);
}

static void what_changes_under_a_menu_is_known_after_it(void **state)
{
    App *app = launch_duel();
    driver_key(app, KEY(RIGHT), true);
    driver_press(app, KEY(ESCAPE));
    driver_key(app, KEY(LEFT), true);
    driver_key(app, KEY(RIGHT), false);
    driver_press(app, KEY(ESCAPE));
    assert_int_equal(next_input(app).move, DIR_LEFT);

    driver_press(app, KEY(ESCAPE));
    bindings_assign(&app->settings.bindings, LAYOUT_RIGHT, CONTROL_LEFT, KEY(H));
    driver_key(app, KEY(LEFT), false);
    driver_press(app, KEY(ESCAPE));
    assert_int_equal(next_input(app).move, DIR_NONE);
    launch_end(app);
}

static void a_stick_held_from_before_the_match_walks_until_it_is_unplugged(void **state)
{
    App *app = driver_launch("");
    SDL_Joystick *pad = driver_plug(app);
    driver_press(app, KEY(RETURN));
    driver_stick(app, pad, 0, 30000);
    driver_click(app, (Vec2){1066, 674});
    driver_run(app, COUNTDOWN_TICKS);
    assert_int_equal(next_input(app).move, DIR_DOWN);
    driver_unplug(app, pad);
    assert_int_equal(next_input(app).move, DIR_NONE);
    launch_end(app);
}

static void people_stand_still_in_a_match_that_runs_on_under_a_menu(void **state)
{
    App *app = launch_duel();
    Screen *play = &driver_play(app)->screen;
    driver_key(app, KEY(RIGHT), true);
    assert_int_equal(next_input(app).move, DIR_RIGHT);
    driver_press(app, KEY(ESCAPE));
    play->type->tick(play, app);
    assert_int_equal(driver_match(app)->inputs[0].move, DIR_NONE);
    launch_end(app);
}

static void alone_a_key_does_what_the_player_bound_it_to(void **state)
{
    App *app = launch_duel();
    driver_press(app, KEY(RETURN));
    assert_true(next_input(app).use);

    bindings_assign(&app->settings.bindings, LAYOUT_RIGHT, CONTROL_DROP, KEY(SPACE));
    bindings_assign(&app->settings.bindings, LAYOUT_RIGHT, CONTROL_USE, KEY(LCTRL));
    driver_press(app, KEY(SPACE));
    Input input = next_input(app);
    assert_true(input.drop && !input.use);
    driver_press(app, KEY(LCTRL));
    input = next_input(app);
    assert_true(!input.drop && input.use);
    SeatKeys shown = seat_keys_of(&driver_play(app)->controls, app, 0);
    assert_string_equal(shown.move, "Arrows");
    assert_string_equal(shown.drop, "Space");
    assert_string_equal(shown.use, "Left Ctrl");

    bindings_assign(&app->settings.bindings, LAYOUT_COUNT - 1, CONTROL_DROP, KEY(X));
    driver_press(app, KEY(X));
    assert_true(next_input(app).drop);
    launch_end(app);
}

static void a_bound_alt_does_not_take_enter_for_fullscreen(void **state)
{
    App *app = launch_duel();
    bindings_assign(&app->settings.bindings, LAYOUT_RIGHT, CONTROL_USE, KEY(RALT));
    SDL_SetModState(KMOD_RALT);
    driver_press(app, KEY(RETURN));
    SDL_SetModState(KMOD_NONE);
    assert_false(window_is_fullscreen(app));
    assert_true(next_input(app).drop);
    launch_end(app);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_held_through_a_pause_walks_on),
        cmocka_unit_test(what_changes_under_a_menu_is_known_after_it),
        cmocka_unit_test(a_stick_held_from_before_the_match_walks_until_it_is_unplugged),
        cmocka_unit_test(people_stand_still_in_a_match_that_runs_on_under_a_menu),
        cmocka_unit_test(alone_a_key_does_what_the_player_bound_it_to),
        cmocka_unit_test(a_bound_alt_does_not_take_enter_for_fullscreen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
