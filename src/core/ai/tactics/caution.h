/* The safety filter of the stronger levels: every task's move passes through it. It is pessimistic
 * by degrees. It first supposes that enemies walk a few cells and drop, and supposes less only when
 * no move would survive that. */
#ifndef SOAK_TACTICS_CAUTION_H
#define SOAK_TACTICS_CAUTION_H

#include "core/ai/tactics/survival.h"
#include "core/ai/tasks/task.h"

typedef enum {
    OUTLOOK_DESPERATE, /* no time to spare, and over curses and peels */
    OUTLOOK_PLAIN,     /* nobody interferes */
    OUTLOOK_WARY,      /* enemies drop where they stand */
    OUTLOOK_GLOOMY,    /* enemies walk first */
    OUTLOOK_COUNT
} Outlook;

typedef struct {
    Survival tables[OUTLOOK_COUNT]; /* each built when first needed */
    uint64_t built_for[OUTLOOK_COUNT];
    /* After overruling a task it keeps the lead for a moment, so that the two do not tug. */
    Cell sidestep;
    int leads_until;
} Caution;

/* Builds a table for any forecast, such as one with a what-if balloon in it. */
void caution_foresee(const Agent *agent, const Forecast *forecast, Outlook outlook,
                     Survival *table);
/* `wish` if it survives in that table, or else the best step that does, or else NO_CELL. */
Cell caution_pick_step(const Agent *agent, const Survival *table, Cell wish);
/* The darkest outlook that the agent takes just now. */
Outlook caution_outlook(const Agent *agent);
/* Changes the intent's step, if need be, to one that survives under the darkest outlook in which
 * any does. False if none survives even the most hopeful. */
bool caution_filter(Agent *agent, Intent *intent);

#endif
