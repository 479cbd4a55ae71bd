/* Keeps a client just far enough ahead of its room that its inputs arrive in time. The room says at
 * which of its steps each message came. From that this works out which step the client should be
 * on, and how much faster or slower it should tick to get there unnoticed. */
#ifndef SOAK_CLIENT_STEP_CLOCK_H
#define SOAK_CLIENT_STEP_CLOCK_H

#include "net/wire/steps.h"

enum { USUAL_SPEED = 1000, MOST_SPEED_CHANGE = 20 };

/* Times are in STEP_PARTS. */
typedef struct {
    int ticks;  /* the client's own; its stamps are the low bits */
    int offset; /* what is sent at tick t arrives at about the room's step t + offset */
    int jitter; /* the mean error of that */
    int samples, outliers;
    int last_sample_tick;
} StepClock;

/* Starts from a guess: a message sent now would arrive at that step. */
void step_clock_start(StepClock *clock, int arrival_step);
void step_clock_hear(StepClock *clock, uint16_t stamp, int arrival);
/* The room's step when a message sent now arrives. */
int step_clock_arrival(const StepClock *clock);
/* How much earlier than that an input should be sent, to outlast jitter and a loss or two. */
int step_clock_margin(const StepClock *clock);
/* For a client that is `behind` where it should be; in thousandths. */
int step_clock_speed(int behind);

#endif
