/* The replays folder. The game names each recording after the time that it began, and of files
 * named that way only the newest fifty stay. Keeping one puts "kept-" before its name. A file
 * under any other name is the player's own, and is never removed. */
#ifndef SOAK_PLAYBACK_REPLAY_FOLDER_H
#define SOAK_PLAYBACK_REPLAY_FOLDER_H

#include "common/path.h"
#include "core/replay/replay_file.h"

enum { RECENT_REPLAYS = 50 };

typedef enum { KEEPING_RECENT, KEEPING_KEPT, KEEPING_OWN } Keeping;

typedef struct {
    char file[FILE_NAME_SIZE];
    ReplayStatus status;
    Replay summary; /* empty unless the status is REPLAY_OK */
} FolderEntry;

typedef struct {
    FolderEntry *entries; /* newest first, then those that cannot be read */
    int count;
} ReplayFolder;

Keeping replay_keeping(const char *file);
/* Empty if it would be too long, which every reader and writer refuses. */
void replay_folder_path(char path[PATH_SIZE], const char *data_dir, const char *file);

/* Saves under the name in `file`, first choosing a free one if that is empty, and then removes
 * what has become too old. */
bool replay_folder_save(const char *data_dir, const Replay *replay, char file[FILE_NAME_SIZE],
                        Error *error);
/* Turns a recent replay into a kept one, or back, and puts its new name in `file`. */
bool replay_folder_toggle_kept(const char *data_dir, char file[FILE_NAME_SIZE], Error *error);

/* A bad file is an entry like any other. This fails only if the folder cannot be listed. */
bool replay_folder_load(ReplayFolder *replays, const char *data_dir, Error *error);
void replay_folder_free(ReplayFolder *replays);

#endif
