/* A cache of small pictures packed into a few textures. It never holds more than a fixed number
 * of pages: when they are full, the page that was drawn from longest ago is emptied. */
#ifndef SOAK_GFX_ATLAS_H
#define SOAK_GFX_ATLAS_H

#include <SDL.h>
#include <stdbool.h>
#include <stdint.h>

enum { ATLAS_MAX_PAGES = 12, ATLAS_MAX_SHELVES = 48, ATLAS_SLOTS = 2048 };

/* A picture, with its empty margins trimmed away. */
typedef struct {
    uint64_t key;     /* 0 in a free slot */
    int page;         /* -1 if there is nothing to draw */
    SDL_Rect source;  /* on the page */
    SDL_Point offset; /* of `source` in the untrimmed picture */
    SDL_Point size;   /* of the untrimmed picture */
} Picture;

typedef struct {
    int y, height, used;
} AtlasShelf;

typedef struct {
    SDL_Texture *texture;
    SDL_Point size;
    AtlasShelf shelves[ATLAS_MAX_SHELVES];
    int shelf_count;
    uint64_t last_use;
} AtlasPage;

typedef struct {
    SDL_Renderer *renderer;
    SDL_Point page_size;
    int page_limit;
    AtlasPage pages[ATLAS_MAX_PAGES];
    Picture slots[ATLAS_SLOTS];
    int count;
    uint64_t uses;
} Atlas;

/* Empties a zeroed or used atlas and frees its textures. */
void atlas_reset(Atlas *atlas, SDL_Renderer *renderer, SDL_Point page_size, int page_limit);

/* Both return a picture that is good until the next atlas_add. atlas_find returns NULL for an
 * unknown key. atlas_add frees the surface; a NULL one is remembered as an empty picture. */
const Picture *atlas_find(Atlas *atlas, uint64_t key);
const Picture *atlas_add(Atlas *atlas, uint64_t key, SDL_Surface *surface);

size_t atlas_bytes(const Atlas *atlas);

/* Keys are built up from KEY_START, and are never 0. */
#define KEY_START 0xcbf29ce484222325u
uint64_t key_with_int(uint64_t key, int value);
uint64_t key_with_bytes(uint64_t key, const void *bytes, size_t length);

static inline uint32_t *surface_row(const SDL_Surface *surface, int y)
{
    return (uint32_t *)surface->pixels + (ptrdiff_t)y * (surface->pitch / 4);
}

#endif
