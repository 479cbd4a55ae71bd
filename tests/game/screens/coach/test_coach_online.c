#include "game/screens/coach/coach_state.h"
#include "game/screens/play/results.h"
#include "game/support/driver.h"
#include "net/room/room.h"
#include "support/party.h"

#define ONLINE_BUTTON ((Vec2){360, 270})
#define ADDRESS_BOX ((Vec2){700, 178})

static Party *party;

static void run(App *app, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        party_run(party, SECONDS(1) / TICKS_PER_SECOND);
        app_tick(app);
    }
}

static void run_until(App *app, const char *screen, int seconds)
{
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND && strcmp(driver_screen(app), screen) != 0;
         tick++) {
        run(app, 1);
    }
    assert_screen(app, screen);
}

static App *join_a_duel(void)
{
    Rules rules = rules_default();
    SDL_Event address = {.text = {.type = SDL_TEXTINPUT, .text = "localhost/party"}};
    App *app = driver_launch("--window 640x360");
    rules.bubbles = 0;
    party = party_open(1, 0);
    party_create(party, "human,human", &rules, GOOD_LINK);
    app->online.stand_in = simulated_link_add_client(party->link, 1, GOOD_LINK);
    driver_click(app, ONLINE_BUTTON);
    driver_click(app, ADDRESS_BOX);
    driver_send(app, address);
    driver_press(app, SDL_SCANCODE_RETURN);
    run(app, TICKS_PER_SECOND);
    driver_press(app, SDL_SCANCODE_RETURN);
    run_until(app, "play", 5);
    return app;
}

static void a_lesson_does_not_hold_up_the_room_and_gives_way_to_the_next_round(void **state)
{
    App *app = join_a_duel();
    run(app, COUNTDOWN_TICKS + 10);
    driver_press(app, SDL_SCANCODE_SPACE);
    run_until(app, "round-results", 10);
    run(app, RESULTS_DEAF_TICKS);

    driver_press(app, SDL_SCANCODE_C);
    assert_screen(app, "coach");
    driver_press(app, SDL_SCANCODE_T);
    run(app, TICKS_PER_SECOND);
    assert_false(coach_is_trying((CoachScreen *)screen_top(app)));
    driver_look(app, "coach-online");
    run_until(app, "play", BETWEEN_ROUNDS_SECONDS);

    const MatchState *match = driver_play(app)->presenter.frame->shown;
    assert_int_equal(match->round, 1);
    assert_true(match->countdown > 0);
    launch_end(app);
    party_close(party);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lesson_does_not_hold_up_the_room_and_gives_way_to_the_next_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
