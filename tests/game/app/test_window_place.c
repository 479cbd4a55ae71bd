#include "game/support/driver.h"

#include "game/app/window_place.h"

static const SDL_Rect SCREENS[] = {{0, 30, 1920, 1050}, {-1024, 0, 1024, 768}};

static SDL_Rect place_for(int state, int x, int y, int screen_count)
{
    Settings settings;
    settings_default(&settings);
    settings.window_state = state;
    settings.window_x = x;
    settings.window_y = y;
    return window_place_choose(&settings, SCREENS, screen_count);
}

static void it_opens_where_it_was_and_no_larger_than_that_screen(void **state)
{
    SDL_Rect place = place_for(WINDOW_PLACED, -1000, 20, 2);
    assert_memory_equal(&place, (&(SDL_Rect){-1000, 20, 1024, 720}), sizeof place);
    assert_int_equal(place_for(WINDOW_MAXIMIZED, 200, 100, 2).x, 200);
}

static void it_is_centred_at_first_and_when_its_top_is_on_no_screen(void **state)
{
    assert_int_equal(place_for(WINDOW_CENTRED, 200, 100, 2).x, SDL_WINDOWPOS_CENTERED);
    assert_int_equal(place_for(WINDOW_PLACED, -1270, 100, 1).x, SDL_WINDOWPOS_CENTERED);
    assert_int_equal(place_for(WINDOW_PLACED, 200, -300, 2).x, SDL_WINDOWPOS_CENTERED);
    assert_int_equal(place_for(WINDOW_PLACED, 200, 1070, 2).x, SDL_WINDOWPOS_CENTERED);
}

static void move_and_quit(App *app, int x)
{
    SDL_SetWindowPosition(app->window, x, 50);
    driver_window_event(app, SDL_WINDOWEVENT_MOVED);
    launch_end(app);
}

static void a_move_is_remembered_unless_a_flag_sized_the_window(void **state)
{
    move_and_quit(driver_launch(""), -70);
    move_and_quit(driver_relaunch("--window 800x450"), 300);
    App *app = driver_relaunch("");
    assert_int_equal(app->settings.window_state, WINDOW_PLACED);
    assert_int_equal(app->settings.window_x, -70);
    launch_end(app);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_opens_where_it_was_and_no_larger_than_that_screen),
        cmocka_unit_test(it_is_centred_at_first_and_when_its_top_is_on_no_screen),
        cmocka_unit_test(a_move_is_remembered_unless_a_flag_sized_the_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
