/* Replays on disk. */
#ifndef SOAK_COMMON_REPLAY_STORE_H
#define SOAK_COMMON_REPLAY_STORE_H

#include "core/replay/replay_file.h"

/* As replay_parse. */
ReplayStatus replay_load(Replay *replay, const char *path, Error *error);
/* Whole or not at all. The replay must have a round. */
bool replay_save(const Replay *replay, const char *path, Error *error);

#endif
