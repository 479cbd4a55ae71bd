#include "core/sim/bubble.h"
#include "core/sim/modes/revenge.h"
#include "core/sim/tide.h"
#include "support/bot_round.h"
#include "support/test.h"

static Scenario scenario;
static BotRound bots;
static World *const world = &scenario.world;
static Player *const rider = &scenario.world.players[0];

#define FIELD "...1...\n.......\n.......\n.......\n.......\n.......\n2.....3"

static void put_out_and_mount(const char *rows)
{
    scenario_start(&scenario, rows, NULL);
    player_put_out(world, 0, OUT_POPPED, 1, &scenario.events);
    assert_int_equal(scenario_run_until(&scenario, EVENT_RIM_MOUNTED, 200), 90);
}

static Cell aim(void)
{
    return rim_aim(world, rider->rim_place, rider->lob_cells);
}

static void one_who_is_out_mounts_at_the_nearest_side_after_a_moment(void **state)
{
    put_out_and_mount(FIELD);
    assert_int_equal(rim_spot(world, rider->rim_place).edge, cell_at(3, 0));
    assert_int_equal(aim(), cell_at(3, 2));
}

static void a_lob_flies_slowly_and_bursts_three_seconds_after_it_left(void **state)
{
    put_out_and_mount(FIELD);
    scenario_drop(&scenario, 0);
    assert_true(world->balloons[0].is_lobbed);
    assert_false(world_has_balloon(world, cell_at(3, 2)));
    assert_int_equal(scenario_run_until(&scenario, EVENT_BALLOON_LANDED, 100), 75);
    assert_int_equal(scenario_run_until(&scenario, EVENT_BALLOON_BURST, 200), FUSE_TICKS - 75);
    assert_string_equal(scenario_picture(&scenario),
                        "...*...\n...*...\n.*****.\n...*...\n...*...\n.......\n.......\n");
}

static void there_is_one_balloon_at_a_time(void **state)
{
    put_out_and_mount(FIELD);
    scenario_drop(&scenario, 0);
    scenario_run(&scenario, 100);
    scenario_drop(&scenario, 0);
    assert_int_equal(scenario.counts[EVENT_BALLOON_LOBBED], 1);
    scenario_run_until(&scenario, EVENT_BALLOON_BURST, 200);
    scenario_drop(&scenario, 0);
    assert_int_equal(scenario.counts[EVENT_BALLOON_LOBBED], 2);
}

static void use_steps_through_the_distances_and_the_aim_keeps_off_blocks(void **state)
{
    put_out_and_mount("...1...\n...#...\n.......\n.......\n.......\n...x...\n2..#..3");
    scenario_use(&scenario, 0);
    assert_int_equal(aim(), cell_at(3, 4));
    scenario_use(&scenario, 0);
    assert_int_equal(rider->lob_cells, 7);
    assert_int_equal(aim(), cell_at(3, 4));
    scenario_use(&scenario, 0);
    assert_int_equal(aim(), cell_at(3, 2));
}

static void a_lob_bounces_off_a_balloon(void **state)
{
    put_out_and_mount(FIELD);
    scenario_balloon(&scenario, 3, 2, 1, 1, 170);
    scenario_drop(&scenario, 0);
    scenario_run_until(&scenario, EVENT_BALLOON_LANDED, 120);
    assert_int_equal(scenario.last[EVENT_BALLOON_LANDED].cell, cell_at(3, 3));
}

static void each_key_leads_to_its_own_side_of_the_board(void **state)
{
    put_out_and_mount(FIELD);
    const Direction keys[] = {DIR_RIGHT, DIR_DOWN, DIR_LEFT, DIR_UP, DIR_DOWN, DIR_UP};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        scenario_walk(&scenario, 0, keys[i], 200);
        assert_int_equal(rim_spot(world, rider->rim_place).inward, direction_opposite(keys[i]));
    }
}

static void a_rider_does_not_hold_the_round_open(void **state)
{
    put_out_and_mount(FIELD);
    scenario_drop(&scenario, 0);
    player_put_out(world, 1, OUT_POPPED, 2, &scenario.events);
    assert_int_equal(scenario_run_until(&scenario, EVENT_ROUND_OVER, 5), 1);
    assert_true(world->winner == 2);
}

static void
nobody_rides_once_the_tide_comes_or_with_revenge_off_or_if_they_will_be_back(void **state)
{
    put_out_and_mount(FIELD);
    world->tick = tide_flood_tick(world, 0) - TICKS_PER_SECOND - 1;
    assert_true(rider_is_riding(world, 0));
    scenario_drop(&scenario, 0);
    assert_int_equal(world->balloon_count, 0);
    for (int is_score = 0; is_score < 2; is_score++) {
        scenario_start(&scenario, FIELD, NULL);
        world->rules.mode = is_score ? MODE_SCORE : MODE_SURVIVAL;
        world->rules.revenge = is_score ? REVENGE_ALL : REVENGE_OFF;
        player_put_out(world, 0, OUT_POPPED, 1, &scenario.events);
        scenario_run(&scenario, 120);
        assert_false(rider_is_riding(world, 0));
    }
}

static int count_lobs(const char *kinds, Revenge revenge)
{
    put_out_and_mount(FIELD);
    world->rules.revenge = (int16_t)revenge;
    bot_round_start(&bots, &scenario, kinds);
    bots.held[0].drop = true;
    bot_round_run(&bots, 170);
    return bots.counts[EVENT_BALLOON_LOBBED];
}

static void only_people_throw_unless_it_is_set_to_all(void **state)
{
    assert_int_equal(count_lobs("human idle idle", REVENGE_PEOPLE), 1);
    assert_int_equal(count_lobs("remote idle idle", REVENGE_PEOPLE), 0);
    assert_int_equal(count_lobs("random idle idle", REVENGE_PEOPLE), 0);
    assert_int_equal(count_lobs("normal idle idle", REVENGE_PEOPLE), 0);
    assert_int_equal(count_lobs("remote idle idle", REVENGE_ALL), 1);
}

static void a_bot_rides_round_and_catches_an_enemy_but_not_a_teammate(void **state)
{
    scenario_start(&scenario, "3..1...\n.......\n.......\n.......\n.......\n.......\n......2",
                   "010");
    world->rules.revenge = REVENGE_ALL;
    player_put_out(world, 0, OUT_POPPED, 1, &scenario.events);
    bot_round_start(&bots, &scenario, "easy idle idle");
    bot_round_run_until(&bots, EVENT_PLAYER_TRAPPED, 500);
    assert_int_equal(bots.last[EVENT_PLAYER_TRAPPED].seat, 1);
    assert_int_equal(bots.last[EVENT_PLAYER_TRAPPED].other, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_who_is_out_mounts_at_the_nearest_side_after_a_moment),
        cmocka_unit_test(a_lob_flies_slowly_and_bursts_three_seconds_after_it_left),
        cmocka_unit_test(there_is_one_balloon_at_a_time),
        cmocka_unit_test(use_steps_through_the_distances_and_the_aim_keeps_off_blocks),
        cmocka_unit_test(a_lob_bounces_off_a_balloon),
        cmocka_unit_test(each_key_leads_to_its_own_side_of_the_board),
        cmocka_unit_test(a_rider_does_not_hold_the_round_open),
        cmocka_unit_test(
            nobody_rides_once_the_tide_comes_or_with_revenge_off_or_if_they_will_be_back),
        cmocka_unit_test(only_people_throw_unless_it_is_set_to_all),
        cmocka_unit_test(a_bot_rides_round_and_catches_an_enemy_but_not_a_teammate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
