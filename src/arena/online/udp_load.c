#include "arena/online/udp_load.h"

#include "arena/online/crowd.h"
#include "arena/online/program.h"
#include "common/system.h"
#include "net/link/platform.h"
#include "net/link/udp_link.h"
#include "net/reach/address.h"
#include "net/room/server.h"

#include <stdlib.h>

#define WARM_UP SECONDS(5)
#define FAREWELL SECONDS(1)

typedef struct {
    Microseconds from, until; /* what is measured */
    Server *server;
    Transport *listener;
    double server_cores;
    int count;
    CrowdMember people[MOST_LOAD_ROOMS * PEOPLE_A_ROOM];
    Microseconds due[MOST_LOAD_ROOMS * PEOPLE_A_ROOM];
} Load;

static void serve_until(Load *load, Microseconds end)
{
    while (platform_now() < end) {
        load->listener->type->wait(load->listener, server_update(load->server));
    }
}

static void serve(void *context)
{
    Load *load = context;
    serve_until(load, load->from);
    int64_t started = system_cpu_nanoseconds();
    serve_until(load, load->until);
    load->server_cores =
        (double)(system_cpu_nanoseconds() - started) / 1000 / (double)(load->until - load->from);
    serve_until(load, load->until + FAREWELL);
}

static bool tick_person(Load *load, int index)
{
    CrowdMember *person = &load->people[index];
    CrowdMember *host = person - index % PEOPLE_A_ROOM;
    int speed = person->client ? client_speed(person->client) : 1000;
    load->due[index] += SECONDS(1000) / ((Microseconds)TICKS_PER_SECOND * speed);
    if (person->client) {
        crowd_tick(person);
        return true;
    }
    Rules rules = rules_default();
    rules.mode = MODE_SCORE; /* so that nobody is out for long */
    return (person != host && !crowd_is_in_room(host)) ||
           crowd_enter(person, index / PEOPLE_A_ROOM, person == host ? &rules : NULL);
}

static bool play_until(Load *load, Microseconds end)
{
    for (Microseconds now = platform_now(); now < end; now = platform_now()) {
        Microseconds next = end;
        for (int i = 0; i < load->count; i++) {
            if (load->due[i] <= now && !tick_person(load, i)) {
                return false;
            }
            next = load->due[i] < next ? load->due[i] : next;
        }
        now = platform_now();
        if (next > now) {
            program_sleep(next - now);
        }
    }
    return true;
}

static int64_t confirmed_ticks(const Load *load)
{
    int64_t ticks = 0;
    for (int i = 0; i < load->count; i++) {
        ticks += load->people[i].client ? client_stats(load->people[i].client).confirmed_ticks : 0;
    }
    return ticks;
}

static int count_rooms_playing(const Load *load)
{
    int rooms = 0;
    for (int first = 0; first < load->count; first += PEOPLE_A_ROOM) {
        int playing = 0;
        for (int i = first; i < first + PEOPLE_A_ROOM; i++) {
            playing += crowd_is_in_room(&load->people[i]) && load->people[i].session;
        }
        rooms += playing == PEOPLE_A_ROOM;
    }
    return rooms;
}

/* While the server still answers: closing a transport would wait for each in turn. */
static void leave_together(Load *load)
{
    for (int i = 0; i < load->count; i++) {
        crowd_leave(&load->people[i]);
    }
    while (platform_now() < load->until + FAREWELL) {
        for (int i = 0; i < load->count; i++) {
            Transport *transport = load->people[i].transport;
            PeerEvent ignored;
            (void)transport->type->poll(transport, &ignored);
        }
        program_sleep(MILLISECONDS(1));
    }
}

static bool play(Load *load, int seconds, LoadCost *cost)
{
    Microseconds now = platform_now();
    load->from = now + WARM_UP;
    load->until = load->from + SECONDS(seconds);
    for (int i = 0; i < load->count; i++) {
        load->due[i] = now + SECONDS(i) / TICKS_PER_SECOND / load->count;
    }
    Thread *thread = load->server ? platform_start_thread(serve, load) : NULL;
    bool has_memory = (thread || !load->server) && play_until(load, load->from);
    int64_t before = confirmed_ticks(load);
    has_memory = has_memory && play_until(load, load->until);
    cost->ticks_a_second = (double)(confirmed_ticks(load) - before) / load->count / seconds;
    cost->rooms_playing = count_rooms_playing(load);
    leave_together(load);
    if (thread) {
        platform_join_thread(thread);
    }
    cost->server_cores = load->server_cores;
    cost->peak_bytes = program_peak_memory();
    return has_memory;
}

static bool open_server(Load *load, const Catalog *maps, int rooms, Error *error)
{
    load->listener = udp_listen(IP_LOOPBACK, 0, rooms * MAX_MEMBERS, error);
    if (!load->listener) {
        return false;
    }
    load->server = server_open(&(ServerSetup){
        .transport = load->listener, .maps = maps, .most_rooms = rooms, .random = platform_draw});
    return load->server || error_set(error, ERROR_NO_MEMORY);
}

static bool open_sockets(Load *load, int port, Error *error)
{
    for (int i = 0; i < load->count; i++) {
        uint32_t own_ip = IP_LOOPBACK + (uint32_t)(i / PEOPLE_A_ROOM);
        load->people[i].transport = udp_dial(IP_LOOPBACK, port, own_ip, error);
        if (!load->people[i].transport) {
            return false;
        }
    }
    return true;
}

static void close_load(Load *load)
{
    for (int i = 0; i < load->count && load->people[i].transport; i++) {
        load->people[i].transport->type->close(load->people[i].transport);
    }
    if (load->server) {
        server_close(load->server);
    }
    if (load->listener) {
        load->listener->type->close(load->listener);
    }
    free(load);
}

bool measure_load(const Catalog *maps, int port, int rooms, int seconds, LoadCost *cost,
                  Error *error)
{
    Load *load = calloc(1, sizeof *load);
    if (!load) {
        return error_set(error, ERROR_NO_MEMORY);
    }
    load->count = rooms * PEOPLE_A_ROOM;
    bool is_measured = (port != 0 || open_server(load, maps, rooms, error)) &&
                       open_sockets(load, port != 0 ? port : udp_port(load->listener), error) &&
                       (play(load, seconds, cost) || error_set(error, ERROR_NO_MEMORY));
    close_load(load);
    return is_measured;
}
