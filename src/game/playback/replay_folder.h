/* The replays folder. The game names each recording after the time that it began, and lists it in
 * the ledger. Of the files listed there, only the last RECENT_REPLAYS matches stay, and keeping one
 * puts "kept-" before its name. Any other file is the player's own, and stays until they delete it.
 * Copies of the game that share the folder take turns to change it. */
#ifndef SOAK_PLAYBACK_REPLAY_FOLDER_H
#define SOAK_PLAYBACK_REPLAY_FOLDER_H

#include "common/path.h"
#include "core/replay/replay_file.h"

enum { RECENT_REPLAYS = 1000 };

typedef enum { KEEPING_RECENT, KEEPING_KEPT, KEEPING_OWN } Keeping;

typedef struct {
    char file[FILE_NAME_SIZE];
    Keeping keeping;
    ReplayStatus status;
    Replay summary; /* empty unless the status is REPLAY_OK */
} FolderEntry;

typedef struct {
    FolderEntry *entries; /* newest first, then those that cannot be read */
    int count;
} ReplayFolder;

/* Where one match is saved, again and again. All zeros until the first time. */
typedef struct {
    char file[FILE_NAME_SIZE];
    uint64_t hash; /* of what was last written there */
    bool is_stub;  /* for the caller to set: the match is too short to push another out */
} ReplaySlot;

/* Empty if it would be too long, which every reader and writer refuses. */
void replay_folder_path(char path[PATH_SIZE], const char *data_dir, const char *file);

/* Saves in the slot's file, or under a free name if that is not as it was left, and then removes
 * what has become too old. */
bool replay_folder_save(const char *data_dir, const Replay *replay, ReplaySlot *slot, Error *error);
/* Makes a recent replay the last to go. Does nothing for any other file. */
void replay_folder_renew(const char *data_dir, const char *file);
/* Turns a recent replay into a kept one, or back, and puts its new name in `file`. */
bool replay_folder_toggle_kept(const char *data_dir, char file[FILE_NAME_SIZE], Error *error);
/* For a file that the player chose, whatever its keeping. One that is already gone is a success. */
bool replay_folder_delete(const char *data_dir, const char *file, Error *error);

/* A bad file is an entry like any other. This fails only if the folder cannot be listed. */
bool replay_folder_load(ReplayFolder *replays, const char *data_dir, Error *error);
void replay_folder_free(ReplayFolder *replays);

#endif
