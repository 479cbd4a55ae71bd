#include "game/screens/shared/map_preview.h"

#include "core/base/words.h"
#include "game/draw/art/board.h"

#include <math.h>

enum { BEAT_TICKS = 75, FEWEST_SEATS = 2, SPECIAL_OPTIONS = 2 };

const MapEntry *map_preview_entry(MapPreview *preview, const App *app)
{
    long beat = 1 + app->ticks / BEAT_TICKS;
    if (beat != preview->shown_beat) {
        preview->shown_beat = beat;
        catalog_pick(&app->maps, &preview->choice, (uint64_t)beat, FEWEST_SEATS, &preview->shown);
    }
    return &preview->shown;
}

void map_preview_draw(MapPreview *preview, const App *app, Rect area)
{
    const Map *map = &map_preview_entry(preview, app)->map;
    Board board = board_fit(app->gfx, map, area);
    board_draw_map(app->gfx, &board, map, false, app->seconds);
    if (preview->choice.kind != MAP_CHOICE_ONE) {
        Vec2 centre = rect_centre(board.rect);
        float radius = roundf(area.h * 0.27f);
        gfx_circle(app->gfx, centre, radius, 0xfffaebe8u);
        gfx_ring(app->gfx, centre, radius + 1, 3, COLOR_NAVY);
        gfx_icon(app->gfx, preview->choice.kind == MAP_CHOICE_ALL ? "ui/dice" : "ui/star",
                 rect_around(centre, 1.3f * radius, 1.3f * radius),
                 (SpriteStyle){.angle = 10 * sinf(app->seconds * 3)});
    }
}

const char *map_preview_title(const MapPreview *preview, const App *app)
{
    if (preview->choice.kind == MAP_CHOICE_ONE) {
        return app_map_title(app, &preview->choice.one);
    }
    return lang_name(app->lang, "map",
                     preview->choice.kind == MAP_CHOICE_ALL ? MAP_ALL : MAP_GENERATED);
}

int map_preview_seats(const MapPreview *preview)
{
    if (preview->choice.kind != MAP_CHOICE_ONE) {
        return MAX_SEATS;
    }
    Error error;
    int spawns = map_spawn_count(&preview->choice.one.map);
    return map_seats(&preview->choice.one.map, spawns, &error) ? spawns : 0;
}

int map_option_count(const Catalog *maps)
{
    return maps->count + SPECIAL_OPTIONS;
}

/* NULL for random and generated. */
static const MapEntry *option_entry(const Catalog *maps, int index)
{
    if (index < maps->shipped_count) {
        return &maps->entries[index];
    }
    return index < maps->shipped_count + SPECIAL_OPTIONS ? NULL
                                                         : &maps->entries[index - SPECIAL_OPTIONS];
}

const char *map_option_name(const Catalog *maps, int index)
{
    const MapEntry *entry = option_entry(maps, index);
    if (entry) {
        return entry->id;
    }
    return index == maps->shipped_count ? MAP_ALL : MAP_GENERATED;
}

int map_option_find(const Catalog *maps, const char *name)
{
    const char *id = catalog_id_meant(maps, name);
    if (word_equals(id, MAP_ALL) || word_equals(id, MAP_GENERATED)) {
        return maps->shipped_count + word_equals(id, MAP_GENERATED);
    }
    const MapEntry *entry = catalog_find(maps, id);
    int index = entry ? (int)(entry - maps->entries) : 0;
    return index < maps->shipped_count || !entry ? index : index + SPECIAL_OPTIONS;
}

MapPreview map_option_preview(const Catalog *maps, int index)
{
    MapPreview preview = {.choice.kind = MAP_CHOICE_ONE};
    const MapEntry *entry = option_entry(maps, index);
    Error error;
    if (entry) {
        preview.choice.one = *entry;
    } else if (catalog_choose(maps, map_option_name(maps, index), FEWEST_SEATS, &preview.choice,
                              &error) != STATUS_OK) {
        preview.choice.kind = MAP_CHOICE_GENERATED;
    }
    return preview;
}
