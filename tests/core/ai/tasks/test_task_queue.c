#include "core/ai/tasks/task_queue.h"
#include "support/bot_round.h"
#include "support/test.h"

static Scenario scenario;
static BotRound bots;

static Task *task_of(int seat, TaskKind kind, int target)
{
    return task_queue_find(&bots.arbiter.bots.agents[seat].queue, kind, target);
}

static int task_count(int seat)
{
    return bots.arbiter.bots.agents[seat].queue.count;
}

static void scenario_four_cells(void)
{
    scenario_start(&scenario, "1#2#3#4", "0011");
}

static void an_agent_starts_with_escape_and_an_attack_for_each_enemy(void **state)
{
    scenario_four_cells();
    bot_round_start(&bots, &scenario, "normal normal normal normal");
    assert_int_equal(task_count(0), 3);
    assert_non_null(task_of(0, TASK_ESCAPE, 0));
    assert_non_null(task_of(0, TASK_ATTACK, 2));
    assert_non_null(task_of(0, TASK_ATTACK, 3));
}

static void
a_trap_makes_rescue_and_pop_tasks_and_going_out_ends_the_attacks_on_that_player(void **state)
{
    scenario_four_cells();
    scenario_balloon(&scenario, 4, 0, 0, 1, 1);
    bot_round_start(&bots, &scenario, "normal normal normal normal");
    bot_round_run(&bots, 30);
    assert_non_null(task_of(0, TASK_POP, 2));
    assert_non_null(task_of(3, TASK_RESCUE, 2));
    assert_int_equal(task_count(2), 3);

    bot_round_run_until(&bots, EVENT_PLAYER_OUT, 400);
    bot_round_run(&bots, 30);
    for (int seat = 0; seat < 2; seat++) {
        assert_int_equal(task_count(seat), 2);
        assert_non_null(task_of(seat, TASK_ATTACK, 3));
    }
    assert_int_equal(task_count(3), 3);
    assert_null(task_of(3, TASK_RESCUE, 2));
}

static void a_player_who_comes_back_is_attacked_again(void **state)
{
    scenario_four_cells();
    scenario.world.rules.mode = MODE_SCORE;
    scenario_balloon(&scenario, 4, 0, 0, 1, 1);
    bot_round_start(&bots, &scenario, "normal idle idle idle");
    bot_round_run_until(&bots, EVENT_PLAYER_BACK, 600);
    assert_null(task_of(0, TASK_ATTACK, 2));
    bot_round_run(&bots, 16);
    assert_non_null(task_of(0, TASK_ATTACK, 2));
}

static void a_fetch_task_lasts_from_when_the_item_appears_until_it_is_destroyed(void **state)
{
    scenario_start(&scenario, "1#.x.#2", NULL);
    scenario.world.contents[cell_at(3, 0)] = ITEM_SPEED;
    scenario_balloon(&scenario, 2, 0, 1, 1, 1);
    scenario_balloon(&scenario, 4, 0, 1, 1, 100);
    bot_round_start(&bots, &scenario, "normal idle");
    bot_round_run_until(&bots, EVENT_ITEM_APPEARED, 50);
    bot_round_run(&bots, 15);
    assert_null(task_of(0, TASK_FETCH, cell_at(3, 0)));
    bot_round_run(&bots, 1);
    assert_int_equal(task_of(0, TASK_FETCH, cell_at(3, 0))->item, ITEM_SPEED);
    bot_round_run(&bots, 100);
    assert_null(task_of(0, TASK_FETCH, cell_at(3, 0)));
}

static void an_item_taken_before_word_of_it_arrives_leaves_no_task(void **state)
{
    scenario_start(&scenario, "1#2", NULL);
    bot_round_start(&bots, &scenario, "normal idle");
    Agent *agent = &bots.arbiter.bots.agents[0];
    uint8_t cell = (uint8_t)cell_at(0, 0);
    agent_post(agent, (Message){MESSAGE_ITEM_APPEARED, NO_SEAT, cell, ITEM_RANGE}, 0);
    agent_post(agent, (Message){MESSAGE_ITEM_GONE, 0, cell, ITEM_NONE}, 0);
    bot_round_run(&bots, 30);
    assert_null(task_of(0, TASK_FETCH, cell));
}

static void a_full_mailbox_loses_no_message(void **state)
{
    scenario_start(&scenario, "1#2", NULL);
    bot_round_start(&bots, &scenario, "normal idle");
    Agent *agent = &bots.arbiter.bots.agents[0];
    agent_post(agent, (Message){MESSAGE_PLAYER_TRAPPED, 1, NO_CELL, ITEM_NONE}, 0);
    for (int i = 0; i < MAILBOX_SIZE; i++) {
        agent_post(agent, (Message){MESSAGE_ITEM_GONE, NO_SEAT, 40, ITEM_NONE}, 0);
    }
    assert_non_null(task_of(0, TASK_POP, 1));
}

static void a_new_agent_is_briefed_from_any_snapshot(void **state)
{
    scenario_start(&scenario, "1#2#3#4#.", "0011");
    scenario.world.items[cell_at(8, 0)] = ITEM_RANGE;
    scenario.world.players[3].state = PLAYER_OUT;
    scenario_soak(&scenario, 1, 2);
    bot_round_start(&bots, &scenario, "normal idle idle idle");
    assert_int_equal(task_count(0), 4);
    assert_non_null(task_of(0, TASK_RESCUE, 1));
    assert_non_null(task_of(0, TASK_ATTACK, 2));
    assert_non_null(task_of(0, TASK_FETCH, cell_at(8, 0)));
}

static void priorities_fall_with_distance_and_a_task_with_no_route_ranks_last(void **state)
{
    scenario_start(&scenario, "1...2......#.", NULL);
    scenario.world.items[cell_at(10, 0)] = ITEM_SPEED;
    scenario.world.items[cell_at(12, 0)] = ITEM_SPEED;
    bot_round_start(&bots, &scenario, "normal idle");
    bot_round_run(&bots, 1);
    const Task *tasks = bot_round_task(&bots, 0);
    assert_int_equal(tasks[0].kind, TASK_ATTACK);
    assert_int_equal(tasks[0].priority, 95 - 4);
    assert_int_equal(tasks[1].priority, 100 - 10);
    assert_int_equal(tasks[2].kind, TASK_ESCAPE);
    assert_int_equal(tasks[2].priority, 0);
    assert_int_equal(tasks[3].target, cell_at(12, 0));
    bot_round_run(&bots, 1);
    assert_int_equal(tasks[0].priority, 95 - 4 + PRIORITY_COMMITMENT);
}

static void escape_outranks_everything_in_a_coming_blast(void **state)
{
    scenario_start(&scenario,
                   ".1.23\n"
                   "#.###\n",
                   "001");
    scenario_soak(&scenario, 1, 2);
    scenario_balloon(&scenario, 0, 0, 0, 1, 100);
    bot_round_start(&bots, &scenario, "normal idle idle");
    bot_round_run(&bots, 1);
    assert_int_equal(bot_round_task(&bots, 0)[0].kind, TASK_ESCAPE);
    assert_int_equal(bot_round_task(&bots, 0)[1].kind, TASK_RESCUE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_agent_starts_with_escape_and_an_attack_for_each_enemy),
        cmocka_unit_test(
            a_trap_makes_rescue_and_pop_tasks_and_going_out_ends_the_attacks_on_that_player),
        cmocka_unit_test(a_player_who_comes_back_is_attacked_again),
        cmocka_unit_test(a_fetch_task_lasts_from_when_the_item_appears_until_it_is_destroyed),
        cmocka_unit_test(an_item_taken_before_word_of_it_arrives_leaves_no_task),
        cmocka_unit_test(a_full_mailbox_loses_no_message),
        cmocka_unit_test(a_new_agent_is_briefed_from_any_snapshot),
        cmocka_unit_test(priorities_fall_with_distance_and_a_task_with_no_route_ranks_last),
        cmocka_unit_test(escape_outranks_everything_in_a_coming_blast),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
