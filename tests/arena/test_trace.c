#include "support/test.h"

#include "arena/trace.h"
#include "core/sim/bubble.h"
#include "core/sim/tide.h"
#include "support/scenario.h"
#include "support/scratch.h"

#define HEDGE                                                                                      \
    "1..x.\n"                                                                                      \
    ".....\n"                                                                                      \
    "2%%%.\n"                                                                                      \
    ".....\n"                                                                                      \
    "....#\n"

static const char *seen_by(const Scenario *scenario, SeatMask viewers)
{
    FILE *stream = scratch_stream();
    static EventLog log;
    event_log_add(&log, &scenario->world, &scenario->events, trace_view(viewers));
    trace_tick(stream, &scenario->world, &log, viewers);
    return scratch_stream_text(stream);
}

static void a_tick_shows_the_board_in_cells_and_the_players_in_units(void **state)
{
    Scenario scenario;
    scenario_start(&scenario, HEDGE, NULL);
    scenario_balloon(&scenario, 4, 1, 1, 2, 100);
    scenario_balloon(&scenario, 0, 4, 0, 1, 1);
    scenario.world.items[cell_at(2, 0)] = ITEM_RANGE;
    scenario_run(&scenario, 3);
    const char *line = seen_by(&scenario, 0);
    assert_contains(line, "{\"type\":\"tick\",\"tick\":3,\"time_left\":10797,");
    assert_contains(line, "\"grid\":[\"...x.\",\".....\",\".%%%.\",\".....\",\"....#\"]");
    assert_contains(line, "\"water\":[{\"x\":0,\"y\":3,\"left\":16},");
    assert_contains(line, "\"items\":[{\"x\":2,\"y\":0,\"kind\":\"range\"}]");
    assert_contains(line, "[{\"x\":4,\"y\":1,\"owner\":1,\"range\":2,\"fuse\":97,");
    assert_contains(line, "{\"seat\":1,\"team\":1,\"x\":150,\"y\":750,\"state\":\"free\","
                          "\"capacity\":1,\"range\":1,\"speed\":5,");
}

static void a_tick_shows_what_players_hold_ride_and_suffer(void **state)
{
    Scenario scenario;
    scenario_start(&scenario, HEDGE, NULL);
    scenario.world.rules.tuning.bubble_ticks = 300;
    scenario_give(&scenario, 0, ITEM_BANANA);
    scenario_give(&scenario, 0, ITEM_BANANA);
    scenario_give(&scenario, 0, ITEM_OWL);
    scenario_use(&scenario, 0);
    scenario_soak(&scenario, 1, 0);
    const char *line = seen_by(&scenario, 0);
    assert_contains(line, "\"peels\":[{\"x\":0,\"y\":0}]");
    assert_contains(line, "\"held\":\"banana\",\"held_count\":1,\"mount\":\"owl\"");
    assert_contains(line, "\"state\":\"trapped\"");
    assert_contains(line, "\"timers\":{\"bubble\":300,");
}

static void ice_and_pipes_are_floor_in_the_grid_and_have_fields_of_their_own(void **state)
{
    Scenario scenario;
    scenario_start(&scenario, "1+.&\n&..2\n", NULL);
    scenario_walk(&scenario, 0, DIR_RIGHT, 10);
    const char *line = seen_by(&scenario, 0);
    assert_contains(line, "\"grid\":[\"....\",\"....\"],\"ice\":[{\"x\":1,\"y\":0}]");
    assert_contains(line, "\"pipes\":[{\"x\":3,\"y\":0,\"to_x\":0,\"to_y\":1},{\"x\":0,");
    assert_contains(line, "\"gliding\":\"right\"");
    scenario.world.tiles[cell_at(0, 1)] = TILE_SEA;
    assert_contains(seen_by(&scenario, 0), "\"pipes\":[]");
}

static void a_kicked_balloon_shows_its_motion(void **state)
{
    Scenario scenario;
    scenario_start(&scenario, HEDGE, NULL);
    assert_true(
        balloon_kick(&scenario.world, scenario_balloon(&scenario, 0, 1, 0, 1, 100), 0, DIR_RIGHT));
    scenario.world.rules.tuning.kick_speed = 50;
    scenario_run(&scenario, 2);
    assert_contains(seen_by(&scenario, 0),
                    "\"motion\":\"sliding\",\"heading\":\"right\",\"dx\":100,\"dy\":0");
}

static void the_ending_shows_the_rocks_to_come_and_who_is_ahead(void **state)
{
    Scenario scenario;
    scenario_start(&scenario, HEDGE, NULL);
    scenario.world.tick = tide_flood_tick(&scenario.world, 0) - 10;
    scenario.world.merits[1][MERIT_ATTACKS] = 4;
    const char *line = seen_by(&scenario, 0);
    assert_contains(line, "\"rock_warnings\":[{\"x\":2,\"y\":2,\"left\":10}]");
    assert_contains(line, "\"tiebreak\":{\"leader\":1,\"players\":[1,1],\"catches\":[0,0],"
                          "\"attacks\":[0,4],\"crates\":[0,0]}");
}

static void a_rider_is_out_and_has_a_place_on_the_rim(void **state)
{
    Scenario scenario;
    scenario_start(&scenario, "..1..\n.....\n.....\n.....\n2...3", NULL);
    scenario.world.rules.revenge = REVENGE_ALL;
    player_put_out(&scenario.world, 0, OUT_POPPED, 1, &scenario.events);
    scenario_run_until(&scenario, EVENT_RIM_MOUNTED, 200);
    scenario_drop(&scenario, 0);
    const char *line = seen_by(&scenario, 0);
    assert_contains(line, "\"state\":\"out\"");
    assert_contains(line, "\"rim\":{\"x\":750,\"y\":0,\"inward\":\"down\",\"distance\":3,"
                          "\"loaded\":false,\"aim\":{\"x\":2,\"y\":2}}");
    assert_contains(line, "\"lobbed\":true");
}

static void start_mode(Scenario *scenario, Mode mode)
{
    Rules rules = rules_default();
    rules.mode = (int16_t)mode;
    scenario_start_with(scenario, HEDGE, "02", &rules, 0);
}

static void paint_is_a_second_grid_of_team_numbers(void **state)
{
    Scenario scenario;
    start_mode(&scenario, MODE_PAINT);
    scenario_balloon(&scenario, 4, 1, 1, 1, 1);
    scenario_run(&scenario, 1);
    assert_contains(seen_by(&scenario, 0),
                    "\"scores\":[0,0,4],"
                    "\"paint\":[\"....2\",\"...22\",\"....2\",\".....\",\".....\"]}");
}

static void treasure_shows_bases_loose_pearls_and_who_carries_one_how_fast(void **state)
{
    Scenario scenario;
    start_mode(&scenario, MODE_TREASURE);
    scenario.world.scores[2] = 1;
    scenario.world.players[0].has_pearl = true;
    cellset_add(&scenario.world.pearls, cell_at(3, 3));
    const char *line = seen_by(&scenario, 0);
    assert_contains(line, "\"bases\":[{\"x\":0,\"y\":0,\"team\":0,\"pearls\":3},"
                          "{\"x\":0,\"y\":2,\"team\":2,\"pearls\":1}],"
                          "\"pearls\":[{\"x\":3,\"y\":3}]}");
    assert_contains(line, "\"pearl\":true},{\"seat\":1,");
    assert_contains(line, "\"speed\":3,");
}

static void other_modes_have_no_paint_or_pearls(void **state)
{
    Scenario scenario;
    start_mode(&scenario, MODE_SCORE);
    const char *line = seen_by(&scenario, 0);
    assert_null(strstr(line, "paint"));
    assert_null(strstr(line, "pearl"));
}

static void events_say_who_caught_whom(void **state)
{
    Scenario scenario;
    scenario_start(&scenario, HEDGE, NULL);
    scenario_soak(&scenario, 1, 0);
    assert_contains(seen_by(&scenario, seat_bit(0)),
                    "{\"event\":\"trapped\",\"tick\":1,\"seat\":1,\"by\":0,\"x\":0,\"y\":2,"
                    "\"own_doing\":false}");
}

static void what_is_done_in_a_bush_is_an_event_only_to_the_one_who_did_it(void **state)
{
    Scenario scenario;
    scenario_start(&scenario, HEDGE, NULL);
    player_place(&scenario.world.players[1], cell_at(2, 2));
    scenario_give(&scenario, 1, ITEM_DART);
    scenario.inputs[1].use = true;
    scenario_drop(&scenario, 1);
    assert_contains(seen_by(&scenario, seat_bit(0)), "\"events\":[]");
    assert_contains(seen_by(&scenario, seat_bit(1)), "\"event\":\"dropped\"");
    assert_contains(seen_by(&scenario, seat_bit(1)), "\"event\":\"dart_thrown\"");
}

static void the_tide_is_announced_and_then_drawn(void **state)
{
    Scenario scenario;
    scenario_start(&scenario, HEDGE, NULL);
    scenario.world.tide_corner = 1;
    scenario.world.rules.tuning.tide_warning_ticks = 60;
    assert_contains(seen_by(&scenario, 0), "\"tide_warnings\":[]");
    scenario_run(&scenario, tide_flood_tick(&scenario.world, 0) - 10);
    assert_contains(seen_by(&scenario, 0), "\"tide_warnings\":[{\"x\":4,\"y\":0,\"left\":10}");
    scenario_run(&scenario, 10);
    assert_contains(seen_by(&scenario, 0), "\"grid\":[\"...x~\"");
}

static void a_player_in_a_bush_is_seen_only_by_themselves_and_by_onlookers(void **state)
{
    Scenario scenario;
    scenario_start(&scenario, HEDGE, NULL);
    player_place(&scenario.world.players[1], cell_at(2, 2));
    scenario_drop(&scenario, 1);
    assert_contains(seen_by(&scenario, seat_bit(0)), "\"team\":1,\"x\":null,\"y\":null,");
    assert_contains(seen_by(&scenario, seat_bit(0)), "\"balloons\":[]");
    const SeatMask insiders[] = {seat_bit(1), 0};
    for (int i = 0; i < COUNT_OF(insiders); i++) {
        assert_contains(seen_by(&scenario, insiders[i]), "\"team\":1,\"x\":750,\"y\":750,");
        assert_contains(seen_by(&scenario, insiders[i]), "\"balloons\":[{\"x\":2,\"y\":2,");
    }
}

static void a_bush_that_is_walked_into_rustles(void **state)
{
    Scenario scenario;
    scenario_start(&scenario, HEDGE, NULL);
    scenario.inputs[1].move = DIR_RIGHT;
    scenario_run_until(&scenario, EVENT_BUSH_RUSTLED, 60);
    assert_contains(seen_by(&scenario, seat_bit(0)), "\"rustles\":[{\"x\":1,\"y\":2}]");
}

static void changing_what_is_hidden_changes_nothing_in_the_line(void **state)
{
    static char before[4096];
    Scenario scenario;
    scenario_start(&scenario, HEDGE, NULL);
    player_place(&scenario.world.players[1], cell_at(1, 2));
    (void)snprintf(before, sizeof before, "%s", seen_by(&scenario, seat_bit(0)));

    player_place(&scenario.world.players[1], cell_at(3, 2));
    scenario.world.players[1].facing = DIR_LEFT;
    scenario.world.players[1].slipping = DIR_LEFT;
    scenario.world.contents[cell_at(3, 0)] = ITEM_STAR;
    scenario.world.rng.state++;
    cellset_add(&scenario.world.peels, cell_at(1, 2));
    scenario_balloon(&scenario, 2, 2, 1, 1, 100);

    assert_string_equal(seen_by(&scenario, seat_bit(0)), before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tick_shows_the_board_in_cells_and_the_players_in_units),
        cmocka_unit_test(a_tick_shows_what_players_hold_ride_and_suffer),
        cmocka_unit_test(ice_and_pipes_are_floor_in_the_grid_and_have_fields_of_their_own),
        cmocka_unit_test(a_kicked_balloon_shows_its_motion),
        cmocka_unit_test(the_ending_shows_the_rocks_to_come_and_who_is_ahead),
        cmocka_unit_test(a_rider_is_out_and_has_a_place_on_the_rim),
        cmocka_unit_test(paint_is_a_second_grid_of_team_numbers),
        cmocka_unit_test(treasure_shows_bases_loose_pearls_and_who_carries_one_how_fast),
        cmocka_unit_test(other_modes_have_no_paint_or_pearls),
        cmocka_unit_test(events_say_who_caught_whom),
        cmocka_unit_test(what_is_done_in_a_bush_is_an_event_only_to_the_one_who_did_it),
        cmocka_unit_test(the_tide_is_announced_and_then_drawn),
        cmocka_unit_test(a_player_in_a_bush_is_seen_only_by_themselves_and_by_onlookers),
        cmocka_unit_test(a_bush_that_is_walked_into_rustles),
        cmocka_unit_test(changing_what_is_hidden_changes_nothing_in_the_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
