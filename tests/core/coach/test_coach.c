#include "core/coach/coach.h"
#include "core/coach/guide.h"
#include "core/coach/way_tidy.h"
#include "core/sim/tide.h"
#include "support/recorder.h"
#include "support/scenario.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define LANE                                                                                       \
    "#####2\n"                                                                                     \
    "#.####\n"                                                                                     \
    "..1..#\n"                                                                                     \
    "######\n"                                                                                     \
    "######\n"
#define DEAD_END                                                                                   \
    "#####2\n"                                                                                     \
    "######\n"                                                                                     \
    "1.####\n"                                                                                     \
    "######\n"                                                                                     \
    "######\n"

enum { SEEN_SLOTS = 1 << 20 };

static Scenario scenario;
static Incident incident;
static Advice advice;
static Guide guide;

static void start(const char *rows)
{
    scenario_start(&scenario, rows, NULL);
    memset(&incident, 0, sizeof incident);
}

/* In the recording that is about to be made, counted from its first tick. */
static void hold(int seat, Direction dir, int from, int until)
{
    for (int tick = from; tick < until; tick++) {
        incident.inputs[tick][seat].move = (uint8_t)dir;
    }
}

/* Plays the scenario on with those inputs. False if seat 0 is never caught. */
static bool record(void)
{
    World world = incident.first = scenario.world;
    for (int tick = 0; tick < COACH_WINDOW_TICKS; tick++) {
        world_tick(&world, incident.inputs[tick], &scenario.events);
        if (world.players[0].state != PLAYER_FREE) {
            bool is_sea = world.players[0].state == PLAYER_OUT;
            incident.caught_at = world.tick;
            incident.clear_until =
                world.tick + (is_sea ? CLEAR_OF_SEA_TICKS : CLEAR_OF_WATER_TICKS);
            return true;
        }
    }
    return false;
}

static bool stays_free(World *world, Input input)
{
    Input inputs[MAX_SEATS];
    memcpy(inputs, incident_inputs(&incident, world->tick), sizeof inputs);
    inputs[incident.seat] = input;
    world_tick(world, inputs, &scenario.events);
    return world->players[incident.seat].state == PLAYER_FREE;
}

static World assert_works(const Way *way)
{
    World world;
    incident_world_at(&incident, way->from, &world);
    assert_int_equal(way->from + way->length, incident.clear_until);
    for (int i = 0; i < way->length && !world.is_over; i++) {
        assert_true(stays_free(&world, way->inputs[i]));
    }
    assert_true(world.tick >= incident.caught_at);
    return world;
}

static void advise(void)
{
    assert_true(coach_advise(&incident, COACH_WORK, &advice));
    if (advice.has_way) {
        assert_works(&advice.way);
        guide_make(&guide, &incident, &advice.way);
    }
}

static void assert_way_out(void)
{
    assert_true(record());
    advise();
    assert_true(advice.has_way);
}

static void assert_step(int index, StepKind kind, int detail)
{
    assert_true(index < guide.step_count);
    assert_int_equal(guide.steps[index].kind, kind);
    assert_int_equal(guide.steps[index].detail, detail);
}

/* Every direction at every tick, with nothing merged but worlds of one hash. */
static bool can_keep_clear(const World *world, uint64_t seen[]) /* NOLINT(misc-no-recursion) */
{
    if (world->tick == incident.clear_until) {
        return true;
    }
    uint64_t hash = world_hash(world);
    if (seen[hash % SEEN_SLOTS] == hash) {
        return false;
    }
    seen[hash % SEEN_SLOTS] = hash;
    for (int move = DIR_NONE; move < DIR_COUNT; move++) {
        World next = *world;
        if (stays_free(&next, (Input){.move = (uint8_t)move}) && can_keep_clear(&next, seen)) {
            return true;
        }
    }
    return false;
}

static void assert_no_later_chance(void)
{
    uint64_t *seen = calloc(SEEN_SLOTS, sizeof *seen);
    assert_non_null(seen);
    int first = advice.has_way ? advice.way.from + 1 : incident.first.tick;
    for (int tick = incident.caught_at - 1; tick >= first; tick--) {
        World world;
        incident_world_at(&incident, tick, &world);
        assert_false(can_keep_clear(&world, seen));
    }
    free(seen);
}

static void someone_who_stood_still_is_sent_round_the_corner_at_the_last_tick(void **state)
{
    start(LANE);
    scenario_balloon(&scenario, 4, 2, 1, 4, 70);

    assert_way_out();

    assert_true(advice.is_proven);
    assert_no_later_chance();
    assert_int_equal(guide.step_count, 2);
    assert_step(0, STEP_GO, DIR_LEFT);
    assert_step(1, STEP_GO, DIR_UP);
    World end = assert_works(&advice.way);
    assert_int_equal(player_cell(&end.players[0]), cell_at(1, 1));
    assert_int_equal(guide.points[guide.point_count - 1].y, end.players[0].y);
}

static void someone_who_walked_into_water_is_told_to_stop_a_tick_before(void **state)
{
    start(LANE);
    scenario_balloon(&scenario, 4, 2, 1, 1, 5);
    hold(0, DIR_RIGHT, 0, 60);

    assert_way_out();

    assert_int_equal(advice.way.from, incident.caught_at - 1);
    assert_int_equal(guide.step_count, 0);
    assert_true(guide.was_walking);
    assert_int_equal(guide.fatal_drop, NO_CELL);
}

static void not_dropping_the_fatal_balloon_is_a_way_out(void **state)
{
    start(DEAD_END);
    incident.inputs[20][0].drop = true;

    assert_way_out();

    assert_int_equal(advice.way.from, 20);
    assert_int_equal(way_leg_count(&advice.way), 0);
    assert_int_equal(guide.fatal_drop, cell_at(0, 2));
}

static void a_door_that_a_rival_shuts_is_the_last_chance(void **state)
{
    start("#####\n"
          "###.#\n"
          "1.2..\n"
          "#####\n"
          "#####\n");
    scenario.world.players[1].stats[STAT_RANGE] = 2;
    incident.inputs[60][1].drop = true;
    hold(1, DIR_RIGHT, 60, 80);
    hold(1, DIR_UP, 80, 100);

    assert_way_out();

    assert_in_range(advice.way.from, 20, 59);
    assert_step(0, STEP_GO, DIR_RIGHT);
    assert_no_later_chance();
}

static void a_dodge_into_the_next_burst_is_no_way_out(void **state)
{
    start("##.##2\n"
          "#..###\n"
          "..1..#\n"
          "######\n"
          "######\n");
    scenario_balloon(&scenario, 4, 2, 1, 4, 60);
    assert_way_out();
    assert_int_equal(guide.step_count, 1);
    int easy_chance = advice.way.from;

    scenario_balloon(&scenario, 2, 0, 1, 1, 70);
    assert_way_out();

    World end = assert_works(&advice.way);
    assert_int_equal(advice.way.from, easy_chance);
    assert_int_equal(cell_y(player_cell(&end.players[0])), 1);
    assert_step(1, STEP_GO, DIR_LEFT);
}

static void with_no_way_out_it_says_so(void **state)
{
    start(DEAD_END);
    scenario_balloon(&scenario, 1, 2, 1, 2, 50);
    assert_true(record());

    advise();

    assert_false(advice.has_way);
    assert_true(advice.is_proven);
    assert_no_later_chance();
}

static void a_shield_is_raised_at_the_last_tick(void **state)
{
    start(DEAD_END);
    scenario_balloon(&scenario, 1, 2, 1, 2, 50);
    scenario_give(&scenario, 0, ITEM_SHIELD);

    assert_way_out();

    assert_int_equal(advice.way.from, incident.caught_at - 1);
    assert_int_equal(guide.step_count, 1);
    assert_step(0, STEP_USE, ITEM_SHIELD);
}

static void a_balloon_in_the_door_is_kicked_away(void **state)
{
    start("#####2\n"
          "######\n"
          "1.....\n"
          "######\n"
          "######\n");
    scenario_balloon(&scenario, 1, 2, 1, 1, 90);
    scenario_give(&scenario, 0, ITEM_KICK);

    assert_way_out();

    assert_step(0, STEP_KICK, DIR_RIGHT);
    assert_no_later_chance();
}

static void a_balloon_underfoot_is_thrown_away(void **state)
{
    start("######2\n"
          "#######\n"
          "1#.....\n"
          "#######\n"
          "#######\n");
    scenario_balloon(&scenario, 0, 2, 0, 1, 40);
    scenario_give(&scenario, 0, ITEM_GLOVE);

    assert_way_out();

    assert_int_equal(advice.way.from,
                     incident.caught_at - 2); /* a tick to turn, and one to throw */
    assert_true(advice.way.inputs[1].drop);
    assert_step(1, STEP_THROW, DIR_RIGHT);
}

static void a_box_is_pushed_out_of_the_way(void **state)
{
    start("#.###2\n"
          "#.####\n"
          "#o####\n"
          "#1..##\n"
          "######\n");
    scenario_balloon(&scenario, 3, 3, 1, 3, 120);

    assert_way_out();

    assert_step(0, STEP_PUSH, DIR_UP);
}

static void under_a_curse_the_steps_say_where_to_go_and_the_inputs_what_to_press(void **state)
{
    start(LANE);
    scenario_balloon(&scenario, 4, 2, 1, 4, 70);
    scenario.world.dry_at[cell_at(1, 1)] = 65;
    scenario.world.players[0].curse = CURSE_REVERSED;
    scenario.world.players[0].curse_until = 400;

    assert_way_out();

    assert_true(guide.is_reversed && guide.crosses_water);
    assert_step(0, STEP_GO, DIR_LEFT);
    assert_int_equal(advice.way.inputs[0].move, DIR_RIGHT);
}

static void the_way_from_the_sea_leads_inland_and_not_along_the_shore(void **state)
{
    start(".......\n"
          "1......\n"
          ".......\n"
          "...2...\n"
          ".......\n"
          ".......\n"
          ".......\n");
    int index = 0;
    while (tide_cell(&scenario.world, index) != cell_at(0, 1)) {
        index++;
    }
    scenario_run(&scenario, tide_flood_tick(&scenario.world, index) - 100);

    assert_way_out();

    assert_int_equal(incident.clear_until - incident.caught_at, CLEAR_OF_SEA_TICKS);
    assert_true(incident.caught_at - advice.way.from < 30);
    assert_no_later_chance();
}

static void the_last_chance_is_that_of_an_exhaustive_search(void **state)
{
    int compared = 0;
    for (uint64_t seed = 0; compared < 25; seed++) {
        Rng rng = rng_seeded(seed, RNG_STREAM_WORLD);
        start(".....#2\n"
              ".#.#.##\n"
              "..1>.##\n"
              ".#.x.##\n"
              "...#.##\n");
        for (int i = 0; i < 4; i++) {
            int x = rng_below(&rng, 5);
            int y = rng_below(&rng, 5);
            if (world_is_open(&scenario.world, cell_at(x, y))) {
                scenario_balloon(&scenario, x, y, 1, 1 + rng_below(&rng, 4),
                                 20 + rng_below(&rng, 40));
            }
        }
        for (int tick = 0; tick < 80; tick += 10) {
            hold(0, (Direction)rng_below(&rng, DIR_COUNT), tick, tick + 10);
        }
        if (record()) {
            advise();
            assert_no_later_chance();
            compared++;
        }
    }
}

static void with_little_work_the_answer_still_holds_but_is_not_called_proven(void **state)
{
    start("#####2\n"
          "1..###\n"
          "...###\n"
          "######\n"
          "######\n");
    scenario.world.players[0].stats[STAT_RANGE] = 3;
    for (int x = 0; x < 3; x++) {
        scenario_balloon(&scenario, x, 2, 1, 1, 200);
    }
    assert_true(record());

    assert_true(coach_advise(&incident, COACH_WORK / 100, &advice));

    assert_false(advice.has_way);
    assert_false(advice.is_proven);
}

static void a_head_start_gives_the_same_way_sooner(void **state)
{
    start(LANE);
    scenario_balloon(&scenario, 4, 2, 1, 4, 70);
    assert_way_out();
    Way sooner;

    assert_true(coach_start_sooner(&incident, &advice.way, 20, &sooner));
    assert_int_equal(sooner.from, advice.way.from - 20);
    assert_int_equal(sooner.inputs[0].move, DIR_LEFT);
    assert_works(&sooner);

    assert_true(coach_start_sooner(&incident, &advice.way, 1000, &sooner));
    assert_int_equal(sooner.from, incident.first.tick);
    assert_works(&sooner);
}

static void every_catch_of_a_replay_gets_a_way_that_works_and_always_the_same(void **state)
{
    Recorder *recorder = recorder_start("random,random,easy", 30);
    ReplayPlayer player;
    Error error;
    recorder_start_round(recorder, 3);
    recorder_run(recorder, WHOLE_ROUND);
    assert_int_equal(replay_player_open(&player, &recorder->replay, &error), REPLAY_OK);
    int ways = 0;
    for (int i = 0; i < player.mark_count; i++) {
        Catch caught;
        if (!catch_of_mark(&player, i, &caught)) {
            assert_int_not_equal(player.marks[i].event.type, EVENT_PLAYER_TRAPPED);
            continue;
        }
        incident_cut(&incident, &player, &caught);
        assert_int_equal(incident.first.players[caught.seat].state, PLAYER_FREE);
        advise();
        Advice first = advice;
        advise();
        assert_memory_equal(&first.way, &advice.way, sizeof first.way);
        ways += advice.has_way;
    }
    assert_true(ways >= 3);
    assert_int_equal(player.match.world.tick, 0);
    replay_player_close(&player);
    recorder_free(recorder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(someone_who_stood_still_is_sent_round_the_corner_at_the_last_tick),
        cmocka_unit_test(someone_who_walked_into_water_is_told_to_stop_a_tick_before),
        cmocka_unit_test(not_dropping_the_fatal_balloon_is_a_way_out),
        cmocka_unit_test(a_door_that_a_rival_shuts_is_the_last_chance),
        cmocka_unit_test(a_dodge_into_the_next_burst_is_no_way_out),
        cmocka_unit_test(with_no_way_out_it_says_so),
        cmocka_unit_test(a_shield_is_raised_at_the_last_tick),
        cmocka_unit_test(a_balloon_in_the_door_is_kicked_away),
        cmocka_unit_test(a_balloon_underfoot_is_thrown_away),
        cmocka_unit_test(a_box_is_pushed_out_of_the_way),
        cmocka_unit_test(under_a_curse_the_steps_say_where_to_go_and_the_inputs_what_to_press),
        cmocka_unit_test(the_way_from_the_sea_leads_inland_and_not_along_the_shore),
        cmocka_unit_test(the_last_chance_is_that_of_an_exhaustive_search),
        cmocka_unit_test(with_little_work_the_answer_still_holds_but_is_not_called_proven),
        cmocka_unit_test(a_head_start_gives_the_same_way_sooner),
        cmocka_unit_test(every_catch_of_a_replay_gets_a_way_that_works_and_always_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
