#include "game/screens/editor/draft.h"

#include "game/screens/editor/brush.h"

#include <string.h>

bool draft_maps_equal(const Map *a, const Map *b)
{
    char a_text[MAP_TEXT_SIZE];
    char b_text[MAP_TEXT_SIZE];
    map_format(a, a_text);
    map_format(b, b_text);
    return strcmp(a_text, b_text) == 0;
}

Map draft_blank_map(void)
{
    Map map = {.width = BOARD_MAX_WIDTH, .height = BOARD_MAX_HEIGHT};
    for (int y = 0; y < map.height; y++) {
        memset(&map.tiles[cell_at(0, y)], TILE_FLOOR, (size_t)map.width);
    }
    brush_paint(&map, SYMMETRY_FOUR_WAY, (BrushSpot){cell_at(0, 0), {BRUSH_SPAWN, 0}});
    return map;
}

void draft_open(Draft *draft, const Map *map)
{
    draft->map = *map;
    draft->saved = *map;
    draft->history[0] = *map;
    draft->step = 0;
    draft->step_count = 1;
}

static bool has_uncommitted(const Draft *draft)
{
    return !draft_maps_equal(&draft->map, &draft->history[draft->step]);
}

void draft_commit(Draft *draft)
{
    if (!has_uncommitted(draft)) {
        return;
    }
    if (draft->step == DRAFT_HISTORY - 1) {
        memmove(draft->history, draft->history + 1, sizeof draft->history - sizeof(Map));
    } else {
        draft->step++;
    }
    draft->history[draft->step] = draft->map;
    draft->step_count = draft->step + 1;
}

bool draft_can_undo(const Draft *draft)
{
    return draft->step > 0 || has_uncommitted(draft);
}

bool draft_can_redo(const Draft *draft)
{
    return draft->step < draft->step_count - 1 && !has_uncommitted(draft);
}

bool draft_undo(Draft *draft)
{
    if (!draft_can_undo(draft)) {
        return false;
    }
    draft_commit(draft);
    draft->map = draft->history[--draft->step];
    return true;
}

bool draft_redo(Draft *draft)
{
    if (!draft_can_redo(draft)) {
        return false;
    }
    draft->map = draft->history[++draft->step];
    return true;
}

bool draft_is_dirty(const Draft *draft)
{
    return !draft_maps_equal(&draft->map, &draft->saved);
}

void draft_mark_saved(Draft *draft)
{
    draft->saved = draft->map;
}

void draft_mark_unsaved(Draft *draft)
{
    draft->saved.height = 0;
}
