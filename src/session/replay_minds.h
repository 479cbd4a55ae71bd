/* The minds of the bots in a replay. A replay holds only what they pressed, so today's bots of the
 * recorded kinds are run through it again, and trusted for as long as they press the same. */
#ifndef SOAK_SESSION_REPLAY_MINDS_H
#define SOAK_SESSION_REPLAY_MINDS_H

#include "core/ai/bots/agent.h"
#include "core/replay/replay.h"

typedef enum {
    MINDS_READY,
    MINDS_CATCHING_UP, /* ask again */
    MINDS_NO_BOTS,
    MINDS_OLDER_RULES, /* they part from the recording, which an older version made */
    MINDS_PARTED,      /* the same, but it was taken over or its version cannot be told */
} MindsStatus;

typedef struct ReplayMinds ReplayMinds;

/* The replay must outlive it. NULL if out of memory. */
ReplayMinds *replay_minds_create(const Replay *replay);
void replay_minds_destroy(ReplayMinds *minds);

/* Brings the bots to that moment, forwards or back, but plays at most `most_ticks` on the way. */
MindsStatus replay_minds_follow(ReplayMinds *minds, int round, int tick, int most_ticks);
/* After MINDS_READY. NULL for a seat that no agent played. */
const Agent *replay_minds_agent(const ReplayMinds *minds, int seat);
/* After MINDS_OLDER_RULES or MINDS_PARTED: the last tick of the round up to which they agree. */
int replay_minds_parted_at(const ReplayMinds *minds);

#endif
