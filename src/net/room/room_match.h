/* The true match: the one that a room plays, with its bots, and records. It knows of seats, but not
 * of members or messages. */
#ifndef SOAK_ROOM_ROOM_MATCH_H
#define SOAK_ROOM_ROOM_MATCH_H

#include "common/catalog.h"
#include "net/room/input_queue.h"
#include "session/local_session.h"

enum { KEPT_CHECKS = 2 * MOST_STEPS / CHECK_PERIOD };

typedef struct {
    LocalSession *local; /* its recording is the log of inputs */
    MapPicker maps;
    uint64_t round_seed;
    int steps; /* played in this round */
    SeatMask stand_ins;
    InputQueue queues[MAX_SEATS];
    uint32_t checks[KEPT_CHECKS];
} RoomMatch;

/* False if out of memory. The match must stay where it is until it is closed. */
bool room_match_open(RoomMatch *match, const Lineup *lineup, const Rules *rules,
                     const MapPicker *maps, uint64_t seed, int64_t date);
/* A zeroed one may be closed too. */
void room_match_close(RoomMatch *match);
void room_match_next_round(RoomMatch *match);
/* Plays one step. Bots stand in for the people in the `absent` seats. */
void room_match_step(RoomMatch *match, SeatMask absent);
/* False once the recording is full, after which no client could be told of another step. */
bool room_match_can_go_on(const RoomMatch *match);
/* Fills in the inputs and the checks from step `first`, which is past the countdown and at most
 * MOST_STEPS ago. The seats in `forwarded` get their early inputs too. */
void room_match_fixed_inputs(const RoomMatch *match, int first, SeatMask forwarded,
                             FixedInputs *fixed);

#endif
