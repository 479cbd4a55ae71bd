/* The replays folder. The game names each recording after the time that it began, and of files
 * named that way only the newest fifty stay. Keeping one puts "kept-" before its name. A file
 * under any other name is the player's own, and is never removed. */
#ifndef SOAK_REPLAYS_SHELF_H
#define SOAK_REPLAYS_SHELF_H

#include "common/path.h"
#include "core/match/replay_file.h"

enum { SHELF_NEWEST = 50 };

typedef enum { SHELVED_RECENT, SHELVED_KEPT, SHELVED_OWN } Shelving;

typedef struct {
    char file[FILE_NAME_SIZE];
    ReplayStatus status;
    Replay summary; /* empty unless the status is REPLAY_OK */
} ShelfEntry;

typedef struct {
    ShelfEntry *entries; /* newest first, then those that cannot be read */
    int count;
} Shelf;

Shelving shelf_shelving(const char *file);
/* Empty if it would be too long, which every reader and writer refuses. */
void shelf_path(char path[PATH_SIZE], const char *data_dir, const char *file);

/* Saves under the name in `file`, first choosing a free one if that is empty, and then removes
 * what has become too old. */
bool shelf_save(const char *data_dir, const Replay *replay, char file[FILE_NAME_SIZE],
                Error *error);
/* Turns a recent replay into a kept one, or back, and puts its new name in `file`. */
bool shelf_toggle_kept(const char *data_dir, char file[FILE_NAME_SIZE], Error *error);

/* A bad file is an entry like any other. This fails only if the folder cannot be listed. */
bool shelf_load(Shelf *shelf, const char *data_dir, Error *error);
void shelf_free(Shelf *shelf);

#endif
