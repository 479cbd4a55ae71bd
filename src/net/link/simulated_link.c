#include "net/link/simulated_link.h"

#include "core/base/rng.h"

#include <stdlib.h>
#include <string.h>

/* What ENet adds to a message in a datagram of its own, at most. */
enum { FRAMING_BYTES = 12, FRAGMENT_BYTES = 1150 };

#define RESEND_SLACK MILLISECONDS(40)

typedef struct Parcel Parcel;
struct Parcel {
    Parcel *next;
    Microseconds due;
    int client;
    int connection; /* it is dropped if that one has ended */
    PeerEventType type;
    bool is_reliable;
    size_t length;
    uint8_t bytes[];
};

/* One end's side of a client's connection. */
typedef struct {
    int connection; /* 0 for none */
    Microseconds last_reliable_due;
    Parcel *stalled; /* reliable parcels that it sent while the link was down */
} Side;

typedef struct {
    Transport transport;
    SimulatedLink *link;
    int index;      /* of a client; -1 for the server */
    Parcel *inbox;  /* by rising time */
    Parcel *opened; /* the one last polled */
    uint32_t address;
    LinkQuality quality;
    int dials;
    Side own, servers;
} End;

struct SimulatedLink {
    Rng rng;
    Microseconds now;
    End server;
    End *clients;
    int client_count;
};

static void *allocate(size_t size)
{
    void *memory = calloc(1, size);
    if (!memory) {
        abort();
    }
    return memory;
}

static End *client_of(End *end, int peer)
{
    return end->index < 0 ? &end->link->clients[peer] : end;
}

static Side *side_of(End *end, int peer)
{
    return end->index < 0 ? &client_of(end, peer)->servers : &end->own;
}

static void insert(Parcel **list, Parcel *parcel)
{
    while (*list && (*list)->due <= parcel->due) {
        list = &(*list)->next;
    }
    parcel->next = *list;
    *list = parcel;
}

static Microseconds travel_time(SimulatedLink *link, LinkQuality quality)
{
    int jitter = quality.jitter_ms * 1000;
    Microseconds time =
        MILLISECONDS(quality.round_trip_ms) / 2 + rng_below(&link->rng, 2 * jitter + 1) - jitter;
    return time > 0 ? time : 0;
}

/* A reliable parcel that is lost comes a timeout later, and each timeout is twice the last. */
static Microseconds resend_time(End *from, LinkQuality quality, size_t length)
{
    Microseconds longest = 0;
    for (size_t sent = 0; sent <= length; sent += FRAGMENT_BYTES) {
        Microseconds waited = 0;
        Microseconds timeout =
            MILLISECONDS(quality.round_trip_ms + 4 * quality.jitter_ms) + RESEND_SLACK;
        for (; waited < SECONDS(30) && rng_chance(&from->link->rng, quality.loss_percent);
             timeout *= 2) {
            waited += timeout;
        }
        longest = waited > longest ? waited : longest;
    }
    return longest;
}

static void dispatch(End *from, Parcel *parcel)
{
    SimulatedLink *link = from->link;
    End *client = client_of(from, parcel->client);
    Side *side = side_of(from, parcel->client);
    parcel->due = link->now + travel_time(link, client->quality);
    if (parcel->is_reliable && client->quality.is_down) {
        parcel->due = 0;
        insert(&side->stalled, parcel);
        return;
    }
    if (parcel->is_reliable) {
        parcel->due += resend_time(from, client->quality, parcel->length);
        parcel->due = parcel->due > side->last_reliable_due ? parcel->due : side->last_reliable_due;
        side->last_reliable_due = parcel->due;
    }
    insert(from == client ? &link->server.inbox : &client->inbox, parcel);
}

static void post(End *from, int peer, PeerEventType type, bool is_reliable, const uint8_t *bytes,
                 size_t length)
{
    Parcel *parcel = allocate(sizeof *parcel + length);
    *parcel = (Parcel){.client = client_of(from, peer)->index,
                       .connection = side_of(from, peer)->connection,
                       .type = type,
                       .is_reliable = is_reliable,
                       .length = length};
    if (length > 0) {
        memcpy(parcel->bytes, bytes, length);
    }
    dispatch(from, parcel);
}

static void link_send(Transport *transport, int peer, Channel channel, const uint8_t *bytes,
                      size_t length)
{
    End *end = (End *)transport;
    LinkQuality quality = client_of(end, peer)->quality;
    Rng *rng = &end->link->rng;
    if (side_of(end, peer)->connection == 0) {
        return;
    }
    transport->bytes_out += (int64_t)length + FRAMING_BYTES;
    if (channel == CHANNEL_RELIABLE) {
        post(end, peer, PEER_MESSAGE, true, bytes, length);
    } else if (!quality.is_down && !rng_chance(rng, quality.loss_percent)) {
        for (int copies = 1 + rng_chance(rng, quality.doubled_percent); copies > 0; copies--) {
            post(end, peer, PEER_MESSAGE, false, bytes, length);
        }
    }
}

static void forget_connection(Side *side)
{
    for (Parcel *parcel = side->stalled; parcel; parcel = side->stalled) {
        side->stalled = parcel->next;
        free(parcel);
    }
    *side = (Side){0};
}

static bool link_poll(Transport *transport, PeerEvent *event)
{
    End *end = (End *)transport;
    for (;;) {
        free(end->opened);
        Parcel *parcel = end->opened =
            end->inbox && end->inbox->due <= end->link->now ? end->inbox : NULL;
        if (!parcel) {
            return false;
        }
        end->inbox = parcel->next;
        Side *side = side_of(end, parcel->client);
        if (end->index < 0 && parcel->type == PEER_CONNECTED &&
            parcel->connection > side->connection) {
            forget_connection(side);
            side->connection = parcel->connection;
            post(end, parcel->client, PEER_CONNECTED, true, NULL, 0);
        }
        if (parcel->connection == side->connection) {
            side->connection = parcel->type == PEER_GONE ? 0 : side->connection;
            transport->bytes_in += (int64_t)parcel->length + FRAMING_BYTES;
            *event =
                (PeerEvent){parcel->type, end->index < 0 ? parcel->client : SERVER_PEER,
                            client_of(end, parcel->client)->address, parcel->bytes, parcel->length};
            return true;
        }
    }
}

static void dial(Transport *transport)
{
    End *end = (End *)transport;
    forget_connection(&end->own);
    end->own.connection = ++end->dials;
    if (!end->quality.is_down) {
        post(end, SERVER_PEER, PEER_CONNECTED, true, NULL, 0);
    }
}

static void hang_up(Transport *transport, int peer)
{
    Side *side = side_of((End *)transport, peer);
    if (side->connection != 0) {
        post((End *)transport, peer, PEER_GONE, true, NULL, 0);
        side->connection = 0;
    }
}

static Microseconds now(Transport *transport)
{
    return ((End *)transport)->link->now;
}

static int ping_ms(Transport *transport, int peer)
{
    return client_of((End *)transport, peer)->quality.round_trip_ms;
}

static void do_nothing(Transport *transport)
{
    (void)transport;
}

static void wait_no_time(Transport *transport, Microseconds longest)
{
    (void)transport;
    (void)longest;
}

static const TransportType TYPE = {.now = now,
                                   .poll = link_poll,
                                   .send = link_send,
                                   .flush = do_nothing,
                                   .wait = wait_no_time,
                                   .dial = dial,
                                   .hang_up = hang_up,
                                   .ping_ms = ping_ms,
                                   .close = do_nothing};

SimulatedLink *simulated_link_open(int most_clients, uint64_t seed)
{
    SimulatedLink *link = allocate(sizeof *link);
    link->rng = rng_seeded(seed, 0);
    link->server =
        (End){.transport = {.type = &TYPE, .peer_count = most_clients}, .link = link, .index = -1};
    link->clients = allocate((size_t)most_clients * sizeof *link->clients);
    return link;
}

Transport *simulated_link_add_client(SimulatedLink *link, uint32_t address, LinkQuality quality)
{
    if (link->client_count == link->server.transport.peer_count) {
        abort();
    }
    End *end = &link->clients[link->client_count];
    *end = (End){.transport = {.type = &TYPE, .peer_count = 1},
                 .link = link,
                 .index = link->client_count++,
                 .address = address,
                 .quality = quality};
    return &end->transport;
}

Transport *simulated_link_server(SimulatedLink *link)
{
    return &link->server.transport;
}

static void empty(End *end)
{
    forget_connection(&end->own);
    forget_connection(&end->servers);
    forget_connection(&(Side){.stalled = end->inbox});
    free(end->opened);
}

void simulated_link_close(SimulatedLink *link)
{
    for (int i = 0; i < link->client_count; i++) {
        empty(&link->clients[i]);
    }
    empty(&link->server);
    free(link->clients);
    free(link);
}

static void release_stalled(End *from, Side *side)
{
    for (Parcel *parcel = side->stalled; parcel; parcel = side->stalled) {
        side->stalled = parcel->next;
        dispatch(from, parcel);
    }
}

void simulated_link_set_quality(Transport *client, LinkQuality quality)
{
    End *end = (End *)client;
    end->quality = quality;
    if (!quality.is_down) {
        release_stalled(end, &end->own);
        release_stalled(&end->link->server, &end->servers);
    }
}

void simulated_link_set_time(SimulatedLink *link, Microseconds time)
{
    link->now = time;
}
