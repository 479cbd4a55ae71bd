#include "net/client/input_log.h"

#include <string.h>

void input_log_start(InputLog *log, int steps)
{
    memset(log, 0, sizeof *log);
    /* Nothing that is pressed in a countdown counts, so those steps are known to all. */
    log->known = int_max(steps, COUNTDOWN_TICKS);
    log->last_step = NO_STEP;
}

bool input_log_add_fixed(InputLog *log, const FixedInputs *fixed, int oldest_needed)
{
    int end = fixed->first + fixed->count;
    if (fixed->first > log->known || end < log->known || log->last_step != NO_STEP ||
        end + MOST_EARLY_STEPS - oldest_needed >= LOG_STEPS) {
        return false;
    }
    for (int seat = 0; seat < fixed->seat_count; seat++) {
        for (int step = log->known; step < end + fixed->early[seat]; step++) {
            log->codes[seat][step % LOG_STEPS] = fixed->codes[seat][step - fixed->first];
        }
        log->heard[seat] = int_max(log->heard[seat], end + fixed->early[seat]);
    }
    for (int steps = log->known + 1; steps <= end; steps++) {
        if (steps % CHECK_PERIOD == 0) {
            log->checks[steps / CHECK_PERIOD % LOG_CHECKS] =
                fixed->checks[fixed_inputs_check_index(fixed, steps)];
        }
    }
    log->known = end;
    if (fixed->ends_round) {
        log->last_step = end;
        log->last_check = fixed->last_check;
    }
    return true;
}

void input_log_add_own(InputLog *log, int seat, int step, Input input)
{
    if (step >= log->known) {
        log->codes[seat][step % LOG_STEPS] = input_to_code(input);
        log->heard[seat] = step + 1;
    }
}

void input_log_read(const InputLog *log, int step, uint8_t codes[MAX_SEATS])
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        int heard = int_max(log->heard[seat], log->known);
        uint8_t code = log->codes[seat][int_min(step, heard - 1) % LOG_STEPS];
        codes[seat] =
            step < heard ? code : input_to_code((Input){.move = input_from_code(code).move});
    }
}

bool input_log_agrees(const InputLog *log, int steps, const MatchState *match)
{
    if (steps == log->last_step || match->world.is_over) {
        return steps == log->last_step && match_check(match) == log->last_check;
    }
    return steps <= COUNTDOWN_TICKS || steps % CHECK_PERIOD != 0 ||
           match_check(match) == log->checks[steps / CHECK_PERIOD % LOG_CHECKS];
}
