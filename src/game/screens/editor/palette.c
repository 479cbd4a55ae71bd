#include "game/screens/editor/editor_state.h"

#include "game/draw/art/board.h"
#include "game/draw/art/icons.h"

#include <stdio.h>

static const struct {
    Brush brush;
    const char *name;
} TILES[PALETTE_TILES] = {
    {{BRUSH_TILE, TILE_STONE}, "tile.stone"},
    {{BRUSH_TILE, TILE_CRATE}, "tile.crate"},
    {{BRUSH_TILE, TILE_BOX}, "tile.box"},
    {{BRUSH_TILE, TILE_BUSH}, "tile.bush"},
    {{BRUSH_TILE, TILE_BELT_UP}, "tile.conveyor"},
    {{BRUSH_TILE, TILE_BELT_RIGHT}, "tile.conveyor"},
    {{BRUSH_TILE, TILE_BELT_DOWN}, "tile.conveyor"},
    {{BRUSH_TILE, TILE_BELT_LEFT}, "tile.conveyor"},
    {{BRUSH_TILE, TILE_SPIKES}, "tile.spikes"},
    {{BRUSH_TILE, TILE_FLOOR}, "tile.floor"},
    {{BRUSH_PATH, 0}, "editor.path"},
};

Brush palette_brush(int place)
{
    return place < PALETTE_TILES ? TILES[place].brush : (Brush){BRUSH_SPAWN, place - PALETTE_TILES};
}

int palette_find(Brush brush)
{
    int place = PALETTE_SIZE - 1;
    while (place > 0 &&
           (palette_brush(place).kind != brush.kind || palette_brush(place).value != brush.value)) {
        place--;
    }
    return place;
}

Phrase palette_name(const Lang *lang, int place)
{
    if (place < PALETTE_TILES) {
        return phrase_of(lang_text(lang, TILES[place].name));
    }
    return LANG_FILL(lang, "editor.spawn", phrase_number(place - PALETTE_TILES + 1).text);
}

void palette_draw_brush(Gfx *gfx, Theme theme, Brush brush, Rect box)
{
    if (brush.kind == BRUSH_TILE) {
        icon_tile(gfx, theme, (Tile)brush.value, box);
    } else if (brush.kind == BRUSH_SPAWN) {
        board_draw_spawn(gfx, box, brush.value + 1);
    } else {
        char sprite[64];
        (void)snprintf(sprite, sizeof sprite, "themes/%s/path-a", theme_name((int)theme));
        gfx_sprite(gfx, sprite, box);
    }
}
