/* Sets a copy of a file aside, before a save that would lose some of it. */
#ifndef SOAK_COMMON_BACKUP_H
#define SOAK_COMMON_BACKUP_H

#include "common/files.h"

/* The most that is read in order to be copied. */
enum { BACKUP_LIMIT = 16 * 1024 * 1024 };

/* Takes in a file, and says whether a save would lose any of it. */
typedef bool LossyReader(void *context, const FileContents *contents);

/* Gives the file, if there is one, to `read`. If that would lose some, it is first copied to `path`
 * with .bak after it, or .bak2 and so on, unless one has it. False if it must be left alone: what
 * cannot be read cannot be copied. */
bool backup_before_replacing(const char *path, LossyReader *read, void *context, Error *error);

#endif
