#include "game/online/online.h"

#include "net/link/platform.h"
#include "net/link/udp_link.h"

#include <string.h>

static void start_client(Online *online, uint32_t ip)
{
    const RoomWish *wish = &online->wish;
    Error error;
    online->transport = online->stand_in ? online->stand_in
                                         : udp_dial(ip, wish->where.port, online->bind_ip, &error);
    if (!online->transport) {
        online->failure = error;
        return;
    }
    ClientSetup setup = {
        .transport = online->transport, .input_delay = wish->input_delay, .date = platform_date};
    setup.hello = (Hello){.wants_seat = !wish->only_watches,
                          .tag = wish->device,
                          .token = wish->saved_token,
                          .is_token_saved = true,
                          .creates = wish->hosts || wish->where.code[0] == '\0',
                          .owner_key = online->hosting ? hosting_owner_key(online->hosting) : 0};
    memcpy(setup.hello.code, wish->where.code, CODE_SIZE);
    memcpy(setup.hello.name, wish->name, NAME_SIZE);
    online->client = client_open(&setup);
    if (!online->client) {
        error_set(&online->failure, ERROR_NO_MEMORY);
    }
}

static void host(Online *online)
{
    Invitation *where = &online->wish.where;
    Error error;
    online->hosting = hosting_start(online->assets_dir, online->bind_ip, where->port, &error);
    if (!online->hosting) {
        online->failure = error;
        return;
    }
    Invitation here = invitation_to(ip_of_this_machine(online->bind_ip),
                                    hosting_port(online->hosting), where->code);
    *where = here;
    start_client(online, online->bind_ip == IP_ANY ? IP_LOOPBACK : online->bind_ip);
}

static void join(Online *online)
{
    const char *name = online->wish.where.host;
    uint32_t ip = IP_LOOPBACK;
    bool is_known = strcmp(name, "localhost") == 0 || ip_parse(name, &ip);
    if (ip_is_loopback(online->bind_ip) && !(is_known && ip_is_loopback(ip))) {
        error_set(&online->failure, ERROR_KEPT_TO_LOOPBACK, ERROR_QUOTE(name));
    } else if (is_known) {
        start_client(online, ip);
    } else {
        online->look_up = look_up_start(&online->wish.where);
        error_set(&online->failure, online->look_up ? ERROR_NONE : ERROR_NO_MEMORY);
    }
}

void online_enter(Online *online, const RoomWish *wish)
{
    RoomWish wanted = *wish;
    online_leave(online);
    online->is_active = true;
    online->wish = wanted;
    if (wanted.hosts) {
        host(online);
    } else {
        join(online);
    }
}

void online_update(Online *online)
{
    uint32_t ip = 0;
    LookUpStatus status =
        online->look_up ? look_up_result(online->look_up, &ip, &online->failure) : LOOK_UP_PENDING;
    if (status != LOOK_UP_PENDING) {
        look_up_drop(online->look_up);
        online->look_up = NULL;
    }
    if (status == LOOK_UP_FOUND) {
        start_client(online, ip);
    }
    if (online->client) {
        client_update(online->client);
    }
}

void online_leave(Online *online)
{
    /* The room first, or it would hand the host's seats to bots and play on for a moment. It and
     * the client close together, since each waits for the other to take its goodbye. */
    hosting_begin_to_stop(online->hosting);
    client_close(online->client);
    if (online->transport && online->transport != online->stand_in) {
        online->transport->type->close(online->transport);
    }
    hosting_stop(online->hosting);
    look_up_drop(online->look_up);
    online_want_port_open(online, false);
    *online = (Online){.assets_dir = online->assets_dir,
                       .bind_ip = online->bind_ip,
                       .stand_in = online->stand_in,
                       .port_keeper = online->port_keeper};
}

void online_end(Online *online)
{
    online_leave(online);
    port_keeper_stop(online->port_keeper);
    online->port_keeper = NULL;
}

const ClientView *online_view(const Online *online)
{
    const ClientView *view = online->client ? client_view(online->client) : NULL;
    return view && view->room.members[view->welcome.member].is_present ? view : NULL;
}

const Error *online_failure(const Online *online)
{
    if (online->client && client_view(online->client)->status == CLIENT_OUT) {
        return &client_view(online->client)->why_out;
    }
    return online->failure.code != ERROR_NONE ? &online->failure : NULL;
}

bool online_is_host(const Online *online)
{
    const ClientView *view = online_view(online);
    return view && view->room.host == view->welcome.member;
}

void online_ask(const Online *online, Request request)
{
    if (online->client) {
        client_send(online->client, &request);
    }
}

void online_want_port_open(Online *online, bool is_wanted)
{
    if (is_wanted && !online->port_keeper) {
        online->port_keeper = port_keeper_start(online->bind_ip);
    }
    if (online->port_keeper) {
        port_keeper_want(online->port_keeper, is_wanted ? online->wish.where.port : 0);
    }
}

PortReport online_port(const Online *online)
{
    return online->port_keeper ? port_keeper_report(online->port_keeper) : (PortReport){0};
}

Invitation online_invitation(const Online *online)
{
    const ClientView *view = online_view(online);
    PortReport port = online_port(online);
    Invitation invitation = port.status == PORT_OPEN
                                ? invitation_to(port.outside_ip, port.outside_port, "")
                                : online->wish.where;
    if (view) {
        memcpy(invitation.code, view->welcome.code, CODE_SIZE);
    }
    return invitation;
}
