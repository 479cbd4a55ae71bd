/* The Transport over real UDP, on ENet. One thread at a time may use a transport, and different
 * transports share nothing. No failure of the socket is fatal: it looks like loss. A `bind_ip` of 0
 * means every address of this machine. Built only with SOAK_HAVE_NET. */
#ifndef SOAK_LINK_UDP_LINK_H
#define SOAK_LINK_UDP_LINK_H

#include "core/base/error.h"
#include "net/link/transport.h"

enum {
    UDP_MOST_PEERS = 4095,               /* ENet's limit; more are cut to this */
    UDP_BACKLOG_LIMIT = 4 * 1024 * 1024, /* a peer with more bytes yet to take is dropped */
};

/* For a server. Port 0 picks a free one. NULL on failure. */
Transport *udp_listen(uint32_t bind_ip, int port, int most_peers, Error *error);
/* For a client. Nothing is sent until its `dial`, which client_open calls. NULL on failure. */
Transport *udp_dial(uint32_t ip, int port, uint32_t bind_ip, Error *error);
/* The port at this end. */
int udp_port(const Transport *transport);

#endif
