#include <stdlib.h>

#include "game/draw/scene/scene_frame.h"
#include "game/support/memory_canvas.h"
#include "support/scenario.h"
#include "support/test.h"

#define AREA ((Rect){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT})

static const char *const YARD = "1......\n"
                                ".......\n"
                                "..%%%..\n"
                                ".......\n"
                                "......2\n";

typedef struct {
    Scenario scenario;
    Map map;
    Scene *scene;
    MemoryCanvas canvas;
} Studio;

static Studio *studio_open(void)
{
    Studio *studio = calloc(1, sizeof *studio);
    scenario_start(&studio->scenario, YARD, NULL);
    studio->map = scenario_map(YARD);
    studio->scene = scene_create();
    studio->canvas = canvas_open(640, 360);
    scene_reset(studio->scene, &studio->map, &studio->scenario.world);
    return studio;
}

static void studio_close(Studio *studio)
{
    scene_destroy(studio->scene);
    canvas_close(&studio->canvas);
    free(studio);
}

static void run(Studio *studio, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        scenario_run(&studio->scenario, 1);
        scene_tick(studio->scene, &studio->scenario.world, &studio->scenario.events);
    }
}

static uint64_t picture(Studio *studio, SceneLook look)
{
    canvas_wipe(&studio->canvas);
    scene_draw(studio->canvas.gfx, studio->scene, AREA, look);
    assert_int_equal(gfx_stats(studio->canvas.gfx).missing_assets, 0);
    return canvas_hash(&studio->canvas);
}

static uint64_t picture_after_seek(Studio *studio, SceneLook look)
{
    scene_reset(studio->scene, &studio->map, &studio->scenario.world);
    return picture(studio, look);
}

static bool looks_wet(Studio *studio, int x, int y)
{
    Board board = scene_draw(studio->canvas.gfx, studio->scene, AREA, (SceneLook){.fraction = 1});
    Vec2 middle = rect_centre(board_cell_rect(&board, cell_at(x, y)));
    SDL_Point at = gfx_canvas_to_window(studio->canvas.gfx, middle);
    return (canvas_pixel(&studio->canvas, at.x, at.y) >> 8 & 0xff) >= 0xd0;
}

static void a_walking_player_is_drawn_between_the_last_two_ticks(void **state)
{
    Studio *studio = studio_open();
    studio->scenario.inputs[0].move = DIR_RIGHT;
    run(studio, 1);
    float step = (float)(studio->scenario.world.players[0].x - HALF_CELL) / CELL_UNITS;
    assert_true(step > 0);
    assert_float_equal(scene_player_place(studio->scene, 0, 0).x, 0.5f, 1e-5);
    assert_float_equal(scene_player_place(studio->scene, 0, 0.25f).x, 0.5f + step / 4, 1e-5);
    assert_float_equal(scene_player_place(studio->scene, 0, 1).x, 0.5f + step, 1e-5);
    studio_close(studio);
}

static Direction facing_after_step(Studio *studio, Direction move)
{
    studio->scenario.inputs[0].move = move;
    run(studio, 1);
    return studio->scene->facing[0];
}

static void a_turn_shows_at_once_but_dithering_does_not_flicker(void **state)
{
    Studio *studio = studio_open();
    assert_int_equal(facing_after_step(studio, DIR_RIGHT), DIR_RIGHT);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(facing_after_step(studio, DIR_LEFT), DIR_RIGHT);
        assert_int_equal(facing_after_step(studio, DIR_RIGHT), DIR_RIGHT);
    }
    facing_after_step(studio, DIR_LEFT);
    assert_int_equal(facing_after_step(studio, DIR_NONE), DIR_LEFT);
    studio_close(studio);
}

static void a_player_who_jumps_across_the_board_is_not_drawn_on_the_way(void **state)
{
    Studio *studio = studio_open();
    player_place(&studio->scenario.world.players[0], cell_at(5, 0));
    run(studio, 1);
    assert_float_equal(scene_player_place(studio->scene, 0, 0.5f).x, 5.5f, 1e-5);
    studio_close(studio);
}

static void a_sliding_balloon_glides_on_when_another_bursts_and_frees_its_index(void **state)
{
    Studio *studio = studio_open();
    World *world = &studio->scenario.world;
    scenario_balloon(&studio->scenario, 6, 0, 1, 1, 2);
    assert_true(
        balloon_kick(world, scenario_balloon(&studio->scenario, 0, 3, 0, 1, 100), 0, DIR_RIGHT));
    run(studio, 2);
    assert_int_equal(world->balloon_count, 1);
    Vec2 from = scene_balloon_place(studio->scene, &world->balloons[0], 0);
    Vec2 to = scene_balloon_place(studio->scene, &world->balloons[0], 1);
    assert_float_equal(to.x - from.x, (float)world->rules.tuning.kick_speed / CELL_UNITS, 1e-5);
    assert_float_equal(from.y, 3.5f, 1e-5);
    studio_close(studio);
}

static void water_shows_while_it_harms_and_soon_drains(void **state)
{
    Studio *studio = studio_open();
    scenario_balloon(&studio->scenario, 0, 3, 0, 1, 500);
    scenario_balloon(&studio->scenario, 6, 1, 0, 6, 1);
    run(studio, 4);
    for (; world_is_wet(&studio->scenario.world, cell_at(2, 1)); run(studio, 1)) {
        assert_true(looks_wet(studio, 2, 1));
    }
    run(studio, 60);
    assert_false(looks_wet(studio, 2, 1));
    studio_close(studio);
}

static void water_drains_although_the_world_stops_at_the_rounds_end(void **state)
{
    Studio *studio = studio_open();
    studio->scenario.world.rules.bubbles = false;
    scenario_balloon(&studio->scenario, 1, 0, 1, 5, 1);
    run(studio, 6);
    assert_true(studio->scenario.world.is_over);
    assert_true(looks_wet(studio, 5, 0));
    run(studio, 90);
    assert_false(looks_wet(studio, 5, 0));
    studio_close(studio);
}

static void a_bush_gives_away_neither_a_player_nor_a_balloon(void **state)
{
    Studio *studio = studio_open();
    Player *hider = &studio->scenario.world.players[1];
    player_place(hider, cell_at(2, 2));
    uint64_t first = picture_after_seek(studio, (SceneLook){0});
    player_place(hider, cell_at(4, 2));
    scenario_balloon(&studio->scenario, 3, 2, 1, 1, 10);
    assert_int_equal(picture_after_seek(studio, (SceneLook){0}), first);
    assert_int_not_equal(picture(studio, (SceneLook){.view = view_on_screen(seat_bit(1))}), first);
    assert_int_not_equal(picture(studio, (SceneLook){.view = view_of_everything()}), first);
    studio_close(studio);
}

static void a_player_does_not_hide_the_balloon_under_them(void **state)
{
    Studio *studio = studio_open();
    scenario_balloon(&studio->scenario, 0, 0, 0, 1, 120);
    run(studio, 12);
    Board board = scene_draw(studio->canvas.gfx, studio->scene, AREA, (SceneLook){.fraction = 1});
    SDL_Point low =
        gfx_canvas_to_window(studio->canvas.gfx, board_point(&board, (Vec2){0.5f, 0.83f}));
    Color color = canvas_pixel(&studio->canvas, low.x, low.y);
    assert_in_range(color >> 8 & 0xff, 0xd0, 0xff);
    assert_in_range(color >> 24, 0, 0x90);
    studio_close(studio);
}

static void a_seek_leaves_no_effect_behind(void **state)
{
    Studio *studio = studio_open();
    World start = studio->scenario.world;
    uint64_t fresh = picture(studio, (SceneLook){.shake = true});
    scenario_balloon(&studio->scenario, 3, 1, 0, 2, 1);
    run(studio, 5);
    assert_int_not_equal(picture(studio, (SceneLook){.shake = true}), fresh);
    studio->scenario.world = start;
    assert_int_equal(picture_after_seek(studio, (SceneLook){.shake = true}), fresh);
    studio_close(studio);
}

static void the_board_shakes_only_if_asked_to(void **state)
{
    Studio *studio = studio_open();
    picture(studio, (SceneLook){0});
    SDL_Rect still = canvas_painted(&studio->canvas);
    scenario_balloon(&studio->scenario, 3, 1, 0, 1, 1);
    run(studio, 1);
    uint64_t calm = picture(studio, (SceneLook){0});
    SDL_Rect after = canvas_painted(&studio->canvas);
    assert_memory_equal(&after, &still, sizeof still);
    assert_int_not_equal(picture(studio, (SceneLook){.shake = true}), calm);
    studio_close(studio);
}

static void every_event_has_an_effect_that_shows_and_then_ends(void **state)
{
    Studio *studio = studio_open();
    Gfx *gfx = studio->canvas.gfx;
    Board board = board_fit(gfx, &studio->map, AREA);
    Effects *effects = &studio->scene->effects;
    for (int type = 0; type < EVENT_TYPE_COUNT; type++) {
        Event event = {.type = (uint8_t)type,
                       .cell = (uint8_t)cell_at(3, 3),
                       .source = (uint8_t)cell_at(0, 3),
                       .detail = 2};
        effects_clear(effects);
        effects_show_event(effects, &studio->scenario.world, &event, 1000);
        canvas_wipe(&studio->canvas);
        particles_draw(gfx, effects, &board, &studio->map, 1004, PARTICLES_ON_GROUND);
        particles_draw(gfx, effects, &board, &studio->map, 1004, PARTICLES_IN_AIR);
        if (canvas_painted(&studio->canvas).w == 0) {
            fail_msg("event %d shows nothing", type);
        }
        canvas_wipe(&studio->canvas);
        particles_draw(gfx, effects, &board, &studio->map, 1120, PARTICLES_ON_GROUND);
        particles_draw(gfx, effects, &board, &studio->map, 1120, PARTICLES_IN_AIR);
        assert_int_equal(canvas_painted(&studio->canvas).w, 0);
    }
    assert_int_equal(gfx_stats(gfx).missing_assets, 0);
    studio_close(studio);
}

static void a_small_board_is_enlarged_and_centred_and_the_mouse_finds_its_cells(void **state)
{
    Studio *studio = studio_open();
    Board board = board_fit(studio->canvas.gfx, &studio->map, (Rect){255, 48, 770, 670});
    assert_true(board.cell > 70);
    assert_float_equal(rect_centre(board.rect).x, 640, 1.1);
    assert_float_equal(rect_centre(board.rect).y, 383, 1.1);
    FOR_EACH_BOARD_CELL (cell, &board) {
        assert_int_equal(board_cell_at(&board, rect_centre(board_cell_rect(&board, cell))), cell);
    }
    assert_int_equal(board_cell_at(&board, (Vec2){board.rect.x - 1, 383}), NO_CELL);
    studio_close(studio);
}

static void a_corrected_player_glides_to_their_true_place_in_a_tenth_of_a_second(void **state)
{
    Studio *studio = studio_open();
    World *world = &studio->scenario.world;
    float drawn = scene_player_place(studio->scene, 0, 1).x;
    world->players[0].x += 360;
    scene_revise(studio->scene, world);
    for (int tick = 0; tick < 6; tick++) {
        scene_tick(studio->scene, world, &(Events){0});
        assert_float_equal(scene_player_place(studio->scene, 0, 0).x, drawn, 0.001f);
        drawn += 0.2f;
        assert_float_equal(scene_player_place(studio->scene, 0, 1).x, drawn, 0.001f);
    }
    scene_tick(studio->scene, world, &(Events){0});
    assert_float_equal(scene_player_place(studio->scene, 0, 0.5f).x, 1.7f, 0.001f);
    studio_close(studio);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_corrected_player_glides_to_their_true_place_in_a_tenth_of_a_second),
        cmocka_unit_test(a_walking_player_is_drawn_between_the_last_two_ticks),
        cmocka_unit_test(a_turn_shows_at_once_but_dithering_does_not_flicker),
        cmocka_unit_test(a_player_who_jumps_across_the_board_is_not_drawn_on_the_way),
        cmocka_unit_test(a_sliding_balloon_glides_on_when_another_bursts_and_frees_its_index),
        cmocka_unit_test(water_shows_while_it_harms_and_soon_drains),
        cmocka_unit_test(water_drains_although_the_world_stops_at_the_rounds_end),
        cmocka_unit_test(a_bush_gives_away_neither_a_player_nor_a_balloon),
        cmocka_unit_test(a_player_does_not_hide_the_balloon_under_them),
        cmocka_unit_test(a_seek_leaves_no_effect_behind),
        cmocka_unit_test(the_board_shakes_only_if_asked_to),
        cmocka_unit_test(every_event_has_an_effect_that_shows_and_then_ends),
        cmocka_unit_test(a_small_board_is_enlarged_and_centred_and_the_mouse_finds_its_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
