/* Keeps the server's replays. Each is written on a thread of its own, so that no room waits for the
 * disk, and is named by its date and its room's number alone. A failure is told on standard error.
 */
#ifndef SOAK_SERVER_ARCHIVE_H
#define SOAK_SERVER_ARCHIVE_H

#include "core/replay/replay.h"
#include "net/link/platform.h"

enum { MOST_SAVES_AT_ONCE = 32 };

typedef struct {
    const char *folder;
    int64_t count;
    Thread *saves[MOST_SAVES_AT_ONCE]; /* save n, from 0, is at n % MOST_SAVES_AT_ONCE */
} Archive;

/* Makes the folder, and sees that it can be written to. `folder` must outlast the archive. */
bool archive_open(Archive *archive, const char *folder, Error *error);
/* Waits only if the disk is MOST_SAVES_AT_ONCE behind. */
void archive_add(Archive *archive, const Replay *replay, int room);
/* Waits for every save. A zeroed Archive may be closed too. */
void archive_close(Archive *archive);

#endif
