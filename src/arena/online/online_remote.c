#include "arena/online/online_remote.h"

#include "arena/trace.h"
#include "core/match/bots.h"
#include "net/wire/steps.h"

#include <string.h>

void online_remote_start(OnlineRemote *remote, InputReader *read, int seat, int delay)
{
    *remote = (OnlineRemote){.read = read, .seat = seat, .delay = delay, .round = -1};
}

void online_remote_show(OnlineRemote *remote, const SessionFrame *frame, uint64_t round_seed,
                        const Outbox *outbox)
{
    const World *world = &frame->shown->world;
    if (frame->shown->round != remote->round) {
        Lineup lineup = *frame->lineup;
        lineup.kinds[remote->seat] = SEAT_REMOTE;
        trace_start(outbox->stream, world, &lineup, frame->map->id, &round_seed);
        remote->round = frame->shown->round;
        remote->tick = -1;
        remote->stale = remote->owed;
        remote->move = DIR_NONE;
        remote->drops = remote->uses = remote->quiet_until = 0;
        event_log_clear(&remote->log);
    }
    event_log_add(&remote->log, world, frame->fresh, trace_view(seat_bit(remote->seat)));
    if (world->tick > remote->tick && world->tick >= remote->quiet_until && !world->is_over &&
        !outbox_is_backed_up(outbox)) {
        trace_tick(outbox->stream, world, &remote->log, seat_bit(remote->seat));
        remote->tick = world->tick;
        remote->owed++;
    }
}

static bool take_reply(OnlineRemote *remote, int length, Error *error)
{
    Reply reply;
    if (!remote_parse_reply(remote->unread, (size_t)length, 1, &reply, error)) {
        return false;
    }
    remote->unread_length -= length + 1;
    memmove(remote->unread, remote->unread + length + 1, (size_t)remote->unread_length);
    remote->owed--;
    if (remote->stale > 0) {
        remote->stale--;
    } else {
        remote->move = reply.inputs[0].move;
        remote->drops += reply.inputs[0].drop;
        remote->uses += reply.inputs[0].use;
        remote->quiet_until = remote->tick - remote->owed + reply.ticks;
    }
    return true;
}

/* No more than are owed, so a bot that writes ahead is still played one line a tick. */
static bool take_replies(OnlineRemote *remote, Error *error)
{
    while (remote->owed > 0) {
        const char *end = memchr(remote->unread, '\n', (size_t)remote->unread_length);
        int room = (int)sizeof remote->unread - remote->unread_length;
        if (end) {
            if (!take_reply(remote, (int)(end - remote->unread), error)) {
                return false;
            }
        } else if (room == 0) {
            return error_set(error, ERROR_LONG_REPLY);
        } else {
            int count = remote->read(remote->unread + remote->unread_length, room);
            if (count <= 0) {
                return count == 0 || error_set(error, ERROR_BOT_GONE);
            }
            remote->unread_length += count;
        }
    }
    return true;
}

static bool take_press(int *saved)
{
    bool is_pressed = *saved > 0;
    *saved -= is_pressed;
    return is_pressed;
}

bool online_remote_decide(OnlineRemote *remote, const SessionFrame *frame, Input *input,
                          Error *error)
{
    Error reason;
    if (!take_replies(remote, &reason)) {
        int tick = int_max(remote->tick - remote->owed + 1, 0);
        return error_set(error, ERROR_BAD_REPLY, ERROR_NUMBER(tick), reason.cause);
    }
    *input = (Input){.move = remote->move};
    /* A countdown ignores presses, and a session that is held keeps only a few. */
    if (match_steps_played(frame->shown) + remote->delay >= COUNTDOWN_TICKS &&
        frame->status != SESSION_HELD) {
        input->drop = take_press(&remote->drops);
        input->use = take_press(&remote->uses);
    }
    *input = input_unless_barred(SEAT_REMOTE, &frame->shown->world, remote->seat, *input);
    return true;
}
