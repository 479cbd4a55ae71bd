#include "net/client/client.h"

#include "net/client/online_session.h"

#include <stdlib.h>
#include <string.h>

#define HEARTBEAT_PERIOD MILLISECONDS(250)
#define LONGEST_SILENCE SECONDS(4)
/* A fresh attempt is quicker than waiting on an old one that is backing off. */
#define DIAL_PERIOD MILLISECONDS(700)
#define EAGER_TIME SECONDS(20)
#define PING_SAMPLE_PERIOD MILLISECONDS(250)

enum {
    SLOWEST_COUNTED_PING = 2000,
    MOST_EVENTS_A_TURN = 1024,
    QUICK_DIALS = 3,
    QUICKEST_DIAL_MS = 400
};

struct Client {
    ClientSetup setup;
    ClientView view;
    ClientStats stats;
    bool is_connected, is_welcome, was_answered;
    Welcome welcome; /* it joins the view together with the state that follows it */
    int dials, last_ping_ms;
    Microseconds now, dialled_at, trying_since, heard_at, sent_at, ping_sampled_at;
    int ping_counts[SLOWEST_COUNTED_PING + 1];

    OnlineSession *match; /* the newest */
    bool is_match_untaken;
    uint8_t *replay_bytes;
    int replay_total, replay_length;
};

static void dial(Client *client)
{
    client->setup.transport->type->dial(client->setup.transport);
    client->is_connected = client->is_welcome = false;
    client->dialled_at = client->now;
    client->dials++;
}

Client *client_open(const ClientSetup *setup)
{
    Client *client = calloc(1, sizeof *client);
    if (client) {
        client->setup = *setup;
        client->setup.hello.version = version_ours();
        client->now = client->trying_since = setup->transport->type->now(setup->transport);
        dial(client);
    }
    return client;
}

static void send_request(Client *client, Request *request)
{
    Transport *transport = client->setup.transport;
    uint8_t bytes[REQUEST_LIMIT];
    size_t length = request_encode(request, bytes);
    bool is_fast = request->type == REQUEST_INPUTS || request->type == REQUEST_HEARTBEAT;
    if (length > 0) {
        transport->type->send(transport, SERVER_PEER, is_fast ? CHANNEL_FAST : CHANNEL_RELIABLE,
                              bytes, length);
        transport->type->flush(transport);
        client->sent_at = is_fast ? client->now : client->sent_at;
    }
}

void client_send(Client *client, Request *request)
{
    if (client->view.status == CLIENT_IN_ROOM) {
        send_request(client, request);
    }
}

static void go_out(Client *client, ErrorCode cause)
{
    client->view.status = CLIENT_OUT;
    error_set(&client->view.why_out, cause);
    client->setup.transport->type->hang_up(client->setup.transport, SERVER_PEER);
    if (client->match) {
        online_session_end(client->match);
    }
}

void client_close(Client *client)
{
    if (!client) {
        return;
    }
    if (client->is_connected && client->view.status != CLIENT_OUT) {
        send_request(client, &(Request){.type = REQUEST_LEAVE});
    }
    go_out(client, ERROR_NONE);
    if (client->match) {
        online_session_release(client->match);
    }
    free(client->replay_bytes);
    free(client);
}

static ErrorCode cause_of_goodbye(const Client *client, const Update *update)
{
    static const ErrorCode CAUSES[GOODBYE_COUNT] = {
        [GOODBYE_OTHER_VERSION] = ERROR_ROOM_IS_OLDER,
        [GOODBYE_WRONG_CODE] = ERROR_WRONG_CODE,
        [GOODBYE_FULL] = ERROR_ROOM_FULL,
        [GOODBYE_LOCKED] = ERROR_ROOM_LOCKED,
        [GOODBYE_REMOVED] = ERROR_REMOVED,
        [GOODBYE_CODE_TAKEN] = ERROR_CODE_TAKEN,
        [GOODBYE_NO_MORE_ROOMS] = ERROR_NO_MORE_ROOMS,
        [GOODBYE_TOO_MANY_GUESSES] = ERROR_TOO_MANY_GUESSES,
        [GOODBYE_BAD_MESSAGE] = ERROR_NOT_UNDERSTOOD,
        [GOODBYE_CLOSED] = ERROR_ROOM_CLOSED,
        [GOODBYE_IDLE] = ERROR_ROOM_IDLE,
        [GOODBYE_REPLACED] = ERROR_REPLACED,
    };
    if (version_compare(update->goodbye.version) > 0) {
        return ERROR_ROOM_IS_NEWER;
    }
    bool has_vanished =
        update->goodbye.reason == GOODBYE_WRONG_CODE && client->view.status == CLIENT_REJOINING;
    return has_vanished ? ERROR_ROOM_CLOSED : CAUSES[update->goodbye.reason];
}

static void take_welcome(Client *client, const Welcome *welcome)
{
    Hello *hello = &client->setup.hello;
    client->welcome = *welcome;
    client->is_welcome = true;
    hello->token = welcome->token;
    hello->creates = hello->is_token_saved = false;
    memcpy(hello->code, welcome->code, CODE_SIZE);
}

/* A room that is back in its lobby has stopped any match whose end it has not told of. */
static void end_stopped_match(Client *client)
{
    OnlineSession *match = client->match;
    if (match && client->view.room.phase == ROOM_LOBBY && !online_session_nears_its_end(match)) {
        online_session_end(match);
    }
}

/* For a member that was away too long, and is let in as a new one. */
static void seat_people_again(Client *client)
{
    const ClientView *view = &client->view;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (seat_in(room_seats_of(&view->room, view->welcome.member), seat)) {
            Request request = {REQUEST_SIT, .number = view->room.seats[seat].tag};
            memcpy(request.text, view->room.seats[seat].name, NAME_SIZE);
            send_request(client, &request);
        }
    }
}

static void take_room(Client *client, const RoomState *room)
{
    ClientView *view = &client->view;
    if (!room->members[client->welcome.member].is_present) {
        go_out(client, ERROR_NOT_UNDERSTOOD);
        return;
    }
    if (view->status == CLIENT_REJOINING && client->welcome.token == view->welcome.token) {
        client->stats.rejoins++;
    } else if (view->status == CLIENT_REJOINING) {
        seat_people_again(client);
    }
    view->welcome = client->welcome;
    view->room = *room;
    view->status = CLIENT_IN_ROOM;
    end_stopped_match(client);
}

static void take_round(Client *client, const RoundSnapshot *round)
{
    OnlineSession *match = client->match;
    bool is_same_match = match && match->match_id == round->match_id &&
                         match->lineup.roster.seat_count == round->lineup.roster.seat_count;
    if (is_same_match && (!match->is_ended || client->view.room.phase == ROOM_LOBBY)) {
        online_session_take_round(match, round);
    } else {
        if (match) {
            online_session_release(match);
        }
        client->match = online_session_open(client, &client->setup, &client->stats, round);
        client->is_match_untaken = client->match != NULL;
    }
    end_stopped_match(client);
}

static void take_replay_piece(Client *client, const ReplayPiece *piece)
{
    if (piece->offset == 0) {
        free(client->replay_bytes);
        client->replay_bytes = malloc((size_t)piece->total);
        client->replay_total = piece->total;
        client->replay_length = 0;
    }
    if (!client->replay_bytes || piece->total != client->replay_total ||
        piece->offset != client->replay_length) {
        return;
    }
    memcpy(client->replay_bytes + piece->offset, piece->bytes, (size_t)piece->length);
    client->replay_length += piece->length;
    if (client->replay_length == piece->total && client->match) {
        online_session_take_replay(client->match, client->replay_bytes, (size_t)piece->total);
    }
}

static void take_update(Client *client, const Update *update)
{
    ClientView *view = &client->view;
    if (update->type == UPDATE_GOODBYE) {
        go_out(client, cause_of_goodbye(client, update));
    } else if (update->type == UPDATE_WELCOME) {
        take_welcome(client, &update->welcome);
    } else if (update->type == UPDATE_ROOM && client->is_welcome) {
        take_room(client, &update->room);
    } else if (view->status != CLIENT_IN_ROOM) {
        return;
    } else if (update->type == UPDATE_ROUND) {
        take_round(client, &update->round);
    } else if (update->type == UPDATE_INPUTS && client->match) {
        online_session_take_inputs(client->match, &update->inputs);
    } else if (update->type == UPDATE_REPLAY) {
        take_replay_piece(client, &update->replay);
    } else if (update->type == UPDATE_CHAT) {
        view->chat[view->chat_count++ % CHAT_HISTORY] = update->chat;
    } else if (update->type == UPDATE_EMOTE) {
        Emote *emote = &view->emotes[update->emote.seat];
        *emote = (Emote){update->emote.number, emote->count % INT16_MAX + 1};
    }
}

/* In case the room has forgotten this member by the time that it is back. */
static void bring_hello_up_to_date(Client *client)
{
    const RoomState *room = &client->view.room;
    int self = client->view.welcome.member;
    SeatMask seats = room_seats_of(room, self);
    Hello *hello = &client->setup.hello;
    hello->wants_seat = seats != 0 || room->members[self].waiting > 0;
    hello->tag = seats != 0 ? room->seats[bits_lowest(seats)].tag : hello->tag;
    memcpy(hello->name, room->members[self].name, NAME_SIZE);
}

static void lose_connection(Client *client)
{
    if (client->view.status == CLIENT_IN_ROOM) {
        bring_hello_up_to_date(client);
        client->view.status = CLIENT_REJOINING;
        client->trying_since = client->now;
        client->dials = 0;
        dial(client);
    }
    client->is_connected = false;
}

static void take_event(Client *client, const PeerEvent *event)
{
    Update update;
    client->heard_at = client->now;
    if (event->type == PEER_CONNECTED) {
        client->is_connected = client->was_answered = true;
        send_request(client, &(Request){REQUEST_HELLO, .hello = client->setup.hello});
    } else if (event->type == PEER_GONE) {
        lose_connection(client);
    } else if (update_decode(&update, event->bytes, event->length)) {
        take_update(client, &update);
    } else {
        go_out(client, ERROR_NOT_UNDERSTOOD);
    }
}

static Microseconds dial_patience(const Client *client)
{
    /* Soon after a loss, the link is most likely to come back as it was. */
    if (client->view.status == CLIENT_REJOINING &&
        client->now - client->trying_since < EAGER_TIME) {
        return MILLISECONDS(int_max(2 * client->last_ping_ms + 100, QUICKEST_DIAL_MS));
    }
    /* Every fourth attempt is given longer, for a link that is merely very slow. */
    return client->dials % (QUICK_DIALS + 1) == 0 ? 2 * DIAL_PERIOD : DIAL_PERIOD;
}

static void keep_trying(Client *client)
{
    bool is_first = client->view.status == CLIENT_JOINING;
    int to_join = client->was_answered ? SLOW_JOIN_SECONDS : JOIN_SECONDS;
    if (client->now - client->trying_since > SECONDS(is_first ? to_join : REJOIN_SECONDS)) {
        go_out(client, is_first ? ERROR_NO_ANSWER : ERROR_CONNECTION_LOST);
    } else if (!client->is_connected && client->now - client->dialled_at > dial_patience(client)) {
        dial(client);
    }
}

void client_update(Client *client)
{
    Transport *transport = client->setup.transport;
    client->now = transport->type->now(transport);
    PeerEvent event;
    for (int i = 0; i < MOST_EVENTS_A_TURN && transport->type->poll(transport, &event); i++) {
        if (client->view.status != CLIENT_OUT) {
            take_event(client, &event);
        }
    }
    if (client->view.status == CLIENT_OUT) {
        return;
    }
    if (client->is_connected && client->now - client->heard_at > LONGEST_SILENCE) {
        lose_connection(client);
    }
    if (client->view.status != CLIENT_IN_ROOM) {
        keep_trying(client);
        return;
    }
    if (client->now - client->sent_at > HEARTBEAT_PERIOD) {
        send_request(client, &(Request){.type = REQUEST_HEARTBEAT});
    }
    if (client->now - client->ping_sampled_at > PING_SAMPLE_PERIOD) {
        client->ping_sampled_at = client->now;
        client->last_ping_ms = int_min(client_ping_ms(client), SLOWEST_COUNTED_PING);
        client->ping_counts[client->last_ping_ms]++;
    }
}

Session *client_take_session(Client *client)
{
    if (!client->is_match_untaken) {
        return NULL;
    }
    client->is_match_untaken = false;
    client->match->is_taken = true;
    return &client->match->session;
}

SeatMask client_match_seats(const Client *client)
{
    return client->match ? client->match->seats : 0;
}

uint64_t client_round_seed(const Client *client)
{
    return client->match ? client->match->round_seed : 0;
}

int client_speed(const Client *client)
{
    return client->match && client->match->is_taken ? client->match->speed : USUAL_SPEED;
}

const ClientView *client_view(const Client *client)
{
    return &client->view;
}

int client_ping_ms(const Client *client)
{
    Transport *transport = client->setup.transport;
    return int_clamp(transport->type->ping_ms(transport, SERVER_PEER), 0, LONGEST_PING_MS);
}

ClientStats client_stats(const Client *client)
{
    ClientStats stats = client->stats;
    int64_t samples = 0;
    for (int ping = 0; ping <= SLOWEST_COUNTED_PING; ping++) {
        samples += client->ping_counts[ping];
    }
    for (int64_t below = client->ping_counts[0]; 2 * below < samples;) {
        below += client->ping_counts[++stats.median_ping_ms];
    }
    return stats;
}
