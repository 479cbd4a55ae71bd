/* Sets a copy of a file aside, before a save that would lose some of it. */
#ifndef SOAK_COMMON_BACKUP_H
#define SOAK_COMMON_BACKUP_H

#include "common/files.h"

/* The most that is read in order to be copied. */
enum { BACKUP_LIMIT = 16 * 1024 * 1024 };

/* Writes the contents to `path` with .bak after it, or .bak2 and so on, unless one has them. */
bool backup_write(const char *path, const FileContents *contents, Error *error);

#endif
