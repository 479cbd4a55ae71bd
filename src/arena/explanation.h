/* The planner's conclusions about a position, as JSON or as a drawn board. */
#ifndef SOAK_ARENA_EXPLANATION_H
#define SOAK_ARENA_EXPLANATION_H

#include "core/ai/bots/mind.h"

#include <stdio.h>

typedef struct {
    const World *world;
    const Mind *mind;
    Cell at;
    Cell goal; /* or NO_CELL */
} Explanation;

void explanation_write_json(const Explanation *explanation, FILE *stream);
void explanation_draw(const Explanation *explanation, FILE *stream);

#endif
