/* File paths as UTF-8 text. Nothing here touches the disk. */
#ifndef SOAK_COMMON_PATH_H
#define SOAK_COMMON_PATH_H

#include <stdbool.h>

enum { PATH_SIZE = 4096, FILE_NAME_SIZE = 256 };

/* `joined` may be `folder` itself. A path that does not fit comes out empty, which every function
 * of files.h refuses, and the result is false. */
bool path_join(char joined[PATH_SIZE], const char *folder, const char *name);
/* What follows the last separator. */
const char *path_name(const char *path);
/* What comes before the name: "." if nothing does. `folder` may be `path` itself. */
void path_folder(char folder[PATH_SIZE], const char *path);
/* The name without its extension. */
void path_stem(char stem[FILE_NAME_SIZE], const char *path);
/* `extension` includes the dot. Case does not matter. */
bool path_has_extension(const char *path, const char *extension);

#endif
