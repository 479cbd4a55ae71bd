/* Breaks stand-offs. An agent that has been stuck in two cells, or has paced about with nothing to
 * show for it, rests its goal, looks for another way, and strolls somewhere that its own generator
 * picks. One that has not dropped for long makes a drop that changes the position. */
#ifndef SOAK_PLAN_STUCK_DETECTOR_H
#define SOAK_PLAN_STUCK_DETECTOR_H

#include "core/ai/bots/agent.h"

void restlessness_reset(Agent *agent);
/* Call once a tick; it starts and ends `agent->restlessness.stroll`. */
void restlessness_watch(Agent *agent);

/* After a drop or a pickup. */
void restlessness_note_deed(Agent *agent, bool is_drop);
/* Whether to do this instead of the running task. */
bool restlessness_interrupts(Agent *agent, Intent *intent);

#endif
