/* An outside bot in a client's seat: protocol 1, but that nothing waits for it. Each tick line is
 * still owed one reply, which counts whenever it comes. */
#ifndef SOAK_ONLINE_ONLINE_REMOTE_H
#define SOAK_ONLINE_ONLINE_REMOTE_H

#include "arena/online/outbox.h"
#include "arena/remote.h"
#include "arena/trace_events.h"
#include "session/session.h"

/* As program_read_input. */
typedef int InputReader(char *bytes, int most);

typedef struct {
    InputReader *read;
    int seat, delay;
    int round, tick; /* of the last line printed */
    int owed;        /* replies */
    int stale;       /* of those, the ones to rounds that are over */
    int quiet_until; /* the tick at which the last reply stops holding */
    EventLog log;
    uint8_t move;
    int drops, uses; /* asked for, and not yet pressed */
    char unread[REMOTE_REPLY_LIMIT + 1];
    int unread_length;
} OnlineRemote;

void online_remote_start(OnlineRemote *remote, InputReader *read, int seat, int delay);
/* Prints a new round's start, and the shown tick unless the reader has fallen behind. */
void online_remote_show(OnlineRemote *remote, const SessionFrame *frame, uint64_t round_seed,
                        const Outbox *outbox);
/* What to give the session's next tick. False for a bad reply, or if the bot has gone. */
bool online_remote_decide(OnlineRemote *remote, const SessionFrame *frame, Input *input,
                          Error *error);

#endif
