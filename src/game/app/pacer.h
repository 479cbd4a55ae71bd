/* Turns real time into whole ticks, so that the game has one speed at any frame rate. */
#ifndef SOAK_APP_PACER_H
#define SOAK_APP_PACER_H

/* All zeros to start. */
typedef struct {
    double owed; /* the part of a tick not yet run, 0 to 1 */
} Pacer;

/* How many ticks to run now. After a stall, the backlog is dropped rather than raced through. */
int pacer_advance(Pacer *pacer, double seconds);

#endif
