#include "support/scenario.h"
#include "support/test.h"

static Scenario scenario;
static World *const world = &scenario.world;
static Player *const first = &scenario.world.players[0];
static Player *const second = &scenario.world.players[1];
static Player *const third = &scenario.world.players[2];

/* Seat 0 is in an enemy's bubble; seat 1 is a teammate, and seat 2 that enemy. */
static void start_trapped(void)
{
    scenario_start(&scenario, "2.1.3\n.....", "001");
    scenario_soak(&scenario, 0, 2);
    assert_int_equal(first->state, PLAYER_TRAPPED);
}

static void a_bubble_left_alone_puts_its_player_out_after_six_seconds(void **state)
{
    start_trapped();
    assert_int_equal(scenario_run_until(&scenario, EVENT_PLAYER_OUT, 400), 6 * TICKS_PER_SECOND);
    assert_int_equal(scenario.last[EVENT_PLAYER_OUT].detail, OUT_OF_TIME);
    assert_string_equal(player_state_name(first->state), "out");
}

static void a_trapped_player_crawls_and_can_neither_drop_nor_collect(void **state)
{
    start_trapped();
    world->items[cell_at(2, 1)] = ITEM_RANGE;
    scenario_walk(&scenario, 0, DIR_DOWN, 60);
    scenario_drop(&scenario, 0);
    assert_int_equal(first->y, 150 + 60 * 3 + 1); /* it never stops on the edge, at 300 */
    assert_int_equal(world->balloon_count, 0);
    assert_int_equal(world->items[cell_at(2, 1)], ITEM_RANGE);
}

static void a_trapped_player_is_not_hit_again(void **state)
{
    start_trapped();
    scenario_run(&scenario, 60);
    scenario_soak(&scenario, 0, 1);
    assert_int_equal(scenario.counts[EVENT_PLAYER_TRAPPED], 1);
    assert_int_equal(first->trapped_by, 2);
}

static void a_teammate_frees_after_half_a_second_and_a_second_of_immunity_follows(void **state)
{
    start_trapped();
    second->x = (int16_t)(first->x - 170);
    assert_int_equal(scenario_run_until(&scenario, EVENT_PLAYER_FREED, 60), 30);
    assert_int_equal(scenario.last[EVENT_PLAYER_FREED].other, 1);
    scenario_run(&scenario, 58);
    scenario_soak(&scenario, 0, 2);
    assert_int_equal(first->state, PLAYER_FREE);
    scenario_run(&scenario, 1);
    assert_int_equal(first->state, PLAYER_TRAPPED);
}

static void an_enemy_pops_from_within_reach_on_both_axes(void **state)
{
    static const int OFFSETS[][3] = {{180, 180, PLAYER_OUT},
                                     {-180, 0, PLAYER_OUT},
                                     {181, 0, PLAYER_TRAPPED},
                                     {0, 181, PLAYER_TRAPPED}};
    for (int i = 0; i < COUNT_OF(OFFSETS); i++) {
        start_trapped();
        third->x = (int16_t)(first->x + OFFSETS[i][0]);
        third->y = (int16_t)(first->y + OFFSETS[i][1]);
        scenario_run(&scenario, 30);
        assert_int_equal(first->state, OFFSETS[i][2]);
        assert_int_equal(scenario.last[EVENT_PLAYER_OUT].other, first->state == PLAYER_OUT ? 2 : 0);
    }
}

static void rescue_beats_a_nearer_pop_on_the_same_tick(void **state)
{
    start_trapped();
    scenario_run(&scenario, 40);
    second->x = (int16_t)(first->x - 180);
    third->x = first->x;
    scenario_run(&scenario, 1);
    assert_int_equal(first->state, PLAYER_FREE);
}

static void a_rescue_on_the_bubbles_last_tick_counts(void **state)
{
    start_trapped();
    scenario_run(&scenario, 359);
    second->x = first->x;
    scenario_run(&scenario, 1);
    assert_int_equal(first->state, PLAYER_FREE);
}

static void bubbles_neither_free_nor_pop_each_other(void **state)
{
    start_trapped();
    second->x = third->x = first->x;
    scenario_run(&scenario, 100);
    assert_int_equal(scenario.counts[EVENT_PLAYER_TRAPPED], 3);
    assert_int_equal(scenario.counts[EVENT_PLAYER_FREED] + scenario.counts[EVENT_PLAYER_OUT], 0);
}

static void a_player_who_is_out_does_nothing(void **state)
{
    start_trapped();
    scenario_run_until(&scenario, EVENT_PLAYER_OUT, 400);
    scenario_drop(&scenario, 0);
    scenario_walk(&scenario, 0, DIR_DOWN, 300);
    assert_int_equal(first->y, 150);
    assert_int_equal(scenario.counts[EVENT_BALLOON_DROPPED] + scenario.counts[EVENT_PLAYER_BACK],
                     0);
}

static int count_items(ItemKind kind)
{
    int count = 0;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        count += world->items[cell] == kind;
    }
    return count;
}

static void about_half_of_the_pickups_scatter_and_the_player_loses_just_those(void **state)
{
    Rules rules = rules_default();
    rules.bubbles = 0;
    int scattered = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        scenario_start_with(&scenario, "1...x\n.#%..\n.....", NULL, &rules, seed);
        scenario_give(&scenario, 0, ITEM_MAX_RANGE);
        scenario_give(&scenario, 0, ITEM_KICK);
        scenario_give(&scenario, 0, ITEM_GLOVE);
        scenario_soak(&scenario, 0, 0);
        assert_int_equal(first->stats[STAT_RANGE] + count_items(ITEM_RANGE), 7);
        assert_int_equal(first->can_kick + count_items(ITEM_KICK), 1);
        assert_int_equal(first->has_glove + count_items(ITEM_GLOVE), 1);
        assert_int_equal(world->items[cell_at(2, 1)], ITEM_NONE);
        scattered += scenario.counts[EVENT_ITEM_APPEARED];
    }
    assert_in_range(scattered, 350, 450);
}

static void with_bubbles_off_a_hit_is_out_at_once(void **state)
{
    Rules rules = rules_default();
    rules.bubbles = 0;
    scenario_start_with(&scenario, "1.2", NULL, &rules, 0);
    scenario_give(&scenario, 0, ITEM_NEEDLE);
    scenario_soak(&scenario, 0, 1);
    assert_int_equal(scenario.last[EVENT_PLAYER_OUT].detail, OUT_SOAKED);
    assert_int_equal(world->winner, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bubble_left_alone_puts_its_player_out_after_six_seconds),
        cmocka_unit_test(a_trapped_player_crawls_and_can_neither_drop_nor_collect),
        cmocka_unit_test(a_trapped_player_is_not_hit_again),
        cmocka_unit_test(a_teammate_frees_after_half_a_second_and_a_second_of_immunity_follows),
        cmocka_unit_test(an_enemy_pops_from_within_reach_on_both_axes),
        cmocka_unit_test(rescue_beats_a_nearer_pop_on_the_same_tick),
        cmocka_unit_test(a_rescue_on_the_bubbles_last_tick_counts),
        cmocka_unit_test(bubbles_neither_free_nor_pop_each_other),
        cmocka_unit_test(a_player_who_is_out_does_nothing),
        cmocka_unit_test(about_half_of_the_pickups_scatter_and_the_player_loses_just_those),
        cmocka_unit_test(with_bubbles_off_a_hit_is_out_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
