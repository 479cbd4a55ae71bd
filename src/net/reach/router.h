/* Asks the home router, by UPnP, to pass a UDP port on to this machine. Every call blocks, for
 * seconds if the router is silent, so keep them off the frame; one thread at a time may use a
 * Router. Built only with SOAK_HAVE_NET. */
#ifndef SOAK_REACH_ROUTER_H
#define SOAK_REACH_ROUTER_H

#include "core/base/error.h"

enum {
    ROUTER_LEASE_SECONDS = 20 * 60, /* so a crash does not leave the port open */
    ROUTER_RENEW_SECONDS = 5 * 60,
};

typedef struct Router Router;

/* NULL on failure, with ERROR_NO_ROUTER, ERROR_ROUTER_REFUSED or ERROR_SHARED_ADDRESS, and nothing
 * is left open. With a loopback `bind_ip` it sends nothing, and there is no router. */
Router *router_open(uint32_t bind_ip, int port, Error *error);
/* For the invitation. The port differs from ours if another machine has that one. */
uint32_t router_outside_ip(const Router *router);
int router_outside_port(const Router *router);
/* Call it every ROUTER_RENEW_SECONDS. The outside address may change. After a failure it can be
 * tried again, and must still be closed. */
bool router_renew(Router *router, Error *error);
/* Closes the port, and frees the router. Takes NULL too. */
void router_close(Router *router);

#endif
