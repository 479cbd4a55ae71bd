#include "game/gfx/atlas.h"

#include <string.h>

enum { BORDER = 1, MAX_PICTURES = ATLAS_SLOTS * 3 / 4 };

uint64_t key_with_int(uint64_t key, int value)
{
    key = (key ^ (uint32_t)value) * 0x9e3779b97f4a7c15u;
    return (key ^ key >> 32) | (uint64_t)1 << 63;
}

uint64_t key_with_bytes(uint64_t key, const void *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        key = key_with_int(key, ((const unsigned char *)bytes)[i]);
    }
    return key;
}

void atlas_reset(Atlas *atlas, SDL_Renderer *renderer, SDL_Point page_size, int page_limit)
{
    for (int i = 0; i < ATLAS_MAX_PAGES; i++) {
        if (atlas->pages[i].texture) {
            SDL_DestroyTexture(atlas->pages[i].texture);
        }
    }
    memset(atlas, 0, sizeof *atlas);
    atlas->renderer = renderer;
    atlas->page_size = page_size;
    atlas->page_limit = SDL_min(page_limit, ATLAS_MAX_PAGES);
}

static Picture *slot_for(Atlas *atlas, uint64_t key)
{
    size_t index = (size_t)(key % ATLAS_SLOTS);
    while (atlas->slots[index].key != 0 && atlas->slots[index].key != key) {
        index = (index + 1) % ATLAS_SLOTS;
    }
    return &atlas->slots[index];
}

const Picture *atlas_find(Atlas *atlas, uint64_t key)
{
    const Picture *picture = slot_for(atlas, key);
    if (picture->key == 0) {
        return NULL;
    }
    if (picture->page >= 0) {
        atlas->pages[picture->page].last_use = ++atlas->uses;
    }
    return picture;
}

/* Lifts every picture out and puts back those of other pages. Starting from a free slot keeps
 * each probe sequence whole. */
static void forget_page(Atlas *atlas, int page)
{
    size_t start = 0;
    while (atlas->slots[start].key != 0) {
        start++;
    }
    for (size_t i = 1; i < ATLAS_SLOTS; i++) {
        Picture *slot = &atlas->slots[(start + i) % ATLAS_SLOTS];
        Picture picture = *slot;
        if (picture.key == 0) {
            continue;
        }
        slot->key = 0;
        if (picture.page == page) {
            atlas->count--;
        } else {
            *slot_for(atlas, picture.key) = picture;
        }
    }
    atlas->pages[page].shelf_count = 0;
}

static bool place_on_page(AtlasPage *page, SDL_Rect *rect)
{
    int top = 0;
    for (int i = 0; i < page->shelf_count; i++) {
        AtlasShelf *shelf = &page->shelves[i];
        bool snug = shelf->height >= rect->h && shelf->height <= rect->h * 3 / 2 + 4;
        if (snug && shelf->used + rect->w <= page->size.x) {
            rect->x = shelf->used;
            rect->y = shelf->y;
            shelf->used += rect->w;
            return true;
        }
        top = shelf->y + shelf->height;
    }
    if (page->shelf_count == ATLAS_MAX_SHELVES || rect->w > page->size.x ||
        top + rect->h > page->size.y) {
        return false;
    }
    int height = SDL_min(rect->h + rect->h / 8, page->size.y - top);
    page->shelves[page->shelf_count++] = (AtlasShelf){top, height, rect->w};
    rect->x = 0;
    rect->y = top;
    return true;
}

static void size_page(Atlas *atlas, AtlasPage *page, const SDL_Rect *rect)
{
    SDL_Point size = {SDL_max(atlas->page_size.x, rect->w), SDL_max(atlas->page_size.y, rect->h)};
    if (page->size.x == size.x && page->size.y == size.y) {
        return;
    }
    if (page->texture) {
        SDL_DestroyTexture(page->texture);
    }
    page->texture = SDL_CreateTexture(atlas->renderer, SDL_PIXELFORMAT_ARGB8888,
                                      SDL_TEXTUREACCESS_STATIC, size.x, size.y);
    page->size = page->texture ? size : (SDL_Point){0, 0};
    if (page->texture) {
        SDL_SetTextureBlendMode(page->texture, SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(page->texture, SDL_ScaleModeLinear);
    }
}

/* Returns the page that now holds `rect`, or -1 if no texture can be had. */
static int place(Atlas *atlas, SDL_Rect *rect)
{
    int oldest = 0;
    for (int i = 0; i < atlas->page_limit; i++) {
        if (place_on_page(&atlas->pages[i], rect)) {
            return i;
        }
        if (atlas->pages[i].last_use < atlas->pages[oldest].last_use) {
            oldest = i;
        }
    }
    forget_page(atlas, oldest);
    size_page(atlas, &atlas->pages[oldest], rect);
    return place_on_page(&atlas->pages[oldest], rect) ? oldest : -1;
}

static SDL_Rect painted_part(const SDL_Surface *surface)
{
    SDL_Point low = {surface->w, surface->h};
    SDL_Point high = {-1, -1};
    for (int y = 0; y < surface->h; y++) {
        const uint32_t *row = surface_row(surface, y);
        for (int x = 0; x < surface->w; x++) {
            if (row[x] >> 24 == 0) {
                continue;
            }
            low = (SDL_Point){SDL_min(low.x, x), SDL_min(low.y, y)};
            high = (SDL_Point){SDL_max(high.x, x), y};
        }
    }
    return (SDL_Rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

/* The border is clear but keeps its neighbour's colour, so that filtering adds no dark fringe. */
static void upload(SDL_Texture *texture, SDL_Rect to, const SDL_Surface *surface, SDL_Rect from)
{
    SDL_Surface *framed =
        SDL_CreateRGBSurfaceWithFormat(0, to.w, to.h, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!framed) {
        return;
    }
    for (int y = 0; y < to.h; y++) {
        int source_y = SDL_clamp(y - BORDER, 0, from.h - 1);
        const uint32_t *source = surface_row(surface, from.y + source_y) + from.x;
        uint32_t *row = surface_row(framed, y);
        for (int x = 0; x < to.w; x++) {
            int source_x = SDL_clamp(x - BORDER, 0, from.w - 1);
            bool inside = source_x == x - BORDER && source_y == y - BORDER;
            row[x] = inside ? source[source_x] : source[source_x] & 0xffffffu;
        }
    }
    SDL_UpdateTexture(texture, &to, framed->pixels, framed->pitch);
    SDL_FreeSurface(framed);
}

static void store(Atlas *atlas, Picture *picture, const SDL_Surface *surface)
{
    SDL_Rect painted = painted_part(surface);
    picture->size = (SDL_Point){surface->w, surface->h};
    if (painted.w <= 0) {
        return;
    }
    SDL_Rect room = {0, 0, painted.w + 2 * BORDER, painted.h + 2 * BORDER};
    picture->page = place(atlas, &room);
    if (picture->page < 0) {
        return;
    }
    picture->source = (SDL_Rect){room.x + BORDER, room.y + BORDER, painted.w, painted.h};
    picture->offset = (SDL_Point){painted.x, painted.y};
    upload(atlas->pages[picture->page].texture, room, surface, painted);
}

const Picture *atlas_add(Atlas *atlas, uint64_t key, SDL_Surface *surface)
{
    if (atlas->count >= MAX_PICTURES) {
        atlas_reset(atlas, atlas->renderer, atlas->page_size, atlas->page_limit);
    }
    Picture picture = {.key = key, .page = -1};
    SDL_Surface *argb =
        surface ? SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    if (argb) {
        store(atlas, &picture, argb);
    }
    SDL_FreeSurface(argb);
    SDL_FreeSurface(surface);
    *slot_for(atlas, key) = picture;
    atlas->count++;
    return atlas_find(atlas, key);
}

size_t atlas_bytes(const Atlas *atlas)
{
    size_t bytes = 0;
    for (int i = 0; i < ATLAS_MAX_PAGES; i++) {
        bytes += (size_t)atlas->pages[i].size.x * (size_t)atlas->pages[i].size.y * 4;
    }
    return bytes;
}
