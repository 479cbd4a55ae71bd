/* One person's inputs, between their arrival and their step. The room never waits: a step whose
 * input has not come gets the direction last held, and a press that comes late is played on the
 * next step that has none, once. */
#ifndef SOAK_ROOM_INPUT_QUEUE_H
#define SOAK_ROOM_INPUT_QUEUE_H

#include "net/wire/steps.h"

/* A press this late belongs to a moment that nobody remembers. */
enum { STALE_STEPS = 3 * TICKS_PER_SECOND, QUEUE_STEPS = 128 };

/* All zeros is an empty one. */
typedef struct {
    int received; /* it has had the inputs of the steps before this one */
    uint8_t codes[QUEUE_STEPS];
    uint8_t held; /* Direction */
    int late_drops, late_uses;
} InputQueue;

/* Takes the inputs of `count` steps from `first`, when the room's next step is `now`. Those that it
 * has had before are ignored. Returns how many came too late to have their effect on time. */
int input_queue_add(InputQueue *queue, int now, int first, const uint8_t codes[], int count);
/* Call once for each step, in order. */
Input input_queue_take(InputQueue *queue, int step);

#endif
