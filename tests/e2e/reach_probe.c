/* Lets the scripts here do what the game does online, one thing at a time, and prints the outcome.
 *
 *     reach_probe BIND here | look-up NAME | find | beacon PORT CODE | router PORT
 *     reach_probe BIND create|enter INVITATION NAME
 *
 * A router's port stays open until standard input ends, and each line there renews it.
 */
#include "net/client/client.h"
#include "net/link/platform.h"
#include "net/link/udp_link.h"
#include "net/reach/discovery.h"
#include "net/reach/router.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST_LIFE SECONDS(60)

static int failure(const Error *error)
{
    printf("%s: %s\n", error_key(error->code), error->cause);
    return 1;
}

static void print_invitation(uint32_t ip, int port, const char *code)
{
    char text[INVITATION_SIZE];
    Invitation invitation = invitation_to(ip, port, code);
    invitation_format(text, &invitation);
    printf("%s\n", text);
}

static void nap(void)
{
    Error error;
    Transport *idle = udp_listen(IP_LOOPBACK, 0, 1, &error);
    if (idle) {
        idle->type->wait(idle, MILLISECONDS(20));
        idle->type->close(idle);
    }
}

static int find(uint32_t bind_ip)
{
    Error error;
    Finder *finder = finder_open(bind_ip, &error);
    if (!finder) {
        return failure(&error);
    }
    for (Microseconds end = platform_now() + MILLISECONDS(1500); platform_now() < end; nap()) {
        finder_update(finder, platform_now());
    }
    for (int i = 0; i < finder_count(finder); i++) {
        const FoundGame *game = finder_game(finder, i);
        print_invitation(game->ip, game->listing.port, game->listing.code);
    }
    finder_close(finder);
    return 0;
}

static int be_listed(uint32_t bind_ip, int port, const char *code)
{
    Error error;
    Beacon *beacon = beacon_open(bind_ip, &error);
    if (!beacon) {
        return failure(&error);
    }
    Listing listing = listing_of_room(&(RoomState){.host = NO_MEMBER}, code, port);
    printf("listed\n");
    for (Microseconds end = platform_now() + LONGEST_LIFE; platform_now() < end; nap()) {
        beacon_answer(beacon, &listing);
    }
    beacon_close(beacon);
    return 0;
}

static int open_port(uint32_t bind_ip, int port)
{
    Error error;
    Router *router = router_open(bind_ip, port, &error);
    if (!router) {
        return failure(&error);
    }
    print_invitation(router_outside_ip(router), router_outside_port(router), "");
    for (char line[16]; fgets(line, sizeof line, stdin);) {
        printf("%s\n", router_renew(router, &error) ? "renewed" : error_key(error.code));
    }
    router_close(router);
    return 0;
}

/* Its maker plays an idle bot until the room is closed. Anyone else looks in, and leaves. */
static int stay(Transport *transport, const Hello *hello)
{
    Client *client = client_open(&(ClientSetup){.transport = transport, .hello = *hello});
    const ClientView *view = client_view(client);
    Microseconds end = platform_now() + LONGEST_LIFE;
    Session *match = NULL;
    bool has_entered = false;
    while (view->status != CLIENT_OUT && platform_now() < end && (hello->creates || !has_entered)) {
        transport->type->wait(transport, MILLISECONDS(16));
        client_update(client);
        if (view->status == CLIENT_IN_ROOM && !has_entered) {
            has_entered = true;
            printf("entered\n");
            client_send(client, &(Request){.type = REQUEST_READY, .is_on = true});
        }
        match = match ? match : client_take_session(client);
        if (match) {
            session_tick(match, (Input[MAX_SEATS]){0});
        }
    }
    int status = view->status == CLIENT_OUT ? failure(&view->why_out) : 0;
    client_close(client);
    if (match) {
        session_close(match);
    }
    transport->type->close(transport);
    return status;
}

static int enter(uint32_t bind_ip, const char *address, const char *name, bool creates)
{
    Error error;
    Invitation invitation;
    uint32_t ip = IP_ANY;
    if (!invitation_parse(&invitation, address, &error) ||
        !invitation_look_up(&invitation, &ip, &error)) {
        return failure(&error);
    }
    Hello hello = {.wants_seat = creates, .creates = creates, .has_plan = creates};
    memcpy(hello.code, invitation.code, CODE_SIZE);
    (void)snprintf(hello.name, NAME_SIZE, "%s", name);
    hello.plan.rules = rules_default();
    lineup_add(&hello.plan.lineup, SEAT_HUMAN, 0, CHARACTER_FROG);
    lineup_add(&hello.plan.lineup, SEAT_IDLE, 1, CHARACTER_FROG);
    Transport *transport = udp_dial(ip, invitation.port, bind_ip, &error);
    return transport ? stay(transport, &hello) : failure(&error);
}

static int look_up(const char *name)
{
    Error error;
    Invitation invitation;
    uint32_t ip = IP_ANY;
    if (!invitation_parse(&invitation, name, &error) ||
        !invitation_look_up(&invitation, &ip, &error)) {
        return failure(&error);
    }
    printf("%s\n", ip_text(ip).text);
    return 0;
}

int main(int count, char **words)
{
    uint32_t bind_ip = IP_ANY;
    if (count < 3 || !ip_parse(words[1], &bind_ip)) {
        return 2;
    }
    (void)setvbuf(stdout, NULL, _IONBF, 0);
    const char *task = words[2];
    if (strcmp(task, "here") == 0) {
        printf("%s\n", ip_text(ip_of_this_machine(bind_ip)).text);
        return 0;
    }
    if (strcmp(task, "find") == 0) {
        return find(bind_ip);
    }
    if (count == 4 && strcmp(task, "look-up") == 0) {
        return look_up(words[3]);
    }
    if (count == 4 && strcmp(task, "router") == 0) {
        return open_port(bind_ip, (int)strtol(words[3], NULL, 10));
    }
    if (count == 5 && strcmp(task, "beacon") == 0) {
        return be_listed(bind_ip, (int)strtol(words[3], NULL, 10), words[4]);
    }
    return count == 5 ? enter(bind_ip, words[3], words[4], strcmp(task, "create") == 0) : 2;
}
