/* What a server and a client need of a network: connections, messages on two channels, and the
 * time. They know nothing else of it, so the same code runs over UDP and, in tests, over a
 * simulated link at full speed. Each kind is a struct whose first member is a Transport. */
#ifndef SOAK_LINK_TRANSPORT_H
#define SOAK_LINK_TRANSPORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MESSAGE_LIMIT = 64 * 1024,
    PEERS_AN_ADDRESS = 16, /* a household shares one */
    SERVER_PEER = 0,       /* a client's only peer */
};

typedef int64_t Microseconds;
#define MILLISECONDS(count) ((Microseconds)(count)*1000)
#define SECONDS(count) ((Microseconds)(count)*1000000)

typedef enum {
    CHANNEL_RELIABLE, /* once each, in order */
    CHANNEL_FAST,     /* may be lost, doubled or overtaken */
    CHANNEL_COUNT
} Channel;

typedef enum { PEER_CONNECTED, PEER_MESSAGE, PEER_GONE } PeerEventType;

typedef struct {
    PeerEventType type;
    int peer;             /* below `peer_count`; used again once its connection is over */
    uint32_t address;     /* IPv4, with the first number in the top byte */
    const uint8_t *bytes; /* good until the next poll */
    size_t length;
} PeerEvent;

typedef struct Transport Transport;

typedef struct {
    Microseconds (*now)(Transport *transport);
    /* Never waits. False when nothing more has arrived. */
    bool (*poll)(Transport *transport, PeerEvent *event);
    /* Does nothing if the peer is not connected. It may wait for the next flush. */
    void (*send)(Transport *transport, int peer, Channel channel, const uint8_t *bytes,
                 size_t length);
    void (*flush)(Transport *transport);
    /* Sleeps until something arrives, or for that long. */
    void (*wait)(Transport *transport, Microseconds longest);
    /* For a client: forgets any connection or attempt, with no event, and starts another. */
    void (*dial)(Transport *transport);
    /* Ends a connection once what was sent has arrived. */
    void (*hang_up)(Transport *transport, int peer);
    int (*ping_ms)(Transport *transport, int peer);
    /* Gives connections that were hung up a moment to finish, and frees the transport. */
    void (*close)(Transport *transport);
} TransportType;

struct Transport {
    const TransportType *type;
    int peer_count;
    int64_t bytes_in, bytes_out; /* of UDP payload */
};

#endif
