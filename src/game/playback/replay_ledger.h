/* The list of the replays that a data folder has itself recorded, in the order of recording. Only
 * a file that is on it, by name and by content, may ever be removed. So whatever goes wrong with
 * the list, the worst is that a replay stays. It is a text file, with a line for each replay:
 *
 *     9ae16a3b2f90404f match 2026-03-04_050607_00.soak
 */
#ifndef SOAK_PLAYBACK_REPLAY_LEDGER_H
#define SOAK_PLAYBACK_REPLAY_LEDGER_H

#include "core/base/error.h"

enum { LEDGER_NAME_SIZE = 40 };

typedef struct {
    char file[LEDGER_NAME_SIZE];
    uint64_t hash; /* of its bytes */
    bool is_stub;  /* too short to push another replay out */
} LedgerEntry;

typedef struct {
    LedgerEntry *entries; /* the oldest first */
    int count, room;
} Ledger;

/* `folder` is the replays folder. What cannot be read is left out. */
void ledger_load(Ledger *ledger, const char *folder);
bool ledger_save(const Ledger *ledger, const char *folder, Error *error);
void ledger_free(Ledger *ledger);

/* NULL if it is not listed. */
const LedgerEntry *ledger_find(const Ledger *ledger, const char *file);
void ledger_remove(Ledger *ledger, const LedgerEntry *entry);
/* Makes it the newest, in place of any entry of that name. */
void ledger_put(Ledger *ledger, LedgerEntry entry);

#endif
