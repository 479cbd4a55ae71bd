/* Each scene of how-to-play must show what its caption says. */
#include "game/screens/shared/demo.h"

#include "support/test.h"

static const struct {
    const char *name;
    EventType shows;
    int times;
    int traps;
} CLAIMS[] = {
    {"drop", EVENT_CRATE_BROKEN, 3, 0},      {"collect", EVENT_ITEM_TAKEN, 3, 0},
    {"pop", EVENT_PLAYER_OUT, 1, 1},         {"rescue", EVENT_PLAYER_FREED, 1, 1},
    {"chain", EVENT_BALLOON_BURST, 3, 0},    {"half", EVENT_BALLOON_BURST, 1, 0},
    {"crate", EVENT_CRATE_BROKEN, 1, 0},     {"box", EVENT_BOX_PUSHED, 2, 0},
    {"bush", EVENT_BUSH_RUSTLED, 2, 0},      {"spikes", EVENT_BALLOON_BURST, 1, 0},
    {"conveyor", EVENT_BALLOON_BURST, 1, 0}, {"ice", EVENT_BALLOON_KICKED, 1, 0},
    {"pipe", EVENT_PIPE_PASSED, 2, 0},       {"sea", EVENT_CELL_FLOODED, 12, 0},
};

static void every_scene_plays_out_as_its_caption_says(void **state)
{
    static Demo demo;
    assert_int_equal(COUNT_OF(CLAIMS), DEMOS_A_PAGE + TERRAIN_DEMO_COUNT);
    for (int i = 0; i < COUNT_OF(CLAIMS); i++) {
        const DemoScript *script =
            i < DEMOS_A_PAGE ? &BASIC_DEMOS[i] : &TERRAIN_DEMOS[i - DEMOS_A_PAGE];
        assert_string_equal(script->name, CLAIMS[i].name);
        int counts[EVENT_TYPE_COUNT] = {0};
        demo_start(&demo, script);
        for (size_t tick = 0; tick < DEMO_BEAT_TICKS * strlen(script->moves[0]); tick++) {
            demo_tick(&demo);
            for (int k = 0; k < demo.presenter.frame->fresh->count; k++) {
                counts[demo.presenter.frame->fresh->list[k].type]++;
            }
        }
        if (counts[CLAIMS[i].shows] < CLAIMS[i].times ||
            counts[EVENT_PLAYER_TRAPPED] != CLAIMS[i].traps ||
            counts[EVENT_PLAYER_OUT] != (CLAIMS[i].shows == EVENT_PLAYER_OUT)) {
            fail_msg("the scene \"%s\" does not show what it should", script->name);
        }
        demo_tick(&demo);
        assert_int_equal(demo.tick, 1);
    }
    presenter_close(&demo.presenter);
}

/* The world as the scene ends, and how many of each event it had. */
static World play_out(const DemoScript *script, const char *name, int counts[EVENT_TYPE_COUNT])
{
    static Demo demo;
    assert_string_equal(script->name, name);
    memset(counts, 0, EVENT_TYPE_COUNT * sizeof *counts);
    demo_start(&demo, script);
    for (size_t tick = 0; tick < DEMO_BEAT_TICKS * strlen(script->moves[0]); tick++) {
        demo_tick(&demo);
        for (int k = 0; k < demo.presenter.frame->fresh->count; k++) {
            counts[demo.presenter.frame->fresh->list[k].type]++;
        }
    }
    World world = demo.presenter.frame->shown->world;
    presenter_close(&demo.presenter);
    return world;
}

static void the_scenes_of_paint_splash_cover_wash_and_return(void **state)
{
    int counts[EVENT_TYPE_COUNT];
    assert_true(play_out(&PAINT_DEMOS[0], "splash", counts).scores[0] >= 10);
    assert_int_equal(counts[EVENT_PLAYER_TRAPPED], 0);

    World world = play_out(&PAINT_DEMOS[1], "cover", counts);
    assert_int_equal(world.scores[0], 7);
    assert_int_equal(world.scores[1], 4);
    assert_int_equal(counts[EVENT_PLAYER_TRAPPED], 0);

    world = play_out(&PAINT_DEMOS[2], "mix", counts);
    assert_int_equal(world.paint[cell_at(4, 1)], 0);
    assert_true(world.scores[0] > 0 && world.scores[0] == world.scores[1]);
    assert_int_equal(counts[EVENT_PLAYER_TRAPPED], 0);

    play_out(&PAINT_DEMOS[3], "return", counts);
    assert_int_equal(counts[EVENT_PLAYER_TRAPPED], 1);
    assert_int_equal(counts[EVENT_PLAYER_BACK], 1);
}

static void the_scenes_of_treasure_steal_spill_find_and_win(void **state)
{
    int counts[EVENT_TYPE_COUNT];
    World world = play_out(&TREASURE_DEMOS[0], "steal", counts);
    assert_int_equal(world.scores[0], 4);
    assert_int_equal(world.scores[1], 2);

    play_out(&TREASURE_DEMOS[1], "spill", counts);
    assert_int_equal(counts[EVENT_PEARL_DROPPED], 1);
    assert_int_equal(counts[EVENT_PLAYER_TRAPPED], 1);

    assert_int_equal(play_out(&TREASURE_DEMOS[2], "loose", counts).scores[0], 3);
    assert_int_equal(counts[EVENT_PEARL_BANKED], 1);

    world = play_out(&TREASURE_DEMOS[3], "sweep", counts);
    assert_true(world.is_over && world.winner == 0);
}

static void the_scene_of_revenge_traps_a_rival_from_the_rim(void **state)
{
    int counts[EVENT_TYPE_COUNT];
    World world = play_out(&REVENGE_DEMO, "revenge", counts);
    assert_int_equal(counts[EVENT_BALLOON_LOBBED], 1);
    assert_int_equal(counts[EVENT_PLAYER_TRAPPED], 1);
    assert_int_equal(world.players[2].state, PLAYER_TRAPPED);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scene_plays_out_as_its_caption_says),
        cmocka_unit_test(the_scenes_of_paint_splash_cover_wash_and_return),
        cmocka_unit_test(the_scenes_of_treasure_steal_spill_find_and_win),
        cmocka_unit_test(the_scene_of_revenge_traps_a_rival_from_the_rim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
