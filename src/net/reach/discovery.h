/* Finding games on one network. A finder broadcasts queries, and the beacon of each hosting game
 * answers those that come from a private address or from this machine. Nothing here blocks. With a
 * loopback `bind_ip` both keep to loopback, and nothing is broadcast. Built only with
 * SOAK_HAVE_NET.
 */
#ifndef SOAK_REACH_DISCOVERY_H
#define SOAK_REACH_DISCOVERY_H

#include "net/link/transport.h"
#include "net/reach/invitation.h"
#include "net/reach/listing.h"

enum {
    /* Each beacon of a machine takes the first that is free, whichever port its game has. */
    FIRST_BEACON_PORT = 27991,
    BEACON_PORT_COUNT = 4,
    MOST_FOUND_GAMES = 32,
};

typedef struct Beacon Beacon;
typedef struct Finder Finder;

typedef struct {
    uint32_t ip;
    Listing listing; /* see version_compare for whether it can be joined */
    Microseconds heard_at;
} FoundGame;

/* Open one only while the host wants the game listed. NULL on failure. */
Beacon *beacon_open(uint32_t bind_ip, Error *error);
/* Answers the queries that have come. Call it several times a second. */
void beacon_answer(Beacon *beacon, const Listing *listing);
/* Takes NULL too, as finder_close does. */
void beacon_close(Beacon *beacon);

/* NULL on failure. */
Finder *finder_open(uint32_t bind_ip, Error *error);
/* Call it every frame, with platform_now() or any other steady clock. It asks once a second, and
 * forgets a game that has not answered for a few. */
void finder_update(Finder *finder, Microseconds now);
int finder_count(const Finder *finder);
/* In the order in which they were found. Good until the next update. */
const FoundGame *finder_game(const Finder *finder, int index);
void finder_close(Finder *finder);

#endif
