/* Fills a server with rooms over real UDP, on loopback and in real time. Each room's clients have a
 * 127.x address of their own, and the clients' ticks are spread out, as strangers' would be. Built
 * only with SOAK_HAVE_NET. */
#ifndef SOAK_ONLINE_UDP_LOAD_H
#define SOAK_ONLINE_UDP_LOAD_H

#include "common/catalog.h"

enum { MOST_LOAD_ROOMS = 200 };

/* Once the rooms have had time to fill and count down. */
typedef struct {
    int rooms_playing;     /* at the end, with everyone in */
    double ticks_a_second; /* that a client confirmed, on average: 60 if all kept up */
    double server_cores;   /* its thread's processor time over the time that passed */
    int64_t peak_bytes;    /* of this process, clients and all */
} LoadCost;

/* With a `port` of 0 it runs the server too, on a thread. */
bool measure_load(const Catalog *maps, int port, int rooms, int seconds, LoadCost *cost,
                  Error *error);

#endif
