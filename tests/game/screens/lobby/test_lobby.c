#include "game/support/driver.h"

#include "common/files.h"
#include "game/screens/lobby/lobby.h"
#include "game/screens/shared/map_gallery.h"

#define KEY(name) SDL_SCANCODE_##name
#define MAP_PICTURE ((Vec2){1066, 200})

static App *open_lobby(App *app)
{
    driver_press(app, KEY(RETURN));
    assert_screen(app, "lobby");
    return app;
}

/* A point on a seat's card, from its top left. */
static Vec2 on_card(int seat, float x, float y)
{
    return (Vec2){24 + 212 * (float)(seat % 4) + x, (seat < 4 ? 84.0f : 364.0f) + y};
}

/* From the gallery's first, one step back goes round to the last. */
static void pick_last_map(App *app)
{
    map_gallery_choose(app, 0);
    driver_point(app, MAP_PICTURE);
    driver_press(app, KEY(PAGEUP));
}

static const LocalSession *start(App *app)
{
    driver_click(app, (Vec2){1066, 674});
    assert_screen(app, "play");
    return driver_match(app);
}

static void enter_twice_starts_one_person_and_three_bots_two_against_two(void **state)
{
    App *app = driver_launch("");
    driver_press_times(app, KEY(RETURN), 2);
    Lineup expected;
    Error error;
    assert_true(lineup_parse(&expected, "human:frog+normal:duck,normal:cat+normal:penguin",
                             SEAT_HUMAN, &error));
    assert_memory_equal(&driver_match(app)->setup.lineup, &expected, sizeof expected);
    launch_end(app);
}

static void four_join_at_one_keyboard_and_each_drops_with_their_own_key(void **state)
{
    static const SDL_Scancode DROPS[] = {KEY(SPACE), KEY(U), KEY(RETURN), KEY(KP_0)};
    App *app = open_lobby(driver_launch(""));
    driver_press(app, KEY(SLASH));
    driver_press(app, KEY(O));
    driver_press(app, KEY(KP_9));
    const LocalSession *local = start(app);
    driver_run(app, COUNTDOWN_TICKS);
    for (int presser = 0; presser < COUNT_OF(DROPS); presser++) {
        driver_press(app, DROPS[presser]);
        driver_run(app, 1);
        for (int seat = 0; seat < COUNT_OF(DROPS); seat++) {
            assert_int_equal(local->inputs[seat].drop, seat == presser);
        }
    }
    launch_end(app);
}

static void seats_and_the_map_are_remembered(void **state)
{
    App *app = open_lobby(driver_launch(""));
    driver_click(app, on_card(1, 180, 24));
    driver_click(app, on_card(2, 20, 110));
    driver_click(app, on_card(3, 178, 66));
    driver_click(app, on_card(6, 100, 100));
    driver_click(app, MAP_PICTURE);
    driver_press(app, KEY(PAGEUP));
    driver_click(app, (Vec2){100, 150});
    launch_end(app);

    app = open_lobby(driver_relaunch(""));
    Lineup expected;
    Error error;
    assert_true(
        lineup_parse(&expected, "human:frog+hard:duck,normal:duck+normal:fox", SEAT_HUMAN, &error));
    assert_memory_equal(&start(app)->setup.lineup, &expected, sizeof expected);
    assert_string_equal(driver_match(app)->map.id, app->maps.entries[0].id);
    launch_end(app);
}

static void the_keyboard_alone_reaches_the_seats(void **state)
{
    App *app = open_lobby(driver_launch(""));
    driver_press(app, KEY(LEFT));
    driver_press(app, KEY(UP));
    driver_press(app, KEY(RETURN));
    assert_int_equal(seating_count(&app->settings.seating), 5);
    driver_press(app, KEY(DELETE));
    assert_int_equal(seating_count(&app->settings.seating), 4);
    driver_press(app, KEY(E));
    assert_int_equal(app->settings.seating.seats[0].character, CHARACTER_DUCK);
    launch_end(app);
}

static void teams_with_a_gap_between_them_close_up(void **state)
{
    App *app = open_lobby(driver_launch(""));
    driver_click(app, on_card(2, 180, 246));
    driver_click(app, on_card(3, 180, 246));
    assert_int_equal(app->settings.seating.seats[3].team, 2);
    assert_memory_equal(start(app)->setup.lineup.roster.teams, ((uint8_t[]){0, 0, 1, 1}), 4);
    launch_end(app);
}

static void one_team_or_a_map_too_small_cannot_start(void **state)
{
    App *app = open_lobby(driver_launch("--map cabin"));
    seating_split(&app->settings.seating, 1);
    driver_press(app, KEY(RETURN));
    assert_screen(app, "lobby");
    driver_click(app, on_card(4, 100, 100));
    driver_click(app, (Vec2){1160, 42});
    driver_click(app, (Vec2){1066, 674});
    assert_screen(app, "lobby");
    driver_look(app, "lobby-small-map");
    driver_click(app, on_card(0, 178, 66));
    assert_int_equal(lineup_team_count(&start(app)->setup.lineup), 4);
    launch_end(app);
}

static void the_players_own_map_is_offered_and_its_loss_is_told(void **state)
{
    static const char YARD[] = "name = %s 小院\n1...3\n.....\n.....\n.....\n4...2\n";
    char path[PATH_SIZE];
    Error error;
    path_join(path, driver_new_data_dir(), "maps");
    assert_true(folder_make(path, &error));
    path_join(path, path, "my;yard.map");
    assert_true(file_write(path, YARD, strlen(YARD), &error));
    App *app = open_lobby(driver_relaunch(""));
    pick_last_map(app);
    driver_look(app, "lobby-own-map");
    launch_end(app);

    app = open_lobby(driver_relaunch(""));
    assert_string_equal(start(app)->map.map.name, "%s 小院");
    launch_end(app);

    assert_true(file_remove(path, &error));
    app = open_lobby(driver_relaunch("--lang en"));
    assert_contains(driver_notice(app), "no longer there");
    assert_string_equal(start(app)->map.map.name, "Village");
    launch_end(app);
}

static void a_broken_map_is_named_and_a_tiny_one_cannot_start(void **state)
{
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    Error error;
    path_join(folder, driver_new_data_dir(), "maps");
    assert_true(folder_make(folder, &error));
    path_join(path, folder, "tiny.map");
    assert_true(file_write(path, "1234", 4, &error));
    path_join(path, folder, "odd.map");
    assert_true(file_write(path, "1?2", 3, &error));
    App *app = open_lobby(driver_relaunch("--lang en"));
    assert_contains(driver_notice(app), "odd.map");
    pick_last_map(app);
    driver_click(app, (Vec2){1066, 674});
    assert_string_equal(app->settings.map, "tiny");
    assert_screen(app, "lobby");
    driver_look(app, "lobby-tiny-map");
    launch_end(app);
}

static void a_remembered_gamepad_that_is_absent_leaves_no_ghost(void **state)
{
    App *app = driver_launch("");
    app->settings.seating.seats[0].device = device_of_pad(0);
    seating_join(&app->settings.seating, device_of_pad(1));
    const LocalSession *local = start(open_lobby(app));
    assert_int_equal(driver_play(app)->controls.devices[0], LAYOUT_LEFT);
    assert_int_equal(local->setup.lineup.kinds[2], SEAT_NORMAL);
    launch_end(app);
}

static void a_round_time_set_by_flag_steps_onto_the_usual_ones(void **state)
{
    App *app = open_lobby(driver_launch("--set round_seconds=10"));
    Vec2 less = {1085, 447};
    Vec2 more = {1225, 447};
    driver_click(app, more);
    assert_int_equal(app->settings.rules.round_seconds, 30);
    driver_click(app, less);
    assert_int_equal(app->settings.rules.round_seconds, 900);
    launch_end(app);
}

static void left_and_right_work_every_pair_of_arrows(void **state)
{
    App *app = open_lobby(driver_launch(""));
    const Seat *seat = &app->settings.seating.seats[1];
    driver_press_times(app, KEY(TAB), 2);
    driver_press(app, KEY(RIGHT));
    assert_int_equal(seat->player, LEVEL_HARD);
    driver_press_times(app, KEY(LEFT), 3);
    assert_int_equal(seat->player, PLAYER_PERSON);
    driver_press(app, KEY(DOWN));
    driver_press(app, KEY(LEFT));
    assert_int_equal(seat->character, CHARACTER_FROG);
    driver_press(app, KEY(DOWN));
    driver_press(app, KEY(RIGHT));
    assert_int_equal(seat->team, 1);
    driver_point(app, MAP_PICTURE);
    driver_press(app, KEY(RIGHT));
    assert_string_not_equal(app->settings.map, USUAL_MAP);
    launch_end(app);
}

static void the_shoulders_go_from_seat_to_seat_and_round_to_start(void **state)
{
    App *app = driver_launch("");
    SDL_Joystick *pad = driver_plug(app);
    driver_tap(app, pad, SDL_CONTROLLER_BUTTON_A);
    driver_tap(app, pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    driver_tap(app, pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    driver_tap(app, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    driver_tap(app, pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    driver_tap(app, pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    driver_tap(app, pad, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(driver_match(app)->setup.lineup.kinds[1], SEAT_HARD);
    launch_end(app);
}

/* How many widgets the four directions lead to from that one, itself included. */
static int count_reached(App *app, int from)
{
    static const SDL_Scancode ARROWS[] = {KEY(UP), KEY(DOWN), KEY(LEFT), KEY(RIGHT)};
    Menu *menu = lobby_menu(screen_top(app));
    const Seating seating = app->settings.seating;
    int reached[MENU_MAX_WIDGETS] = {from};
    int count = 1;
    for (int i = 0; i < count; i++) {
        for (int arrow = 0; arrow < COUNT_OF(ARROWS); arrow++) {
            menu->focus = reached[i];
            driver_press(app, ARROWS[arrow]);
            app->settings.seating = seating;
            int known = 0;
            while (known < count && reached[known] != menu->focus) {
                known++;
            }
            if (known == count) {
                reached[count++] = menu->focus;
            }
        }
    }
    return count;
}

static void the_directions_alone_reach_everything_whichever_seats_are_taken(void **state)
{
    App *app = open_lobby(driver_launch(""));
    Menu *menu = lobby_menu(screen_top(app));
    for (int taken = 0; taken < 1 << MAX_SEATS; taken++) {
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            app->settings.seating.seats[seat].player =
                taken >> seat & 1 ? LEVEL_NORMAL : PLAYER_NOBODY;
        }
        driver_press(app, KEY(UP));
        int count = menu->count;
        int last = menu->widgets[count - 1].id;
        assert_int_equal(count_reached(app, menu->widgets[0].id), count);
        assert_int_equal(count_reached(app, last), count);
    }
    launch_end(app);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enter_twice_starts_one_person_and_three_bots_two_against_two),
        cmocka_unit_test(four_join_at_one_keyboard_and_each_drops_with_their_own_key),
        cmocka_unit_test(seats_and_the_map_are_remembered),
        cmocka_unit_test(the_keyboard_alone_reaches_the_seats),
        cmocka_unit_test(teams_with_a_gap_between_them_close_up),
        cmocka_unit_test(one_team_or_a_map_too_small_cannot_start),
        cmocka_unit_test(the_players_own_map_is_offered_and_its_loss_is_told),
        cmocka_unit_test(a_broken_map_is_named_and_a_tiny_one_cannot_start),
        cmocka_unit_test(a_remembered_gamepad_that_is_absent_leaves_no_ghost),
        cmocka_unit_test(a_round_time_set_by_flag_steps_onto_the_usual_ones),
        cmocka_unit_test(left_and_right_work_every_pair_of_arrows),
        cmocka_unit_test(the_shoulders_go_from_seat_to_seat_and_round_to_start),
        cmocka_unit_test(the_directions_alone_reach_everything_whichever_seats_are_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
