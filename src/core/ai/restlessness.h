/* Breaks stand-offs. An agent that has been stuck in two cells, or has paced about with nothing to
 * show for it, rests its goal and strolls somewhere that its own generator picks. */
#ifndef SOAK_AI_RESTLESSNESS_H
#define SOAK_AI_RESTLESSNESS_H

#include "core/ai/agent.h"

void restlessness_reset(Agent *agent);
/* Call once a tick; it starts and ends `agent->restlessness.stroll`. */
void restlessness_watch(Agent *agent);

#endif
