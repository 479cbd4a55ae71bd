/* The coach: for a seat that was caught, the last tick from which it could still have kept clear,
 * and how. docs/dev/coach.md has an account of the search. */
#ifndef SOAK_COACH_COACH_H
#define SOAK_COACH_COACH_H

#include "core/coach/trial.h"

/* What an answer may cost, in the units of Trial.work. */
enum { COACH_WORK = 1000 * 1000 };

typedef struct {
    bool has_way;
    bool is_proven; /* every later tick was searched in full; if not, the work ran out first */
    Way way;        /* its `from` is the last chance */
} Advice;

/* Both are false only if memory is out. The same question always gets the same answer. */
bool coach_advise(const Incident *incident, int most_work, Advice *advice);
/* The same way out with time to spare, for a person to try: from `ticks` sooner, or as much sooner
 * as the incident allows. */
bool coach_start_sooner(const Incident *incident, const Way *way, int ticks, Way *sooner);

#endif
