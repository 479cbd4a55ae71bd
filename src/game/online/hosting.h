/* A room inside this game. It runs on a thread of its own, so nothing that happens to the window
 * can hold it up, and the host's own players reach it through the network like anyone else. */
#ifndef SOAK_ONLINE_HOSTING_H
#define SOAK_ONLINE_HOSTING_H

#include "core/base/error.h"

typedef struct Hosting Hosting;

/* Port 0 picks a free one. NULL on failure. */
Hosting *hosting_start(const char *assets_dir, uint32_t bind_ip, int port, Error *error);
/* The first has its thread end the match and say goodbye to everyone. The second also waits for
 * that, and frees it. Both take NULL too. */
void hosting_begin_to_stop(Hosting *hosting);
void hosting_stop(Hosting *hosting);

int hosting_port(const Hosting *hosting);
/* The room can be made only with this. */
uint64_t hosting_owner_key(const Hosting *hosting);
/* Whether games on the same network may find it. At first they may not. */
void hosting_set_listed(Hosting *hosting, bool is_listed);

#endif
