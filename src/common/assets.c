#include "common/assets.h"

#include "common/files.h"
#include "common/system.h"

/* A build or a Linux install, a Windows folder, and a macOS bundle. */
static const char *const PLACES[] = {"../share/soakabout", "assets", "../Resources"};

bool assets_find(char folder[PATH_SIZE], Error *error)
{
    char home[PATH_SIZE];
    char maps[PATH_SIZE];
    if (!system_program_path(home)) {
        return error_set(error, ERROR_NO_PROGRAM_PATH);
    }
    path_folder(home, home);
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        if (path_join(folder, home, PLACES[i]) && path_join(maps, folder, "maps") &&
            path_kind(maps) == PATH_FOLDER) {
            return true;
        }
    }
    return error_set(error, ERROR_NO_ASSETS, PLACES[0], PLACES[1], PLACES[2], home);
}
