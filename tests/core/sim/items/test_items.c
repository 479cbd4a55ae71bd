#include "core/base/words.h"
#include "core/sim/view.h"
#include "support/scenario.h"
#include "support/test.h"

static Scenario scenario;
static World *const world = &scenario.world;
static Player *const first = &scenario.world.players[0];
static Player *const second = &scenario.world.players[1];

static void an_item_is_taken_when_the_centre_reaches_its_cell(void **state)
{
    scenario_start(&scenario, "1.", NULL);
    world->items[cell_at(1, 0)] = ITEM_RANGE;
    scenario.inputs[0].move = DIR_RIGHT;
    assert_int_equal(scenario_run_until(&scenario, EVENT_ITEM_TAKEN, 15), 8);
    assert_int_equal(first->stats[STAT_RANGE], 2);
    assert_int_equal(world->items[cell_at(1, 0)], ITEM_NONE);
}

static void basic_items_add_one_up_to_each_characters_cap(void **state)
{
    Map map = scenario_map("1");
    Rules rules = rules_default();
    for (int character = 0; character < CHARACTER_COUNT; character++) {
        Roster roster = {1, {0}, {(uint8_t)character}};
        world_start(world, &map, &roster, &rules, 0);
        const CharacterStats *stats = &rules.tuning.characters[character];
        for (int taken = 0; taken <= STAT_LIMIT; taken++) {
            for (int stat = 0; stat < STAT_COUNT; stat++) {
                assert_int_equal(first->stats[stat],
                                 int_min(stats->start[stat] + taken, stats->cap[stat]));
                scenario_give(&scenario, 0, (ItemKind)(ITEM_BALLOON + stat));
            }
        }
    }
}

static void max_items_go_straight_to_the_cap(void **state)
{
    scenario_start(&scenario, "1.2", NULL);
    scenario_give(&scenario, 0, ITEM_MAX_RANGE);
    scenario_give(&scenario, 1, ITEM_MAX_SPEED);
    assert_memory_equal(first->stats, "\1\7\5", STAT_COUNT);
    assert_memory_equal(second->stats, "\1\1\11", STAT_COUNT);
}

static void a_star_lends_every_cap_for_ten_seconds_and_pickups_outlast_it(void **state)
{
    scenario_start(&scenario, "1", NULL);
    scenario_give(&scenario, 0, ITEM_STAR);
    scenario_give(&scenario, 0, ITEM_RANGE);
    scenario_run(&scenario, 599);
    assert_int_equal(player_balloons_left(world, 0), 6);
    assert_int_equal(player_stat(world, first, STAT_RANGE), 7);
    assert_int_equal(player_speed(world, first), 32);
    scenario_run(&scenario, 1);
    assert_int_equal(player_stat(world, first, STAT_RANGE), 2);
    assert_int_equal(player_speed(world, first), 20);
}

static void start_cursed(Curse wanted)
{
    scenario_start(&scenario, "..1...", NULL);
    for (int tries = 0; tries < 20 && player_curse(world, first) != wanted; tries++) {
        scenario_give(&scenario, 0, ITEM_CURSE);
    }
    assert_int_equal(player_curse(world, first), wanted);
}

static void one_curse_reverses_the_controls_for_eight_seconds(void **state)
{
    start_cursed(CURSE_REVERSED);
    scenario_walk(&scenario, 0, DIR_RIGHT, 479);
    assert_int_equal(first->x, 150);
    assert_int_equal(world->balloon_count, 0);
    scenario_walk(&scenario, 0, DIR_RIGHT, 1);
    assert_int_equal(first->x, 170);
}

static void the_other_curse_drops_every_balloon_but_throws_none(void **state)
{
    start_cursed(CURSE_DROPPING);
    scenario_give(&scenario, 0, ITEM_BALLOON);
    scenario_give(&scenario, 0, ITEM_GLOVE);
    scenario_walk(&scenario, 0, DIR_RIGHT, 45);
    assert_string_equal(scenario_picture(&scenario), "..@@..\n");
}

static void a_bubble_washes_a_curse_off(void **state)
{
    start_cursed(CURSE_REVERSED);
    scenario_soak(&scenario, 0, 0);
    assert_int_equal(player_curse(world, first), CURSE_NONE);
}

static void held_items_stack_to_three_and_another_kind_replaces_them(void **state)
{
    scenario_start(&scenario, "1", NULL);
    for (int i = 0; i < 5; i++) {
        scenario_give(&scenario, 0, ITEM_DART);
    }
    scenario_use(&scenario, 0);
    assert_int_equal(first->held_count, 2);
    scenario_give(&scenario, 0, ITEM_SHIELD);
    scenario_use(&scenario, 0);
    scenario_use(&scenario, 0);
    assert_int_equal(scenario.counts[EVENT_SHIELD_RAISED], 1);
    assert_int_equal(first->held, ITEM_NONE);
}

static void a_needle_is_kept_until_it_can_free_its_holder(void **state)
{
    scenario_start(&scenario, "1", NULL);
    scenario_give(&scenario, 0, ITEM_NEEDLE);
    scenario_use(&scenario, 0);
    scenario_soak(&scenario, 0, 0);
    scenario_use(&scenario, 0);
    scenario_run(&scenario, WATER_TICKS);
    assert_int_equal(first->state, PLAYER_FREE);
    assert_int_equal(first->held, ITEM_NONE);
}

static void a_shield_lasts_three_seconds_and_cannot_be_raised_in_a_bubble(void **state)
{
    scenario_start(&scenario, "1", NULL);
    scenario_give(&scenario, 0, ITEM_SHIELD);
    scenario_give(&scenario, 0, ITEM_SHIELD);
    scenario_use(&scenario, 0);
    scenario_run(&scenario, 178);
    scenario_soak(&scenario, 0, 0);
    assert_int_equal(scenario_run_until(&scenario, EVENT_PLAYER_TRAPPED, 10), 1);
    scenario_use(&scenario, 0);
    assert_int_equal(first->held_count, 1);
}

static void throw_dart(const char *row)
{
    scenario_start(&scenario, row, NULL);
    scenario_give(&scenario, 0, ITEM_DART);
    first->facing = DIR_RIGHT;
    scenario_balloon(&scenario, 0, 0, 1, 1, 100);
    scenario_balloon(&scenario, 4, 0, 1, 1, 100);
    scenario_balloon(&scenario, 6, 0, 1, 1, 100);
    scenario_use(&scenario, 0);
}

static void a_dart_bursts_the_first_balloon_ahead_past_players_and_bushes(void **state)
{
    throw_dart("12%....");
    assert_string_equal(scenario_picture(&scenario), "@.%***@\n");
    assert_int_equal(world->water_lit_by[cell_at(4, 0)], seat_bit(0));
}

static void a_dart_is_lost_against_a_block(void **state)
{
    throw_dart("12x....");
    assert_string_equal(scenario_picture(&scenario), "@.x.@.@\n");
    assert_int_equal(scenario.last[EVENT_DART_THROWN].cell, cell_at(1, 0));
    assert_int_equal(first->held, ITEM_NONE);
}

static void lay_peel(const char *row)
{
    scenario_start(&scenario, row, NULL);
    scenario_give(&scenario, 0, ITEM_BANANA);
    scenario_use(&scenario, 0);
}

static void a_peel_sends_a_player_helplessly_to_the_next_block(void **state)
{
    lay_peel("21....x");
    scenario_walk(&scenario, 1, DIR_RIGHT, 8);
    scenario_drop(&scenario, 1);
    scenario_walk(&scenario, 1, DIR_LEFT, 33);
    assert_int_equal(second->x, 1650);
    assert_int_equal(second->slipping, DIR_NONE);
    assert_int_equal(world->balloon_count, 0);
    assert_true(cellset_is_empty(world->peels));
}

static void a_peel_spares_its_owner_until_they_step_back_on_it(void **state)
{
    lay_peel("..1.");
    scenario_walk(&scenario, 0, DIR_RIGHT, 15);
    assert_int_equal(scenario.counts[EVENT_PLAYER_SLIPPED], 0);
    scenario_walk(&scenario, 0, DIR_LEFT, 8);
    assert_int_equal(first->slipping, DIR_LEFT);
}

static void two_who_step_on_a_peel_together_both_slip(void **state)
{
    lay_peel("213");
    scenario.inputs[2].move = DIR_LEFT;
    scenario_walk(&scenario, 1, DIR_RIGHT, 8);
    assert_int_equal(scenario.counts[EVENT_PLAYER_SLIPPED], 2);
}

static void a_cell_takes_one_peel_and_water_washes_it_away(void **state)
{
    lay_peel("1");
    scenario_give(&scenario, 0, ITEM_BANANA);
    scenario_use(&scenario, 0);
    assert_int_equal(first->held, ITEM_BANANA);
    scenario_soak(&scenario, 0, 0);
    assert_true(cellset_is_empty(world->peels));
}

static void each_item_has_a_name_of_its_own(void **state)
{
    for (int kind = 0; kind < ITEM_COUNT; kind++) {
        assert_int_equal(word_find(item_name(kind), item_name, ITEM_COUNT), kind);
    }
    assert_string_equal(item_name(ITEM_MAX_RANGE), "max-range");
}

static void each_mount_sets_the_pace_and_takes_one_hit(void **state)
{
    static const int SPEEDS[] = {14, 29, 35};
    for (int i = 0; i < COUNT_OF(SPEEDS); i++) {
        scenario_start(&scenario, "1.", NULL);
        scenario_give(&scenario, 0, ITEM_MAX_SPEED);
        scenario_give(&scenario, 0, (ItemKind)(ITEM_TURTLE + i));
        scenario_walk(&scenario, 0, DIR_RIGHT, 1);
        assert_int_equal(first->x, 150 + SPEEDS[i]);
        scenario_soak(&scenario, 0, 0);
        scenario_run(&scenario, 59);
        assert_int_equal(scenario.last[EVENT_MOUNT_LOST].detail, ITEM_TURTLE + i);
        assert_true(first->state == PLAYER_FREE && player_is_immune(world, first));
        scenario_soak(&scenario, 0, 0);
        assert_int_equal(first->state, PLAYER_TRAPPED);
    }
}

static void a_saucer_flies_over_all_but_stone_and_touches_nothing_below(void **state)
{
    scenario_start(&scenario, "1xo.<%#", NULL);
    scenario_give(&scenario, 0, ITEM_SAUCER);
    world->items[cell_at(3, 0)] = ITEM_RANGE;
    cellset_add(&world->peels, cell_at(3, 0));
    scenario_walk(&scenario, 0, DIR_RIGHT, 9);
    scenario_drop(&scenario, 0);
    scenario_walk(&scenario, 0, DIR_RIGHT, 34);
    assert_int_equal(first->x, 1650);
    assert_string_equal(scenario_picture(&scenario), ".xo.<%#\n");
    assert_int_equal(scenario.counts[EVENT_ITEM_TAKEN] + scenario.counts[EVENT_PLAYER_SLIPPED], 0);
    assert_false(player_is_under_cover(world, first));
}

static void a_rider_knocked_off_above_a_crate_lands_on_the_nearest_free_cell(void **state)
{
    scenario_start(&scenario, "1xx\n#.#", NULL);
    scenario_give(&scenario, 0, ITEM_SAUCER);
    first->x = 550;
    scenario_balloon(&scenario, 1, 1, 0, 1, 1);
    scenario_run(&scenario, 1);
    assert_int_equal(first->mount, ITEM_NONE);
    assert_int_equal(first->x, 450);
    assert_int_equal(first->y, 150);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_item_is_taken_when_the_centre_reaches_its_cell),
        cmocka_unit_test(basic_items_add_one_up_to_each_characters_cap),
        cmocka_unit_test(max_items_go_straight_to_the_cap),
        cmocka_unit_test(a_star_lends_every_cap_for_ten_seconds_and_pickups_outlast_it),
        cmocka_unit_test(one_curse_reverses_the_controls_for_eight_seconds),
        cmocka_unit_test(the_other_curse_drops_every_balloon_but_throws_none),
        cmocka_unit_test(a_bubble_washes_a_curse_off),
        cmocka_unit_test(held_items_stack_to_three_and_another_kind_replaces_them),
        cmocka_unit_test(a_needle_is_kept_until_it_can_free_its_holder),
        cmocka_unit_test(a_shield_lasts_three_seconds_and_cannot_be_raised_in_a_bubble),
        cmocka_unit_test(a_dart_bursts_the_first_balloon_ahead_past_players_and_bushes),
        cmocka_unit_test(a_dart_is_lost_against_a_block),
        cmocka_unit_test(a_peel_sends_a_player_helplessly_to_the_next_block),
        cmocka_unit_test(a_peel_spares_its_owner_until_they_step_back_on_it),
        cmocka_unit_test(two_who_step_on_a_peel_together_both_slip),
        cmocka_unit_test(a_cell_takes_one_peel_and_water_washes_it_away),
        cmocka_unit_test(each_item_has_a_name_of_its_own),
        cmocka_unit_test(each_mount_sets_the_pace_and_takes_one_hit),
        cmocka_unit_test(a_saucer_flies_over_all_but_stone_and_touches_nothing_below),
        cmocka_unit_test(a_rider_knocked_off_above_a_crate_lands_on_the_nearest_free_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
