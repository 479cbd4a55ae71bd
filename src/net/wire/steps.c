#include "net/wire/steps.h"

#include "core/base/hash.h"

enum { LONGEST_RUN = 256 / INPUT_CODE_COUNT };

uint32_t match_check(const MatchState *match)
{
    return (uint32_t)hash_ints(world_hash(&match->world), match->score.wins, MAX_TEAMS);
}

/* A byte is an input and how many steps it lasts. */
static void code_runs(Codec *codec, uint8_t *codes, int count)
{
    for (int at = 0; at < count;) {
        int length = 1;
        while (!codec->is_reading && at + length < count && length < LONGEST_RUN &&
               codes[at + length] == codes[at]) {
            length++;
        }
        int run = (length - 1) * INPUT_CODE_COUNT + codes[at];
        CODE_NUMBER(codec, run, 0, LONGEST_RUN * INPUT_CODE_COUNT - 1);
        int end = at + 1 + run / INPUT_CODE_COUNT;
        if (!codec_require(codec, end <= count)) {
            return;
        }
        for (; at < end; at++) {
            codes[at] = (uint8_t)(run % INPUT_CODE_COUNT);
        }
    }
}

void code_own_inputs(Codec *codec, OwnInputs *inputs)
{
    CODE_NUMBER(codec, inputs->round_id, 0, UINT8_MAX);
    CODE_NUMBER(codec, inputs->stamp, 0, UINT16_MAX);
    CODE_NUMBER(codec, inputs->known, 0, LAST_STEP);
    CODE_NUMBER(codec, inputs->seats, 0, UINT8_MAX);
    CODE_NUMBER(codec, inputs->first, 0, LAST_STEP);
    CODE_NUMBER(codec, inputs->count, 0, MOST_STEPS);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (seat_in(inputs->seats, seat)) {
            code_runs(codec, inputs->codes[seat], inputs->count);
        }
    }
}

void code_fixed_inputs(Codec *codec, FixedInputs *fixed)
{
    CODE_NUMBER(codec, fixed->round_id, 0, UINT8_MAX);
    CODE_NUMBER(codec, fixed->seat_count, 1, MAX_SEATS);
    CODE_NUMBER(codec, fixed->first, 0, LAST_STEP);
    CODE_NUMBER(codec, fixed->count, 0, int_min(MOST_STEPS, LAST_STEP - fixed->first));
    for (int seat = 0; seat < fixed->seat_count; seat++) {
        CODE_NUMBER(codec, fixed->early[seat], 0, MOST_EARLY_STEPS);
        code_runs(codec, fixed->codes[seat], fixed->count + fixed->early[seat]);
    }
    for (int i = 0; i <= fixed_inputs_check_index(fixed, fixed->first + fixed->count); i++) {
        code_u32(codec, &fixed->checks[i]);
    }
    code_bool(codec, &fixed->ends_round);
    if (fixed->ends_round) {
        code_u32(codec, &fixed->last_check);
    }
    CODE_NUMBER(codec, fixed->received, 0, UINT16_MAX);
    CODE_NUMBER(codec, fixed->late_inputs, 0, MOST_LATE_INPUTS);
    code_bool(codec, &fixed->has_timing);
    if (fixed->has_timing) {
        CODE_NUMBER(codec, fixed->stamp, 0, UINT16_MAX);
        CODE_NUMBER(codec, fixed->arrival, 0, UINT16_MAX * STEP_PARTS);
    }
}
