/* Painting a whole patch of the board at once. */
#ifndef SOAK_EDITOR_FILL_H
#define SOAK_EDITOR_FILL_H

#include "core/sim/board/cellset.h"
#include "game/screens/editor/brush.h"

/* A patch is the cells that are joined by their sides and have the same ground. These are the cells
 * that a fill paints: the dab's patch and its images, but for any spawn or pipe in the way. */
CellSet fill_cells(const Map *map, Symmetry symmetry, BrushSpot dab);
void fill_paint(Map *map, Symmetry symmetry, BrushSpot dab);

#endif
