/* A map being edited, with its history. Change `map` freely and then commit: everything since the
 * last commit, such as a whole stroke of the mouse, is one step to undo. */
#ifndef SOAK_EDITOR_DRAFT_H
#define SOAK_EDITOR_DRAFT_H

#include "core/sim/maps/map.h"

enum { DRAFT_HISTORY = 256 };

typedef struct {
    Map map;
    Map saved; /* as it was last opened or saved */
    Map history[DRAFT_HISTORY];
    int step; /* the map as of the last commit */
    int step_count;
} Draft;

/* Bare floor at the largest size, with a spawn in each corner. */
Map draft_blank_map(void);
/* Whether both would be saved as the same text. */
bool draft_maps_equal(const Map *a, const Map *b);

void draft_open(Draft *draft, const Map *map);
/* Does nothing if the map has not changed. */
void draft_commit(Draft *draft);

bool draft_can_undo(const Draft *draft);
bool draft_can_redo(const Draft *draft);
/* Each returns whether there was a step to take. */
bool draft_undo(Draft *draft);
bool draft_redo(Draft *draft);

/* Whether closing now would lose anything. Undoing back to the saved map makes it clean again. */
bool draft_is_dirty(const Draft *draft);
void draft_mark_saved(Draft *draft);
/* For a map that no file holds: it is dirty until it is saved. */
void draft_mark_unsaved(Draft *draft);

#endif
