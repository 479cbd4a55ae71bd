#include <stdlib.h>

#include "core/base/rng.h"
#include "game/gfx/atlas.h"
#include "game/support/memory_canvas.h"
#include "support/test.h"

static SDL_Surface *block(int width, int height, uint32_t rgb)
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(surface, NULL, 0xff000000u | rgb);
    return surface;
}

static uint64_t key_of(int number)
{
    return key_with_int(KEY_START, number);
}

static Atlas *atlas_on(const MemoryCanvas *canvas, int side, int pages)
{
    Atlas *atlas = calloc(1, sizeof *atlas);
    atlas_reset(atlas, canvas->renderer, (SDL_Point){side, side}, pages);
    return atlas;
}

static void close_both(Atlas *atlas, MemoryCanvas *canvas)
{
    atlas_reset(atlas, NULL, (SDL_Point){0, 0}, 0);
    free(atlas);
    canvas_close(canvas);
}

static void empty_margins_are_trimmed_and_remembered(void **state)
{
    MemoryCanvas canvas = canvas_open(64, 64);
    Atlas *atlas = atlas_on(&canvas, 64, 1);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 40, 30, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(surface, &(SDL_Rect){5, 7, 10, 3}, 0xffffffffu);
    const Picture *picture = atlas_add(atlas, key_of(1), surface);
    assert_int_equal(picture->offset.x, 5);
    assert_int_equal(picture->offset.y, 7);
    assert_int_equal(picture->source.w, 10);
    assert_int_equal(picture->source.h, 3);
    assert_int_equal(picture->size.x, 40);
    close_both(atlas, &canvas);
}

static void through_any_churn_a_key_finds_its_own_pixels_and_memory_is_bounded(void **state)
{
    MemoryCanvas canvas = canvas_open(64, 64);
    Atlas *atlas = atlas_on(&canvas, 128, 3);
    Rng rng = rng_seeded(1, 0);
    int found = 0;
    for (int i = 0; i < 4000; i++) {
        int number = 1 + rng_below(&rng, 300);
        const Picture *picture = atlas_find(atlas, key_of(number));
        found += picture != NULL;
        if (!picture) {
            picture = atlas_add(atlas, key_of(number),
                                block(2 + number % 37, 2 + number % 23, (uint32_t)number));
        }
        SDL_Rect to = {0, 0, picture->source.w, picture->source.h};
        SDL_RenderCopy(canvas.renderer, atlas->pages[picture->page].texture, &picture->source, &to);
        assert_int_equal(canvas_pixel(&canvas, 0, 0) >> 8, number);
        assert_int_equal(canvas_pixel(&canvas, to.w - 1, to.h - 1) >> 8, number);
        assert_in_range(atlas_bytes(atlas), 1, 3 * 128 * 128 * 4);
    }
    assert_in_range(found, 400, 3600);
    close_both(atlas, &canvas);
}

static void what_is_in_use_outlives_what_is_not(void **state)
{
    MemoryCanvas canvas = canvas_open(64, 64);
    Atlas *atlas = atlas_on(&canvas, 32, 2);
    atlas_add(atlas, key_of(0), block(28, 28, 1));
    for (int i = 1; i < 20; i++) {
        assert_non_null(atlas_find(atlas, key_of(0)));
        atlas_add(atlas, key_of(i), block(28, 28, 1));
    }
    assert_null(atlas_find(atlas, key_of(18)));
    close_both(atlas, &canvas);
}

static void a_picture_larger_than_a_page_gets_a_page_of_its_size(void **state)
{
    MemoryCanvas canvas = canvas_open(64, 64);
    Atlas *atlas = atlas_on(&canvas, 32, 2);
    const Picture *picture = atlas_add(atlas, key_of(1), block(100, 70, 1));
    assert_int_equal(picture->page, 0);
    assert_int_equal(picture->source.w, 100);
    close_both(atlas, &canvas);
}

static void more_pictures_than_slots_are_all_taken(void **state)
{
    MemoryCanvas canvas = canvas_open(64, 64);
    Atlas *atlas = atlas_on(&canvas, 512, 2);
    for (int i = 0; i < 3 * ATLAS_SLOTS; i++) {
        assert_int_equal(atlas_add(atlas, key_of(i), block(1, 1, 1))->key, key_of(i));
    }
    assert_in_range(atlas->count, 1, ATLAS_SLOTS - 1);
    close_both(atlas, &canvas);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(empty_margins_are_trimmed_and_remembered),
        cmocka_unit_test(through_any_churn_a_key_finds_its_own_pixels_and_memory_is_bounded),
        cmocka_unit_test(what_is_in_use_outlives_what_is_not),
        cmocka_unit_test(a_picture_larger_than_a_page_gets_a_page_of_its_size),
        cmocka_unit_test(more_pictures_than_slots_are_all_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
