/* Keeps a port open in the home router, from a thread of its own, since a router can take seconds
 * over anything. */
#ifndef SOAK_ONLINE_PORT_KEEPER_H
#define SOAK_ONLINE_PORT_KEEPER_H

#include "core/base/error.h"

typedef enum { PORT_CLOSED, PORT_ASKING, PORT_OPEN, PORT_FAILED } PortStatus;

typedef struct {
    PortStatus status;
    uint32_t outside_ip; /* these two for PORT_OPEN */
    int outside_port;
    Error why_failed;
} PortReport;

typedef struct PortKeeper PortKeeper;

/* It does nothing until it is told to. NULL if out of memory. */
PortKeeper *port_keeper_start(uint32_t bind_ip);
/* Closes the port, and waits for that. Takes NULL too. */
void port_keeper_stop(PortKeeper *keeper);
/* Port 0 closes it. Asking again after a failure tries again. Neither of these waits. */
void port_keeper_want(PortKeeper *keeper, int port);
PortReport port_keeper_report(PortKeeper *keeper);

#endif
