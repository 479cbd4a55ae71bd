/* Each team has a base with pearls in it, and carries the others' home, slowly. A carrier who is
 * caught drops theirs. The team with them all, or with the most at the limit, wins. World.scores
 * counts the pearls that are in each base. */
#ifndef SOAK_MODES_TREASURE_H
#define SOAK_MODES_TREASURE_H

#include "core/sim/world.h"

/* Whether a base or a loose pearl is on the cell. No box or other pearl may go there. */
bool treasure_is_on(const World *world, Cell cell);

#endif
