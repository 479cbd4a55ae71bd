#include "support/scenario.h"
#include "support/test.h"

static Scenario scenario;
static World *const world = &scenario.world;
static Player *const first = &scenario.world.players[0];

static void start(const char *rows, const char *teams)
{
    Rules rules = rules_default();
    rules.mode = MODE_TREASURE;
    scenario_start_with(&scenario, rows, teams, &rules, 0);
}

/* As if the seat had robbed that team's base, and walked to the cell. */
static void carry(int seat, int team, int x, int y)
{
    world->scores[team]--;
    world->players[seat].has_pearl = true;
    player_place(&world->players[seat], cell_at(x, y));
}

static void assert_only_pearl_at(int x, int y)
{
    assert_true(cellset_equals(world->pearls, cellset_of(cell_at(x, y))));
}

static void the_bases_are_on_the_first_spawns_whoever_sits_where(void **state)
{
    const Roster rosters[] = {
        {4, {0, 0, 1, 1}, {0}}, {4, {5, 2, 2, 5}, {0}}, {4, {1, 3, 3, 3}, {0}}};
    Map map = scenario_map("1...4\n"
                           ".....\n"
                           "3...2\n");
    Rules rules = rules_default();
    rules.mode = MODE_TREASURE;
    for (int i = 0; i < 20 * COUNT_OF(rosters); i++) {
        world_start(world, &map, &rosters[i % COUNT_OF(rosters)], &rules, (uint64_t)i);
        for (int team = 0; team < MAX_TEAMS; team++) {
            assert_int_equal(world->scores[team], world_has_team(world, team) ? 3 : 0);
            assert_int_equal(world->bases[team] != NO_CELL, world_has_team(world, team));
        }
        for (int seat = 0; seat < world->seat_count; seat++) {
            const Player *player = &world->players[seat];
            bool is_first = player->spawn == map.spawns[0] || player->spawn == map.spawns[1];
            assert_int_equal(world->bases[player->team] == player->spawn, is_first);
        }
    }
}

static void a_pearl_is_taken_one_at_a_time_carried_slowly_and_banked(void **state)
{
    start("1...2", NULL);
    scenario_walk(&scenario, 0, DIR_RIGHT, 100);
    assert_int_equal(scenario.counts[EVENT_PEARL_TAKEN], 1);
    assert_int_equal(scenario.last[EVENT_PEARL_TAKEN].detail, 1);
    assert_int_equal(world->scores[1], 2);
    assert_int_equal(world->scores[0], 3);
    scenario.inputs[0].move = DIR_LEFT;
    assert_int_equal(scenario_run_until(&scenario, EVENT_PEARL_BANKED, 100), 75);
    assert_int_equal(world->scores[0], 4);
    assert_false(first->has_pearl);
}

static void an_empty_base_gives_nothing_and_all_the_pearls_win_at_once(void **state)
{
    start("1...2", "14");
    world->scores[1] = 5;
    world->scores[4] = 1;
    carry(0, 4, 2, 0);
    assert_false(world->is_over);
    scenario.inputs[0].move = DIR_LEFT;
    scenario_run_until(&scenario, EVENT_ROUND_OVER, 40);
    assert_int_equal(world->winner, 1);

    start("1...2", NULL);
    world->scores[0] = 5;
    world->scores[1] = 0;
    cellset_add(&world->pearls, cell_at(1, 0));
    player_place(first, cell_at(4, 0));
    scenario_run(&scenario, 1);
    assert_false(first->has_pearl);
}

static void a_carrier_who_is_caught_drops_it_with_bubbles_on_or_off(void **state)
{
    for (int16_t bubbles = 0; bubbles < 2; bubbles++) {
        start("1...2", NULL);
        world->rules.bubbles = bubbles;
        carry(0, 1, 2, 0);
        scenario_soak(&scenario, 0, 1);
        assert_false(first->has_pearl);
        assert_only_pearl_at(2, 0);
        scenario.inputs[1].move = DIR_LEFT;
        scenario_run_until(&scenario, EVENT_PEARL_TAKEN, 40);
        assert_int_equal(scenario.last[EVENT_PEARL_TAKEN].seat, 1);
        assert_int_equal(scenario.last[EVENT_PEARL_TAKEN].detail, 0);
    }
}

static void a_mount_neither_speeds_a_carrier_nor_drops_the_pearl_when_it_is_lost(void **state)
{
    start("1...2", NULL);
    carry(0, 1, 2, 0);
    scenario_give(&scenario, 0, ITEM_OWL);
    assert_int_equal(player_speed(world, first), 14);
    scenario_soak(&scenario, 0, 1);
    assert_int_equal(first->mount, ITEM_NONE);
    assert_true(first->has_pearl);
}

static void a_saucer_takes_a_pearl_home_over_crates(void **state)
{
    start("1xxx2", NULL);
    scenario_give(&scenario, 0, ITEM_SAUCER);
    scenario_walk(&scenario, 0, DIR_RIGHT, 60);
    scenario_walk(&scenario, 0, DIR_LEFT, 90);
    assert_int_equal(world->scores[0], 4);
}

static void a_pearl_rolls_off_a_base_and_never_through_a_wall(void **state)
{
    start("2#...\n"
          "x###1\n"
          "x.###\n",
          NULL);
    carry(0, 1, 0, 0);
    scenario_soak(&scenario, 0, 1);
    assert_only_pearl_at(1, 2);
}

static void a_pearl_rolls_off_a_conveyor_or_spikes(void **state)
{
    const char *const maps[] = {"1!>.2", "1!!.2"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        start(maps[i], NULL);
        carry(0, 1, 2, 0);
        scenario_soak(&scenario, 0, 1);
        assert_only_pearl_at(3, 0);
    }
}

static void with_no_room_for_it_a_pearl_is_not_lost(void **state)
{
    start("12", NULL);
    carry(0, 1, 1, 0);
    scenario_soak(&scenario, 0, 1);
    assert_int_equal(first->state, PLAYER_TRAPPED);
    assert_true(first->has_pearl);
}

static void pearls_that_fall_together_lie_the_same_whoever_sits_where(void **state)
{
    CellSet lying[2];
    for (int seat = 0; seat < 2; seat++) {
        start("#......###\n"
              "#.########\n"
              "1######324\n",
              "0101");
        world->scores[1]--;
        cellset_add(&world->pearls, cell_at(2, 0));
        world->tiles[cell_at(1, 0)] = TILE_STONE;
        carry(2 * seat, 1, 2, 0);
        carry(2 - 2 * seat, 1, 3, 0);
        scenario_balloon(&scenario, 4, 0, 1, 2, 1);
        scenario_run(&scenario, 1);
        assert_int_equal(scenario.counts[EVENT_PEARL_DROPPED], 2);
        assert_int_equal(scenario.last[EVENT_PEARL_DROPPED].seat, 2 * seat);
        lying[seat] = world->pearls;
    }
    assert_true(cellset_equals(lying[0], lying[1]));
}

static void the_nearer_of_two_gets_a_pearl(void **state)
{
    for (int seat = 0; seat < 2; seat++) {
        start("1...2", NULL);
        world->scores[0]--;
        cellset_add(&world->pearls, cell_at(2, 0));
        player_place(&world->players[0], cell_at(2, 0));
        player_place(&world->players[1], cell_at(2, 0));
        world->players[1 - seat].x++;
        scenario_run(&scenario, 1);
        assert_true(world->players[seat].has_pearl);
        assert_false(world->players[1 - seat].has_pearl);
    }
}

static void water_leaves_a_pearl_where_it_is(void **state)
{
    start("1...2", NULL);
    world->scores[0]--;
    cellset_add(&world->pearls, cell_at(2, 0));
    scenario_balloon(&scenario, 2, 0, 0, 1, 1);
    scenario_run(&scenario, 30);
    assert_only_pearl_at(2, 0);
}

static void no_box_is_pushed_onto_a_pearl_or_a_base(void **state)
{
    start("1o2\n"
          "o..\n"
          "...\n",
          NULL);
    player_place(&world->players[1], cell_at(2, 2));
    world->scores[0]--;
    cellset_add(&world->pearls, cell_at(0, 2));
    scenario_walk(&scenario, 0, DIR_RIGHT, 40);
    scenario_walk(&scenario, 0, DIR_DOWN, 40);
    assert_int_equal(scenario.counts[EVENT_BOX_PUSHED], 0);
}

static void in_overtime_the_first_theft_wins(void **state)
{
    start("1...2", NULL);
    world->tick = world_time_limit(world) - 1;
    scenario_run_until(&scenario, EVENT_OVERTIME, 1);
    scenario_walk(&scenario, 1, DIR_LEFT, 60);
    assert_int_equal(world->winner, 1);
}

static void a_pearl_too_many_or_out_of_place_is_a_fault(void **state)
{
    start("1.x.2", "02");
    first->has_pearl = true;
    assert_contains(world_find_fault(world), "lost or made");
    world->scores[1] = -1;
    assert_contains(world_find_fault(world), "cannot have");
    start("1.x.2", NULL);
    world->scores[0]--;
    cellset_add(&world->pearls, cell_at(2, 0));
    assert_contains(world_find_fault(world), "under a block");
    world->rules.mode = MODE_SCORE;
    assert_contains(world_find_fault(world), "a mode that has none");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bases_are_on_the_first_spawns_whoever_sits_where),
        cmocka_unit_test(a_pearl_is_taken_one_at_a_time_carried_slowly_and_banked),
        cmocka_unit_test(an_empty_base_gives_nothing_and_all_the_pearls_win_at_once),
        cmocka_unit_test(a_carrier_who_is_caught_drops_it_with_bubbles_on_or_off),
        cmocka_unit_test(a_mount_neither_speeds_a_carrier_nor_drops_the_pearl_when_it_is_lost),
        cmocka_unit_test(a_saucer_takes_a_pearl_home_over_crates),
        cmocka_unit_test(a_pearl_rolls_off_a_base_and_never_through_a_wall),
        cmocka_unit_test(a_pearl_rolls_off_a_conveyor_or_spikes),
        cmocka_unit_test(with_no_room_for_it_a_pearl_is_not_lost),
        cmocka_unit_test(pearls_that_fall_together_lie_the_same_whoever_sits_where),
        cmocka_unit_test(the_nearer_of_two_gets_a_pearl),
        cmocka_unit_test(water_leaves_a_pearl_where_it_is),
        cmocka_unit_test(no_box_is_pushed_onto_a_pearl_or_a_base),
        cmocka_unit_test(in_overtime_the_first_theft_wins),
        cmocka_unit_test(a_pearl_too_many_or_out_of_place_is_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
