#include <SDL_image.h>

#include "game/support/memory_canvas.h"
#include "support/test.h"

#define BLACK 0x000000ffu
#define CANVAS ((Rect){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT})

static void assert_painted(const MemoryCanvas *canvas, int x, int y, int w, int h)
{
    SDL_Rect painted = canvas_painted(canvas);
    assert_int_equal(painted.x, x);
    assert_int_equal(painted.y, y);
    assert_int_equal(painted.w, w);
    assert_int_equal(painted.h, h);
}

static void a_tall_window_centres_the_canvas_and_keeps_its_aspect(void **state)
{
    MemoryCanvas canvas = canvas_open(640, 480);
    gfx_rect(canvas.gfx, CANVAS, COLOR_WHITE);
    assert_painted(&canvas, 0, 60, 640, 360);
    canvas_close(&canvas);
}

static void the_backdrop_fills_the_margins(void **state)
{
    MemoryCanvas canvas = canvas_open(900, 360);
    gfx_backdrop(canvas.gfx, 0);
    assert_painted(&canvas, 0, 0, 900, 360);
    canvas_close(&canvas);
}

static void the_mouse_maps_to_the_canvas_and_back(void **state)
{
    MemoryCanvas canvas = canvas_open(640, 480);
    Vec2 point = gfx_window_to_canvas(canvas.gfx, 100, 160);
    assert_float_equal(point.x, 200, 0.01);
    assert_float_equal(point.y, 200, 0.01);
    SDL_Point back = gfx_canvas_to_window(canvas.gfx, point);
    assert_int_equal(back.x, 100);
    assert_int_equal(back.y, 160);
    canvas_close(&canvas);
}

static void a_resized_window_gets_sprites_of_its_new_size(void **state)
{
    Error error = {0};
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    SDL_Window *window = SDL_CreateWindow("", 0, 0, 640, 360, 0);
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    Gfx *gfx = gfx_create(renderer, SOAK_SOURCE_DIR "/assets", &error);
    gfx_sprite(gfx, "ui/star", (Rect){0, 0, 100, 100});

    SDL_SetWindowSize(window, 1920, 1080);
    SDL_PumpEvents();
    gfx_begin_frame(gfx);
    gfx_sprite(gfx, "ui/star", (Rect){0, 0, 100, 100});

    assert_float_equal(gfx_scale(gfx), 1.5, 0.001);
    assert_int_equal(gfx_stats(gfx).rasterised, 2);
    gfx_destroy(gfx);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
}

static void a_rounded_rectangle_is_even_inside_and_smooth_at_its_corners(void **state)
{
    MemoryCanvas canvas = canvas_open(1280, 720);
    gfx_round_rect(canvas.gfx, (Rect){10, 10, 100, 60}, 20, 0xffffff80u);
    assert_painted(&canvas, 10, 10, 100, 60);
    assert_int_equal(canvas_pixel(&canvas, 10, 10), BLACK);
    for (int x = 20; x < 100; x++) {
        for (int y = 20; y < 60; y++) {
            assert_in_range(canvas_pixel(&canvas, x, y) >> 24, 126, 129);
        }
    }
    assert_in_range(canvas_pixel(&canvas, 15, 16) >> 24, 1, 120);
    canvas_close(&canvas);
}

static void every_team_has_a_colour_and_a_shape_of_its_own(void **state)
{
    MemoryCanvas canvas = canvas_open(320, 180);
    uint64_t shapes[8];
    for (int team = 0; team < 8; team++) {
        canvas_wipe(&canvas);
        gfx_symbol(canvas.gfx, team_symbol(team), (Vec2){200, 200}, 80, COLOR_WHITE, COLOR_NONE);
        shapes[team] = canvas_hash(&canvas);
        for (int other = 0; other < team; other++) {
            assert_int_not_equal(shapes[team], shapes[other]);
            assert_int_not_equal(team_color(team), team_color(other));
        }
    }
    canvas_close(&canvas);
}

static void nested_clips_intersect_and_may_leave_nothing(void **state)
{
    MemoryCanvas canvas = canvas_open(1280, 720);
    gfx_push_clip(canvas.gfx, (Rect){10, 10, 100, 100});
    gfx_push_clip(canvas.gfx, (Rect){500, 500, 10, 10});
    gfx_rect(canvas.gfx, CANVAS, COLOR_WHITE);
    gfx_pop_clip(canvas.gfx);
    gfx_push_clip(canvas.gfx, (Rect){60, 0, 100, 50});
    gfx_rect(canvas.gfx, CANVAS, COLOR_WHITE);
    assert_painted(&canvas, 60, 10, 50, 40);
    canvas_close(&canvas);
}

static void a_moving_sprite_is_rasterised_once(void **state)
{
    MemoryCanvas canvas = canvas_open(1000, 700);
    for (int i = 0; i < 50; i++) {
        SpriteStyle style = {.stretch = {(float)i / 100, 0}, .angle = (float)i, .fade = 0.1f};
        gfx_sprite_styled(canvas.gfx, "fx/balloon", (Rect){(float)i * 1.37f, 9, 50, 65}, style);
    }
    assert_int_equal(gfx_stats(canvas.gfx).rasterised, 1);
    canvas_close(&canvas);
}

static void two_quarter_turns_of_an_arrow_match_its_mirror_image(void **state)
{
    MemoryCanvas canvas = canvas_open(1280, 720);
    Rect box = {0, 0, 100, 100};
    gfx_sprite_styled(canvas.gfx, "terrain/conveyor-arrow", box, (SpriteStyle){.flip = true});
    SDL_Rect flipped = canvas_painted(&canvas);
    canvas_wipe(&canvas);
    gfx_sprite_styled(canvas.gfx, "terrain/conveyor-arrow", box, (SpriteStyle){.quarter_turns = 1});
    assert_int_equal(canvas_painted(&canvas).w, flipped.h);
    canvas_wipe(&canvas);
    gfx_sprite_styled(canvas.gfx, "terrain/conveyor-arrow", box, (SpriteStyle){.quarter_turns = 2});
    assert_int_equal(canvas_painted(&canvas).x, flipped.x);
    canvas_close(&canvas);
}

static void a_missing_sprite_is_named_once_and_draws_nothing(void **state)
{
    MemoryCanvas canvas = canvas_open(640, 360);
    gfx_sprite(canvas.gfx, "ui/no-such", (Rect){0, 0, 100, 100});
    gfx_icon(canvas.gfx, "ui/no-such", (Rect){0, 0, 50, 50}, (SpriteStyle){0});
    GfxStats stats = gfx_stats(canvas.gfx);
    assert_int_equal(stats.missing_assets, 1);
    assert_contains(stats.last_missing, "sprites/ui/no-such.svg");
    assert_int_equal(canvas_painted(&canvas).w, 0);
    canvas_close(&canvas);
}

static void paint_red(Gfx *gfx, const void *context)
{
    gfx_rect(gfx, *(const Rect *)context, COLOR_RED);
}

static void a_layer_is_painted_once_and_again_after_a_reset(void **state)
{
    MemoryCanvas canvas = canvas_open(1280, 720);
    Rect rect = {100, 50, 200, 80};
    gfx_layer(canvas.gfx, 1, rect, paint_red, &rect);
    gfx_layer(canvas.gfx, 1, rect, paint_red, &rect);
    assert_int_equal(gfx_stats(canvas.gfx).rasterised, 1);

    gfx_reset(canvas.gfx);
    assert_int_equal(gfx_stats(canvas.gfx).cache_bytes, 0);
    canvas_wipe(&canvas);
    gfx_layer(canvas.gfx, 1, rect, paint_red, &rect);
    assert_painted(&canvas, 100, 50, 200, 80);
    assert_int_equal(canvas_pixel(&canvas, 299, 129), COLOR_RED);
    canvas_close(&canvas);
}

static void layers_keep_within_two_canvases_of_memory(void **state)
{
    MemoryCanvas canvas = canvas_open(640, 360);
    Rect rect = {0, 0, 750, 650};
    for (uint64_t key = 0; key < 50; key++) {
        gfx_begin_frame(canvas.gfx);
        gfx_layer(canvas.gfx, key, rect, paint_red, &rect);
        assert_in_range(gfx_stats(canvas.gfx).cache_bytes, 1, 2 * 640 * 360 * 4);
    }
    canvas_close(&canvas);
}

static void a_frame_is_saved_at_its_real_size(void **state)
{
    MemoryCanvas canvas = canvas_open(320, 200);
    gfx_rect(canvas.gfx, gfx_window_rect(canvas.gfx), 0x102030ffu);
    assert_false(gfx_save_png(canvas.gfx, SOAK_TEST_TMP "/no-such-folder/frame.png"));
    assert_true(gfx_save_png(canvas.gfx, SOAK_TEST_TMP "/frame.png"));
    SDL_Surface *saved = IMG_Load(SOAK_TEST_TMP "/frame.png");
    assert_non_null(saved);
    assert_int_equal(saved->w, 320);
    assert_int_equal(saved->h, 200);
    assert_memory_equal(saved->pixels, "\x10\x20\x30", 3);
    SDL_FreeSurface(saved);
    canvas_close(&canvas);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tall_window_centres_the_canvas_and_keeps_its_aspect),
        cmocka_unit_test(the_backdrop_fills_the_margins),
        cmocka_unit_test(the_mouse_maps_to_the_canvas_and_back),
        cmocka_unit_test(a_resized_window_gets_sprites_of_its_new_size),
        cmocka_unit_test(a_rounded_rectangle_is_even_inside_and_smooth_at_its_corners),
        cmocka_unit_test(every_team_has_a_colour_and_a_shape_of_its_own),
        cmocka_unit_test(nested_clips_intersect_and_may_leave_nothing),
        cmocka_unit_test(a_moving_sprite_is_rasterised_once),
        cmocka_unit_test(two_quarter_turns_of_an_arrow_match_its_mirror_image),
        cmocka_unit_test(a_missing_sprite_is_named_once_and_draws_nothing),
        cmocka_unit_test(a_layer_is_painted_once_and_again_after_a_reset),
        cmocka_unit_test(layers_keep_within_two_canvases_of_memory),
        cmocka_unit_test(a_frame_is_saved_at_its_real_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
