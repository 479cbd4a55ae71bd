/* What a client knows of everyone's inputs in a round, and its guess at the rest: a seat goes on in
 * the direction that it last held, and presses nothing. */
#ifndef SOAK_CLIENT_INPUT_LOG_H
#define SOAK_CLIENT_INPUT_LOG_H

#include "net/wire/steps.h"

enum { LOG_STEPS = 512, LOG_CHECKS = LOG_STEPS / CHECK_PERIOD + 2, NO_STEP = -1 };

typedef struct {
    int known;            /* the room has fixed the steps before this one */
    int heard[MAX_SEATS]; /* and each seat's own word goes up to here */
    int last_step;        /* of the round, once the room has said; else NO_STEP */
    uint32_t last_check;
    uint8_t codes[MAX_SEATS][LOG_STEPS];
    uint32_t checks[LOG_CHECKS];
} InputLog;

/* For a round that is taken up after that many steps. */
void input_log_start(InputLog *log, int steps);
/* False if they leave a gap, or would push out steps from `oldest_needed` on. */
bool input_log_add_fixed(InputLog *log, const FixedInputs *fixed, int oldest_needed);
/* This machine's own input for a step. The room's word replaces it. */
void input_log_add_own(InputLog *log, int seat, int step, Input input);
void input_log_read(const InputLog *log, int step, uint8_t codes[MAX_SEATS]);
/* Whether a match that has played that many fixed steps is as the room's was. Between checks it
 * can tell only whether the round should be over. */
bool input_log_agrees(const InputLog *log, int steps, const MatchState *match);

#endif
