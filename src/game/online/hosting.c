#include "game/online/hosting.h"

#include "game/text/program.h"
#include "net/link/platform.h"
#include "net/link/udp_link.h"
#include "net/reach/discovery.h"
#include "net/room/server.h"

#include <SDL.h>
#include <stdlib.h>

/* Room for those who are being turned away, or are coming back, beside the members. */
enum { MOST_PEERS = 4 * MAX_MEMBERS };

struct Hosting {
    uint32_t bind_ip;
    int port;
    uint64_t owner_key;
    Thread *thread;
    SDL_atomic_t is_listed, must_stop;

    /* The thread's own, while it runs. */
    Catalog maps;
    Transport *transport;
    Server *server;
    Beacon *beacon;
    bool was_listed;
};

static void answer_finders(Hosting *hosting)
{
    bool is_listed = SDL_AtomicGet(&hosting->is_listed) && server_room_count(hosting->server) > 0;
    Error unused;
    if (is_listed != hosting->was_listed) {
        beacon_close(hosting->beacon);
        hosting->beacon = is_listed ? beacon_open(hosting->bind_ip, &unused) : NULL;
        hosting->was_listed = is_listed;
    }
    if (hosting->beacon) {
        Listing listing = listing_of_room(server_room_state(hosting->server, 0),
                                          server_room_code(hosting->server, 0), hosting->port);
        beacon_answer(hosting->beacon, &listing);
    }
}

static void close_room(Hosting *hosting)
{
    if (hosting->server) {
        server_close(hosting->server);
    }
    beacon_close(hosting->beacon);
    hosting->transport->type->close(hosting->transport);
}

static void serve(void *context)
{
    Hosting *hosting = context;
    while (!SDL_AtomicGet(&hosting->must_stop)) {
        Microseconds until_tick = server_update(hosting->server);
        answer_finders(hosting);
        hosting->transport->type->wait(hosting->transport, until_tick);
    }
    close_room(hosting);
}

Hosting *hosting_start(const char *assets_dir, uint32_t bind_ip, int port, Error *error)
{
    Transport *transport = udp_listen(bind_ip, port, MOST_PEERS, error);
    if (!transport) {
        return NULL;
    }
    Hosting *hosting = calloc(1, sizeof *hosting);
    if (!hosting) {
        transport->type->close(transport);
        error_set(error, ERROR_NO_MEMORY);
        return NULL;
    }
    *hosting = (Hosting){.bind_ip = bind_ip,
                         .port = udp_port(transport),
                         .owner_key = platform_random() | 1,
                         .transport = transport};
    catalog_load(&hosting->maps, GAME_PROGRAM, assets_dir, NULL);
    hosting->server = server_open(&(ServerSetup){.transport = transport,
                                                 .maps = &hosting->maps,
                                                 .most_rooms = 1,
                                                 .owner_key = hosting->owner_key,
                                                 .random = platform_draw,
                                                 .date = platform_date});
    hosting->thread = hosting->server ? platform_start_thread(serve, hosting) : NULL;
    if (!hosting->thread) {
        hosting_stop(hosting);
        error_set(error, ERROR_NO_MEMORY);
        return NULL;
    }
    return hosting;
}

void hosting_begin_to_stop(Hosting *hosting)
{
    if (hosting) {
        SDL_AtomicSet(&hosting->must_stop, 1);
    }
}

void hosting_stop(Hosting *hosting)
{
    if (!hosting) {
        return;
    }
    hosting_begin_to_stop(hosting);
    if (hosting->thread) {
        platform_join_thread(hosting->thread);
    } else {
        close_room(hosting);
    }
    catalog_free(&hosting->maps);
    free(hosting);
}

int hosting_port(const Hosting *hosting)
{
    return hosting->port;
}

uint64_t hosting_owner_key(const Hosting *hosting)
{
    return hosting->owner_key;
}

void hosting_set_listed(Hosting *hosting, bool is_listed)
{
    SDL_AtomicSet(&hosting->is_listed, is_listed);
}
