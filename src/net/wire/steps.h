/* The two messages that fly sixty times a second. A step is one call of match_step, counted from
 * the start of a round's countdown. Each message repeats all that the other side has not yet
 * acknowledged, so a lost one costs nothing once the next arrives. */
#ifndef SOAK_WIRE_STEPS_H
#define SOAK_WIRE_STEPS_H

#include "core/match/match.h"
#include "net/wire/codec.h"

enum {
    MOST_STEPS = 120, /* in one message, which then always fits one datagram */
    MOST_EARLY_STEPS = 15,
    CHECK_PERIOD = TICKS_PER_SECOND / 2,
    LAST_STEP = UINT16_MAX - 2 * MOST_STEPS,
    STEP_PARTS = 256, /* timing is in these fractions of a step */
    MOST_LATE_INPUTS = 0xffffff,
};

/* From a client: what its people press. */
typedef struct {
    uint8_t round_id;
    uint16_t stamp; /* its count of ticks when it sent this */
    int known;      /* it has the room's inputs for the steps before this one */
    SeatMask seats;
    int first, count;
    uint8_t codes[MAX_SEATS][MOST_STEPS]; /* see input_to_code */
} OwnInputs;

/* From the room: what everyone pressed. */
typedef struct {
    uint8_t round_id;
    int seat_count;
    int first, count;     /* these steps are fixed */
    int early[MAX_SEATS]; /* how many more each seat has sent ahead, which will very likely stand */
    uint8_t codes[MAX_SEATS][MOST_STEPS + MOST_EARLY_STEPS];
    uint32_t checks[MOST_STEPS / CHECK_PERIOD]; /* as each CHECK_PERIOD ends among those steps */
    bool ends_round;
    uint32_t last_check;

    int received; /* the room has this client's inputs for the steps before this one */
    int late_inputs;
    bool has_timing;
    uint16_t stamp; /* of this client's newest message, */
    int arrival;    /* and the room's step when that came, in STEP_PARTS */
} FixedInputs;

/* What both sides compare. */
uint32_t match_check(const MatchState *match);

static inline int match_steps_played(const MatchState *match)
{
    return COUNTDOWN_TICKS - match->countdown + match->world.tick;
}

/* The place in `checks` of the one after `steps` steps, a multiple of CHECK_PERIOD. */
static inline int fixed_inputs_check_index(const FixedInputs *fixed, int steps)
{
    return steps / CHECK_PERIOD - fixed->first / CHECK_PERIOD - 1;
}

void code_own_inputs(Codec *codec, OwnInputs *inputs);
void code_fixed_inputs(Codec *codec, FixedInputs *fixed);

#endif
