#include "net/client/step_clock.h"

enum {
    SMOOTHING = 24,
    OUTLIER = 10 * STEP_PARTS,
    OUTLIERS_TO_BELIEVE = 4,
    LEAST_MARGIN = 3 * STEP_PARTS / 2,
    MOST_MARGIN = 6 * STEP_PARTS,
    SPEED_CHANGE_A_STEP = 10,
};

void step_clock_start(StepClock *clock, int arrival_step)
{
    /* The stamps run on, and are wrapped here so that no product can overflow. */
    int ticks = (uint16_t)clock->ticks;
    *clock = (StepClock){.ticks = ticks,
                         .offset = (arrival_step - ticks) * STEP_PARTS,
                         .jitter = clock->jitter,
                         .last_sample_tick = ticks};
}

void step_clock_hear(StepClock *clock, uint16_t stamp, int arrival)
{
    int sent_at = clock->ticks - (uint16_t)(clock->ticks - stamp);
    if (sent_at <= clock->last_sample_tick) {
        return;
    }
    clock->last_sample_tick = sent_at;
    int error = arrival - sent_at * STEP_PARTS - clock->offset;
    /* One message that was held up says nothing. Several in a row say that the link has changed. */
    if (int_abs(error) > OUTLIER && clock->samples > 0) {
        if (++clock->outliers < OUTLIERS_TO_BELIEVE) {
            return;
        }
        clock->samples = 0;
    }
    clock->outliers = 0;
    if (clock->samples > 0) {
        clock->jitter += (int_abs(error) - clock->jitter) / SMOOTHING;
    }
    clock->samples = int_min(clock->samples + 1, SMOOTHING);
    clock->offset += error / clock->samples;
}

int step_clock_arrival(const StepClock *clock)
{
    return clock->ticks * STEP_PARTS + clock->offset;
}

int step_clock_margin(const StepClock *clock)
{
    return int_min(LEAST_MARGIN + 3 * clock->jitter, MOST_MARGIN);
}

int step_clock_speed(int behind)
{
    return USUAL_SPEED + int_clamp(behind * SPEED_CHANGE_A_STEP / STEP_PARTS, -MOST_SPEED_CHANGE,
                                   MOST_SPEED_CHANGE);
}
