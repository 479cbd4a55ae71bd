#include "game/support/easel.h"

#include "game/gfx/atlas.h"
#include "support/test.h"

Easel easel_open(int width, int height)
{
    char error[256] = "";
    Easel easel = {
        .surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888)};
    assert_non_null(easel.surface);
    easel.renderer = SDL_CreateSoftwareRenderer(easel.surface);
    assert_non_null(easel.renderer);
    easel.gfx = gfx_create(easel.renderer, SOAK_SOURCE_DIR "/assets", error, sizeof error);
    assert_string_equal(error, "");
    return easel;
}

void easel_close(Easel *easel)
{
    gfx_destroy(easel->gfx);
    SDL_DestroyRenderer(easel->renderer);
    SDL_FreeSurface(easel->surface);
}

void easel_wipe(const Easel *easel)
{
    gfx_begin_frame(easel->gfx);
    gfx_rect(easel->gfx, gfx_window_rect(easel->gfx), 0x000000ffu);
}

Color easel_pixel(const Easel *easel, int x, int y)
{
    SDL_RenderFlush(easel->renderer);
    return surface_row(easel->surface, y)[x] << 8 | 0xffU;
}

SDL_Rect easel_painted(const Easel *easel)
{
    SDL_Rect painted = {0, 0, 0, 0};
    SDL_RenderFlush(easel->renderer);
    for (int y = 0; y < easel->surface->h; y++) {
        for (int x = 0; x < easel->surface->w; x++) {
            if (surface_row(easel->surface, y)[x] & 0xffffffu) {
                SDL_UnionRect(&painted, &(SDL_Rect){x, y, 1, 1}, &painted);
            }
        }
    }
    return painted;
}

uint64_t easel_hash(const Easel *easel)
{
    uint64_t hash = KEY_START;
    SDL_RenderFlush(easel->renderer);
    for (int y = 0; y < easel->surface->h; y++) {
        for (int x = 0; x < easel->surface->w; x++) {
            hash = key_with_int(hash, (int)(surface_row(easel->surface, y)[x] & 0xffffffu));
        }
    }
    return hash;
}
