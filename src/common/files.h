/* Files and folders, the same on every platform. A failure leaves its cause in words, without the
 * path: report.h adds that. */
#ifndef SOAK_COMMON_FILES_H
#define SOAK_COMMON_FILES_H

#include "common/path.h"
#include "core/base/error.h"

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

typedef enum { PATH_ABSENT, PATH_FILE, PATH_FOLDER, PATH_SPECIAL } PathKind;

typedef struct {
    uint8_t *bytes; /* followed by a zero byte */
    size_t length;
    bool is_too_large; /* why a read failed, if that is why */
} FileContents;

typedef struct {
    char (*names)[FILE_NAME_SIZE];
    int count;
} FolderList;

PathKind path_kind(const char *path);
/* The whole path of something that exists. */
bool path_absolute(char absolute[PATH_SIZE], const char *path, Error *error);

/* Stops at the first byte past `limit`, so an endless file is refused too. */
bool file_read(FileContents *contents, const char *path, size_t limit, Error *error);
void file_contents_free(FileContents *contents);
/* Whole or not at all: after a failure, an older file of that name is as it was. */
bool file_write(const char *path, const void *bytes, size_t length, Error *error);
/* The same for a path that the user gave, which may also be a device or a pipe. */
bool file_export(const char *path, const void *bytes, size_t length, Error *error);
/* Whether it is an ordinary file whose bytes have that hash_bytes, from HASH_START. */
bool file_has_hash(const char *path, uint64_t hash);
/* Replaces any file at `to`. */
bool file_rename(const char *from, const char *to, Error *error);
bool file_remove(const char *path, Error *error);

/* Takes the lock that an empty file stands for, making the file if need be. It is held until
 * file_unlock or the end of the process, however that comes. Returns NULL on a failure, which
 * leaves ERROR_NONE if it is only that another holds the lock. */
FILE *file_lock(const char *path, bool waits, Error *error);
/* NULL is allowed. */
void file_unlock(FILE *lock);
/* Waits for the lock by which programs that share a folder take turns to change it. NULL if the
 * folder cannot be written, which the change itself will then report. */
FILE *folder_lock(const char *path);
/* Removes what file_write left there in processes that have ended. This process must not be
 * writing there meanwhile. */
void folder_clear_strays(const char *path);

/* Makes missing parents too. A folder that is already there is a success. */
bool folder_make(const char *path, Error *error);
/* The sorted names of the files with an extension such as ".map", hidden ones left out. A folder
 * that does not exist is empty. */
bool folder_list(FolderList *list, const char *path, const char *extension, Error *error);
void folder_list_free(FolderList *list);

#endif
