#include "core/ai/bots/mind.h"
#include "support/bot_round.h"
#include "support/test.h"

static Scenario scenario;
static BotRound bots;

static void the_mind_shows_the_real_queue_route_and_refuge(void **state)
{
    static Mind mind;
    scenario_start(&scenario,
                   "1..x.....2\n"
                   "#.########\n",
                   NULL);
    scenario.world.items[cell_at(8, 0)] = ITEM_RANGE;
    bot_round_start(&bots, &scenario, "normal idle");
    bot_round_run(&bots, 1);
    mind_read(&mind, &bots.arbiter.bots.agents[0]);
    assert_string_equal(mind.tasks[0].name, "fetch");
    assert_int_equal(mind.tasks[0].item, ITEM_RANGE);
    assert_int_equal(mind.tasks[1].seat, 1);
    assert_int_equal(mind.route_cost, 7 + CRATE_COST);

    bot_round_run_until(&bots, EVENT_BALLOON_DROPPED, 60);
    bot_round_run(&bots, 1);
    mind_read(&mind, &bots.arbiter.bots.agents[0]);
    assert_string_equal(mind.tasks[0].name, "escape");
    assert_int_equal(mind.wet_in[cell_at(3, 0)], FUSE_TICKS - 1);
    assert_int_equal(mind.wet_in[cell_at(4, 0)], MIND_DRY);
    assert_true(cellset_has(&mind.safe, mind.refuge));
    assert_int_equal(mind.route[mind.route_length - 1], mind.refuge);
}

static void the_mind_shows_the_refuge_of_a_bot_that_flees_over_a_curse_or_a_peel(void **state)
{
    static Mind mind;
    for (int is_peel = 0; is_peel < 2; is_peel++) {
        scenario_start(&scenario, ".1..#2", NULL);
        if (is_peel) {
            cellset_add(&scenario.world.peels, cell_at(2, 0));
        } else {
            scenario.world.items[cell_at(2, 0)] = ITEM_CURSE;
        }
        scenario_balloon(&scenario, 0, 0, 0, 2, 100);
        mind_explain(&mind, &scenario.world, 0, NO_CELL);
        assert_int_equal(mind.refuge, cell_at(3, 0));

        bot_round_start(&bots, &scenario, "normal idle");
        bot_round_run(&bots, 1);
        assert_int_equal(bots.arbiter.inputs[0].move, DIR_RIGHT);
        mind_read(&mind, &bots.arbiter.bots.agents[0]);
        assert_int_equal(mind.refuge, cell_at(3, 0));
        assert_true(cellset_has(&mind.safe, mind.refuge));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mind_shows_the_real_queue_route_and_refuge),
        cmocka_unit_test(the_mind_shows_the_refuge_of_a_bot_that_flees_over_a_curse_or_a_peel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
