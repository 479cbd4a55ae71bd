#include "support/bot_round.h"
#include "support/test.h"

static Scenario scenario;
static BotRound bots;
static World *const world = &scenario.world;
static const World *const played = &bots.arbiter.world;

static void start(const char *rows, const char *teams)
{
    Rules rules = rules_default();
    rules.mode = MODE_PAINT;
    scenario_start_with(&scenario, rows, teams, &rules, 0);
}

static void paint_row(int y, int team)
{
    for (int x = 0; x < world->width; x++) {
        if (!tile_is_block(world->tiles[cell_at(x, y)])) {
            world->paint[cell_at(x, y)] = (uint8_t)(team + 1);
            world->scores[team]++;
        }
    }
}

static Cell next_drop(int limit)
{
    bot_round_run_until(&bots, EVENT_BALLOON_DROPPED, limit);
    return bots.last[EVENT_BALLOON_DROPPED].cell;
}

static const char TWO_STREETS[] = ".......##\n"
                                  "###.#####\n"
                                  "##.1.###2\n"
                                  "###.#####\n"
                                  ".......##\n";

static void it_paints_over_the_enemys_floor_before_bare_floor(void **state)
{
    for (int y = 0; y <= 4; y += 4) {
        start(TWO_STREETS, NULL);
        world->players[0].stats[STAT_RANGE] = 3;
        paint_row(y, 1);
        bot_round_start(&bots, &scenario, "normal idle");
        assert_int_equal(next_drop(60), cell_at(3, y));
    }
}

static void it_paints_all_that_it_can_reach_and_stays_dry(void **state)
{
    const char *const seats[] = {"easy idle", "normal idle", "hard idle", "expert idle"};
    for (int i = 0; i < COUNT_OF(seats); i++) {
        start("1..x.#2\n"
              ".#.#.##\n"
              "..x..##\n",
              NULL);
        bot_round_start(&bots, &scenario, seats[i]);
        bot_round_run(&bots, 60 * TICKS_PER_SECOND);
        assert_int_equal(played->scores[0], 13);
        assert_int_equal(bots.counts[EVENT_PLAYER_TRAPPED], 0);
    }
}

static void with_nothing_left_to_paint_it_does_not_drop(void **state)
{
    start("1..#####2\n"
          "...######\n",
          NULL);
    paint_row(0, 0);
    paint_row(1, 0);
    bot_round_start(&bots, &scenario, "normal idle");
    bot_round_run(&bots, 200);
    assert_int_equal(bots.counts[EVENT_BALLOON_DROPPED], 0);
}

static void hard_gets_ready_to_paint_over_a_balloon_that_has_yet_to_burst(void **state)
{
    const char *const seats[] = {"normal idle", "hard idle"};
    for (int is_hard = 0; is_hard < 2; is_hard++) {
        start("1..####2\n"
              "...#####\n",
              NULL);
        paint_row(0, 0);
        paint_row(1, 0);
        world->tick = 100;
        scenario_balloon(&scenario, 2, 1, 1, 1, 150)->moved_at = 70;
        bot_round_start(&bots, &scenario, seats[is_hard]);
        bot_round_run(&bots, 1);
        assert_int_equal(bot_round_task(&bots, 0)->priority == PRIORITY_PAINT, is_hard);
    }
}

static void at_the_very_end_expert_drops_into_a_chain_that_bursts_in_time(void **state)
{
    start("....1#2\n"
          "..#..##\n"
          "##.#.##\n"
          "####.##\n"
          "####.##\n",
          NULL);
    world->players[0].stats[STAT_BALLOONS] = 2;
    world->players[0].stats[STAT_RANGE] = 4;
    world->tick = world_time_limit(world) - 130;
    scenario_balloon(&scenario, 0, 0, 0, 4, 125);
    bot_round_start(&bots, &scenario, "expert idle");
    bot_round_finish(&bots);
    assert_int_equal(played->tick, world_time_limit(played));
    assert_int_equal(played->paint[cell_at(4, 4)], 1);
}

static void hard_goes_a_long_way_for_power_but_leaves_a_saucer(void **state)
{
    const ItemKind items[] = {ITEM_SAUCER, ITEM_RANGE};
    for (int is_power = 0; is_power < 2; is_power++) {
        start("1............#2\n"
              "..#############\n",
              NULL);
        world->items[cell_at(12, 0)] = (uint8_t)items[is_power];
        bot_round_start(&bots, &scenario, "hard idle");
        bot_round_run(&bots, 1);
        assert_int_equal(bot_round_task(&bots, 0)->kind, is_power ? TASK_FETCH : TASK_PAINT);
    }
}

static void no_other_mode_has_its_task_or_those_of_treasure(void **state)
{
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        scenario_start(&scenario, "1...2", NULL);
        world->rules.mode = (int16_t)mode;
        bot_round_start(&bots, &scenario, "expert idle");
        for (TaskKind kind = TASK_PAINT; kind <= TASK_GUARD; kind++) {
            assert_int_equal(task_queue_find(&bots.arbiter.bots.agents[0].queue, kind, 0) != NULL,
                             mode == (kind == TASK_PAINT ? MODE_PAINT : MODE_TREASURE));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_paints_over_the_enemys_floor_before_bare_floor),
        cmocka_unit_test(it_paints_all_that_it_can_reach_and_stays_dry),
        cmocka_unit_test(with_nothing_left_to_paint_it_does_not_drop),
        cmocka_unit_test(hard_gets_ready_to_paint_over_a_balloon_that_has_yet_to_burst),
        cmocka_unit_test(at_the_very_end_expert_drops_into_a_chain_that_bursts_in_time),
        cmocka_unit_test(hard_goes_a_long_way_for_power_but_leaves_a_saucer),
        cmocka_unit_test(no_other_mode_has_its_task_or_those_of_treasure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
