/* One machine's place in a room: getting in, getting back in by itself, the lobby, and a Session
 * for each match. Call client_update often, whatever is on screen.
 *
 *     client_update(client);
 *     Session *match = client_take_session(client);
 *     ...
 *     session_tick(match, inputs);   sixty times a second, scaled by client_speed
 */
#ifndef SOAK_CLIENT_CLIENT_H
#define SOAK_CLIENT_CLIENT_H

#include "net/link/transport.h"
#include "net/wire/update.h"
#include "session/session.h"

enum {
    USUAL_INPUT_DELAY = 2,
    MOST_INPUT_DELAY = 6,
    JOIN_SECONDS = 6,       /* before there is said to be no answer */
    SLOW_JOIN_SECONDS = 20, /* the same, once something has answered */
    REJOIN_SECONDS = 120,   /* of trying, before the room is given up for lost */
    CHAT_HISTORY = 32,
};

/* A tick that nothing will undo. */
typedef struct {
    const MatchState *match; /* as it left it */
    const Input *inputs;
    const Events *events;
    const MapEntry *map;
    uint64_t round_seed;
} ConfirmedTick;

typedef struct {
    Transport *transport; /* must outlast the client */
    Hello hello;          /* but for its version */
    int input_delay;      /* in ticks */
    void *context;
    int64_t (*date)(void *context); /* for replays; may be NULL */
    /* Told of each in order, but for those that a snapshot skips. May be NULL. */
    void (*confirmed)(void *context, const ConfirmedTick *tick);
} ClientSetup;

typedef enum { CLIENT_JOINING, CLIENT_IN_ROOM, CLIENT_REJOINING, CLIENT_OUT } ClientStatus;

typedef struct {
    int number; /* below EMOTE_COUNT */
    int count;  /* how many the seat has made: a change means a new one */
} Emote;

/* All that a client knows. */
typedef struct {
    ClientStatus status;
    Error why_out;   /* for CLIENT_OUT */
    Welcome welcome; /* this and the rest are good from when it is first in the room */
    RoomState room;
    ChatLine chat[CHAT_HISTORY]; /* line n, from 0, is at n % CHAT_HISTORY */
    int64_t chat_count;
    Emote emotes[MAX_SEATS];
} ClientView;

typedef struct {
    int64_t confirmed_ticks;
    int64_t rollbacks;
    int deepest_rollback;
    int64_t held_ticks;
    int late_inputs;
    int repairs; /* snapshots taken because a check differed */
    int rejoins;
    int median_ping_ms;
} ClientStats;

typedef struct Client Client;

/* Starts to connect. NULL if out of memory. */
Client *client_open(const ClientSetup *setup);
/* Tells the room that it has left. A session that was taken lives on, ended, until it is closed. */
void client_close(Client *client);
/* Takes in what has arrived. Ticking its session does this too. */
void client_update(Client *client);
/* Does nothing unless it is in the room. The room ignores what is not this member's to ask. */
void client_send(Client *client, Request *request);

/* A match that has begun and that nobody has taken yet; otherwise NULL. The caller closes it. */
Session *client_take_session(Client *client);
/* The seats that this machine plays in the newest match. */
SeatMask client_match_seats(const Client *client);
/* The seed of that match's newest round. */
uint64_t client_round_seed(const Client *client);
/* How fast to tick just now, in thousandths of sixty a second: within 2% of 1000. */
int client_speed(const Client *client);

/* It stays where it is until the client is closed. */
const ClientView *client_view(const Client *client);
int client_ping_ms(const Client *client);
ClientStats client_stats(const Client *client);

#endif
