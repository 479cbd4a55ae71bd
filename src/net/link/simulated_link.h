/* A network in memory, with a clock that moves only when told, and as much delay, jitter, loss and
 * doubling as is asked for. It is seeded, so tests and benchmarks play whole matches through it at
 * full speed, and the same way every time. */
#ifndef SOAK_LINK_SIMULATED_LINK_H
#define SOAK_LINK_SIMULATED_LINK_H

#include "net/link/transport.h"

/* Of one client's way to the server. */
typedef struct {
    int round_trip_ms;
    int jitter_ms;                     /* more or less, in each direction */
    int loss_percent, doubled_percent; /* in each direction */
    bool is_down;
} LinkQuality;

typedef struct SimulatedLink SimulatedLink;

/* Both end the program if out of memory. The link owns every transport: closing one does nothing.
 */
SimulatedLink *simulated_link_open(int most_clients, uint64_t seed);
Transport *simulated_link_add_client(SimulatedLink *link, uint32_t address, LinkQuality quality);
Transport *simulated_link_server(SimulatedLink *link);
void simulated_link_close(SimulatedLink *link);

void simulated_link_set_quality(Transport *client, LinkQuality quality);
void simulated_link_set_time(SimulatedLink *link, Microseconds time);

#endif
