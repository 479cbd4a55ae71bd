/* The two datagrams by which games on one network are found: a query, and a game's listing in
 * answer. Their layout is the same in every release, and a later one may add to the end of each. */
#ifndef SOAK_REACH_LISTING_H
#define SOAK_REACH_LISTING_H

#include "net/wire/room_state.h"
#include "net/wire/version.h"

/* A query is padded to this and no listing is longer, so a forged sender gains nothing. */
enum { QUERY_SIZE = 128 };

typedef struct {
    Version version;
    char name[NAME_SIZE]; /* the host's */
    char code[CODE_SIZE];
    int port;
    int people; /* with a seat, or waiting for one */
    int phase;  /* RoomPhase */
    bool is_locked;
} Listing;

Listing listing_of_room(const RoomState *room, const char *code, int port);

/* An answer repeats its query's `nonce`, which only those who heard the query know. */
void query_encode(uint64_t nonce, uint8_t bytes[QUERY_SIZE]);
bool query_decode(uint64_t *nonce, const uint8_t *bytes, size_t length);
/* Gives the length, or 0 if a value is out of its range. */
size_t listing_encode(const Listing *listing, uint64_t nonce, uint8_t bytes[QUERY_SIZE]);
bool listing_decode(Listing *listing, uint64_t *nonce, const uint8_t *bytes, size_t length);

#endif
