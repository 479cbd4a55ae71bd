/* Long use of the real game in little time. SOAK_ROUNDS and SOAK_STEPS make it longer. */
#include "game/support/driver.h"

#include "core/base/rng.h"

static int amount(const char *variable, int usual)
{
    return SDL_getenv(variable) ? SDL_atoi(SDL_getenv(variable)) : usual;
}

static void run_and_draw(App *app, int ticks)
{
    driver_run(app, ticks);
    app_draw(app);
    SDL_RenderPresent(app->renderer);
}

static void round_after_round_leaves_no_screens_behind(void **state)
{
    App *app = driver_launch("--verbose --set round_seconds=40 --teams "
                             "normal:frog+normal:duck+normal:cat+normal:penguin,"
                             "normal:bunny+normal:bear+normal:fox+normal:panda");
    for (int round = 0; round < amount("SOAK_ROUNDS", 2); round++) {
        while (!strstr(driver_screen(app), "results")) {
            run_and_draw(app, 2 * TICKS_PER_SECOND);
        }
        run_and_draw(app, TICKS_PER_SECOND);
        driver_press(app, SDL_SCANCODE_RETURN);
        assert_screen(app, "play");
        assert_int_equal(app->screens.made_count, 2);
    }
    launch_end(app);
}

static void do_something(App *app, Rng *rng, SDL_Joystick **pad)
{
    static const SDL_Scancode COMMON[] = {
        SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP,   SDL_SCANCODE_DOWN,
        SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT,  SDL_SCANCODE_SPACE};
    Vec2 point = {(float)(rng_below(rng, 1400) - 60), (float)(rng_below(rng, 800) - 40)};
    int roll = rng_below(rng, 100);
    if (roll < 35) {
        driver_press(app, COMMON[rng_below(rng, COUNT_OF(COMMON))]);
    } else if (roll < 55) {
        driver_key(app, (SDL_Scancode)rng_below(rng, SDL_SCANCODE_APPLICATION),
                   rng_chance(rng, 70));
    } else if (roll < 75) {
        driver_click(app, point);
    } else if (roll < 80) {
        driver_mouse_button(app, point, 1 + rng_below(rng, 3), rng_chance(rng, 50));
    } else if (roll < 88 && *pad) {
        driver_tap(app, *pad,
                   (SDL_GameControllerButton)rng_below(rng, SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1));
    } else if (roll == 88 && *pad) {
        driver_unplug(app, *pad);
        *pad = NULL;
    } else if (roll == 89 && !*pad) {
        *pad = driver_plug(app);
    } else {
        driver_run(app, rng_below(rng, 200));
    }
}

static void end_and_check_what_it_saved(App *app)
{
    static char left_with[TEXT_FILE_LIMIT];
    static char found[TEXT_FILE_LIMIT];
    settings_format(&app->settings, left_with);
    launch_end(app);
    app = driver_relaunch("");
    assert_int_equal(app->settings_file.complaint_count, 0);
    settings_format(&app->settings, found);
    assert_string_equal(found, left_with);
    launch_end(app);
}

static void random_presses_and_clicks_keep_the_settings_sound(void **state)
{
    Rng rng = rng_seeded((uint64_t)amount("SOAK_SEED", 1), 0);
    driver_new_data_dir();
    for (int steps = amount("SOAK_STEPS", 1500); steps > 0;) {
        App *app = driver_relaunch("--window 640x360 --set round_seconds=8");
        SDL_Joystick *pad = NULL;
        for (; steps > 0 && screen_top(app); steps--) {
            do_something(app, &rng, &pad);
            if (steps % 8 == 0) {
                run_and_draw(app, 0);
            }
            driver_run(app, 1);
        }
        assert_string_equal(lang_last_missing(app->lang), "");
        end_and_check_what_it_saved(app);
    }
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(round_after_round_leaves_no_screens_behind),
        cmocka_unit_test(random_presses_and_clicks_keep_the_settings_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
