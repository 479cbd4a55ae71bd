/* One file of the replays folder, drawn as a row of the list or as a large card: its map, date,
 * players and result, or why it cannot be played. */
#ifndef SOAK_REPLAYS_ENTRY_VIEW_H
#define SOAK_REPLAYS_ENTRY_VIEW_H

#include "game/app/app.h"
#include "game/playback/replay_folder.h"

#define BROWSER_FIRST_ROW ((Rect){24, 86, 766, 86})
#define BROWSER_CARD ((Rect){884, 86, 372, 614})

void entry_draw_row(App *app, const FolderEntry *entry, Rect row, bool is_chosen);
void entry_draw_card(App *app, const FolderEntry *entry, Rect card);

#endif
