#include "game/gfx/fonts.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/utf8.h"
#include "game/gfx/atlas.h"
#include "game/gfx/font_files.h"
#include "game/gfx/glyphs.h"

/* In order of preference. A bundled CJK font is only a subset, so a map's name may still need
 * the system's. */
enum { LATIN, BUNDLED_CJK, INSTALLED_CJK, FONT_COUNT };
enum { REFERENCE_SIZE = 100, WIDTH_SLOTS = 4096 };
#define CAPITAL_HEIGHT 0.72f

typedef struct {
    TTF_Font *ttf;
    bool tried;
    int quarter_pixels, outline;
} Font;

typedef struct {
    uint64_t key;
    float ems;
} KnownWidth;

struct Fonts {
    const char *assets_dir;
    Font fonts[FONT_COUNT];
    KnownWidth widths[WIDTH_SLOTS];
};

/* A stretch of text in one font, or one character that the game draws itself. */
typedef struct {
    Font *font; /* NULL for the latter */
    uint32_t first;
    size_t length;
    char text[MAX_LINE_BYTES];
} Run;

size_t fonts_next_character(const char *text, uint32_t *character)
{
    const char *after = text;
    int32_t code = utf8_take(&after);
    *character = code == UTF8_INVALID ? 0xfffd : (uint32_t)code;
    return (size_t)(after - text);
}

static TTF_Font *open_font(const char *assets_dir, int which)
{
    if (which == BUNDLED_CJK) {
        return font_open_bundled(assets_dir, FACE_CJK);
    }
    if (which == INSTALLED_CJK) {
        return font_open_installed(FACE_CJK);
    }
    TTF_Font *ttf = font_open_bundled(assets_dir, FACE_LATIN);
    ttf = ttf ? ttf : font_open_installed(FACE_LATIN);
    return ttf ? ttf : font_open_installed(FACE_CJK);
}

static Font *font_at(Fonts *fonts, int which)
{
    Font *font = &fonts->fonts[which];
    if (!font->tried) {
        font->tried = true;
        font->ttf = open_font(fonts->assets_dir, which);
        if (font->ttf) {
            TTF_SetFontHinting(font->ttf, TTF_HINTING_LIGHT_SUBPIXEL);
        } else if (which == INSTALLED_CJK && !fonts->fonts[BUNDLED_CJK].ttf) {
            fprintf(stderr, "soakabout: no font for Chinese text: install fonts-noto-cjk\n");
        }
    }
    return font;
}

Fonts *fonts_open(const char *assets_dir, Error *error)
{
    Fonts *fonts = calloc(1, sizeof *fonts);
    if (!fonts || TTF_Init() != 0) {
        error_set(error, fonts ? ERROR_NO_FONT_LIBRARY : ERROR_NO_MEMORY, TTF_GetError());
        free(fonts);
        return NULL;
    }
    fonts->assets_dir = assets_dir;
    if (!font_at(fonts, LATIN)->ttf) {
        error_set(error, ERROR_NO_FONT, assets_dir);
        fonts_close(fonts);
        return NULL;
    }
    return fonts;
}

void fonts_close(Fonts *fonts)
{
    if (!fonts) {
        return;
    }
    for (int i = 0; i < FONT_COUNT; i++) {
        if (fonts->fonts[i].ttf) {
            TTF_CloseFont(fonts->fonts[i].ttf);
        }
    }
    TTF_Quit();
    free(fonts);
}

static Font *font_for(Fonts *fonts, uint32_t character)
{
    if (glyph_is_drawn(character)) {
        return NULL;
    }
    for (int i = 0; i < FONT_COUNT && character >= 0x80; i++) {
        Font *font = font_at(fonts, i);
        if (font->ttf && TTF_GlyphIsProvided32(font->ttf, character)) {
            return font;
        }
    }
    return &fonts->fonts[LATIN];
}

/* Takes the first run of a non-empty text. */
static void read_run(Fonts *fonts, const char *text, Run *run)
{
    uint32_t character = 0;
    run->length = fonts_next_character(text, &character);
    run->font = font_for(fonts, character);
    run->first = character;
    while (run->font && text[run->length] != '\0') {
        size_t step = fonts_next_character(text + run->length, &character);
        if (font_for(fonts, character) != run->font || run->length + step >= sizeof run->text) {
            break;
        }
        run->length += step;
    }
    memcpy(run->text, text, run->length);
    run->text[run->length] = '\0';
}

/* At 18 dots an inch a point is a quarter of a pixel, which keeps small text at its true width. */
static TTF_Font *sized(Font *font, float size, int outline)
{
    int quarter_pixels = SDL_max((int)lroundf(size * 4), 4);
    if (font->quarter_pixels != quarter_pixels) {
        TTF_SetFontSizeDPI(font->ttf, quarter_pixels, 18, 18);
    }
    if (font->outline != outline) {
        TTF_SetFontOutline(font->ttf, outline);
    }
    font->quarter_pixels = quarter_pixels;
    font->outline = outline;
    return font->ttf;
}

static int run_width(const Run *run, float size)
{
    if (!run->font) {
        return SDL_max((int)lroundf(size), 1);
    }
    int width = 0;
    TTF_SizeUTF8(sized(run->font, size, 0), run->text, &width, NULL);
    return width;
}

static int line_width(Fonts *fonts, const char *text, float size)
{
    int width = 0;
    Run run;
    for (; *text != '\0'; text += run.length) {
        read_run(fonts, text, &run);
        width += run_width(&run, size);
    }
    return width;
}

float fonts_width(Fonts *fonts, const char *text, size_t length)
{
    length = SDL_min(length, (size_t)MAX_LINE_BYTES - 1);
    uint64_t key = key_with_bytes(KEY_START, text, length);
    KnownWidth *pair = &fonts->widths[key % (WIDTH_SLOTS / 2) * 2];
    if (pair[1].key == key) {
        return pair[1].ems;
    }
    if (pair[0].key != key) {
        char line[MAX_LINE_BYTES];
        memcpy(line, text, length);
        line[length] = '\0';
        pair[1] = pair[0];
        pair[0] =
            (KnownWidth){key, (float)line_width(fonts, line, REFERENCE_SIZE) / REFERENCE_SIZE};
    }
    return pair[0].ems;
}

/* Outlines of neighbouring runs overlap, so the stronger alpha wins. */
static void merge(SDL_Surface *line, const SDL_Surface *run, SDL_Point at)
{
    for (int y = SDL_max(0, -at.y); y < SDL_min(run->h, line->h - at.y); y++) {
        const uint32_t *from = surface_row(run, y);
        uint32_t *to = surface_row(line, at.y + y) + at.x;
        for (int x = 0; x < SDL_min(run->w, line->w - at.x); x++) {
            to[x] = SDL_max(to[x], from[x] | 0xffffffu);
        }
    }
}

SDL_Surface *fonts_render(Fonts *fonts, const char *text, float size, int outline)
{
    int half_height = (int)size + outline + 1;
    int width = line_width(fonts, text, size) + 2 * outline;
    SDL_Surface *line =
        SDL_CreateRGBSurfaceWithFormat(0, width, 2 * half_height, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!line || width == 0) {
        return line;
    }
    SDL_FillRect(line, NULL, 0xffffffu);
    int baseline = half_height + (int)lroundf(size * CAPITAL_HEIGHT / 2);
    int x = 0;
    Run run;
    for (; *text != '\0'; text += run.length) {
        read_run(fonts, text, &run);
        int advance = run_width(&run, size);
        SDL_Point at = {x, half_height - advance / 2 - outline};
        SDL_Surface *glyphs = NULL;
        if (run.font) {
            at.y = baseline - TTF_FontAscent(sized(run.font, size, 0)) - outline;
            glyphs = TTF_RenderUTF8_Blended(sized(run.font, size, outline), run.text,
                                            (SDL_Color){255, 255, 255, 255});
        } else {
            glyphs = glyph_render(run.first, advance, outline);
        }
        x += advance;
        if (glyphs) {
            merge(line, glyphs, at);
        }
        SDL_FreeSurface(glyphs);
    }
    return line;
}
