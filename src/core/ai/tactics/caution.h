/* The safety filter of the stronger levels: every task's move passes through it. It is pessimistic
 * by degrees. It first supposes that enemies walk a few cells and drop, and supposes less only when
 * no move would survive that. */
#ifndef SOAK_TACTICS_CAUTION_H
#define SOAK_TACTICS_CAUTION_H

#include "core/ai/plan/intent.h"
#include "core/ai/plan/stuck_detector.h"
#include "core/ai/tactics/threats.h"

typedef enum {
    OUTLOOK_DESPERATE, /* no time to spare, and over curses and peels */
    OUTLOOK_PLAIN,     /* nobody interferes */
    OUTLOOK_WARY,      /* enemies drop where they stand */
    OUTLOOK_GLOOMY,    /* enemies walk first */
    OUTLOOK_COUNT
} Outlook;

typedef struct {
    Outlook outlook;                /* the darkest that the agent takes just now */
    bool is_out_of_patience;        /* it has gone so long without a drop that any will do */
    Survival tables[OUTLOOK_COUNT]; /* each built when first needed */
    uint64_t built_for[OUTLOOK_COUNT];
    /* After overruling a task it keeps the lead for a moment, so that the two do not tug. */
    Cell sidestep;
    int leads_until;
} Caution;

/* Whether the showdown has begun and the agent is not ahead on the tiebreak, so that keeping safe
 * only loses more slowly. */
bool caution_must_press(const Situation *situation);
/* Whether the tide is near, and only crates or a pipe lead to the island. Digging takes time, and
 * the sea may take the pipe's other end. */
bool caution_is_stranded(const Situation *situation);
/* Call once a tick, before the others. */
void caution_set_outlook(Caution *caution, const Situation *situation, const StuckDetector *stuck);
/* Builds a table for any forecast, such as one with a what-if balloon in it. `threats` may be NULL
 * for an outlook in which nobody interferes. */
void caution_foresee(const Threats *threats, const Situation *situation, const Forecast *forecast,
                     Outlook outlook, Survival *table);
/* The table for the forecast as it stands, which is kept until it goes stale. */
const Survival *caution_table(Caution *caution, const Threats *threats, const Situation *situation,
                              Outlook outlook);
/* `wish` if it survives in that table, or else the best step that does, or else NO_CELL. */
Cell caution_pick_step(const Situation *situation, const Survival *table, Cell wish);
/* The intent's step, or another if need be: one that survives under the darkest outlook in which
 * any does. NO_CELL if none survives even the most hopeful. */
Cell caution_filter(Caution *caution, const Threats *threats, const Situation *situation,
                    const Intent *intent);

#endif
