/* A recorded match: all that is needed to play it again without its maps, its bots or today's
 * tuning. This is the form in memory, and how it is recorded. replay_file.h turns it into bytes
 * and back, and replay_player.h plays it. */
#ifndef SOAK_REPLAY_REPLAY_H
#define SOAK_REPLAY_REPLAY_H

#include "core/match/lineup.h"

enum {
    REPLAY_MAX_ROUNDS = 999,
    REPLAY_MAX_TICKS = 12 * 60 * 60 * TICKS_PER_SECOND, /* so that any recording fits in a file */
    REPLAY_SYNC_TICKS = 2 * TICKS_PER_SECOND,
    REPLAY_MAP_ID_SIZE = 32,
};

/* The end of the year 2999: every platform's calendar reaches it. */
#define REPLAY_LATEST_DATE INT64_C(32503679999)

typedef struct {
    Map map;
    char map_id[REPLAY_MAP_ID_SIZE]; /* its name in the catalogue, if plain ASCII; else empty */
    uint64_t seed;
    int tick_count;
    bool is_finished;    /* only the last round may not be */
    int winner;          /* NO_TEAM for a draw, and while unfinished */
    uint64_t final_hash; /* of the world after `tick_count` ticks */

    int tick_room;
    uint8_t *input_codes;  /* tick by tick, one for each seat */
    uint32_t *sync_hashes; /* one after every REPLAY_SYNC_TICKS */
} ReplayRound;

typedef struct {
    int64_t date;  /* seconds since 1970, UTC */
    Lineup lineup; /* `kinds` and `names` change no rule, and may change at any time */
    Rules rules;
    int round_count;
    ReplayRound *rounds;
} Replay;

void replay_init(Replay *replay, const Lineup *lineup, const Rules *rules, int64_t date);
/* A zeroed Replay may be freed too. */
void replay_free(Replay *replay);

/* Both fail when the replay is at a limit or memory is out. What it holds by then is still a good
 * replay, but nothing more may be recorded. */
bool replay_record_round(Replay *replay, const Map *map, const char *map_id, uint64_t seed);
/* `world` is as the tick with these inputs left it. */
bool replay_record_tick(Replay *replay, const Input inputs[], const World *world);
/* The replay must have a round. Fails only when memory is out. */
bool replay_copy(Replay *copy, const Replay *replay);
/* Makes `copy` the replay up to `world`, a moment of that round. Recording can go on from there. */
bool replay_copy_until(Replay *copy, const Replay *replay, int round, const World *world);

int replay_total_ticks(const Replay *replay);
/* The rounds that a team has won; for NO_TEAM, the draws. */
int replay_wins(const Replay *replay, int team);

/* A round's world before its first tick. */
void replay_start_world(const Replay *replay, int round, World *world);
/* What every seat pressed after `tick` ticks of the round; there must have been another. */
void replay_inputs(const Replay *replay, int round, int tick, Input inputs[MAX_SEATS]);
/* Its map as a catalogue would have it. */
MapEntry replay_round_map(const ReplayRound *round);

/* Makes room in a round for this many ticks. */
bool replay_round_reserve(ReplayRound *round, int tick_count, int seat_count);
bool replay_map_id_is_plain(const char *map_id);

#endif
