/* Finds the assets from where the program is, so that it runs from any directory. */
#ifndef SOAK_COMMON_ASSETS_H
#define SOAK_COMMON_ASSETS_H

#include "common/path.h"
#include "core/base/error.h"

bool assets_find(char folder[PATH_SIZE], Error *error);

#endif
