/* Changes one cell of a map at a time, and keeps its items, pipes, looks and paths true to its
 * tiles. Those that return false have changed nothing. */
#ifndef SOAK_MAPS_MAP_EDIT_H
#define SOAK_MAPS_MAP_EDIT_H

#include "core/sim/items/item_kind.h"
#include "core/sim/maps/map.h"

bool map_has_cell(const Map *map, Cell cell);
/* How many pipes a pair, from 1, has so far. */
int map_pipe_ends(const Map *map, int pair);

/* Drops the marks that the new tile cannot have, and leaves spawns to the caller. A new pipe joins
 * one that is alone, or else starts a pair; false if every pair is complete. */
bool map_set_tile(Map *map, Cell cell, Tile tile);
/* A pipe of a chosen pair, from 1; false if that pair has two elsewhere. */
bool map_set_pipe(Map *map, Cell cell, int pair);
/* ITEM_NONE takes it away. False unless the cell is floor, ice, a bush, a crate or a box. */
bool map_set_item(Map *map, Cell cell, ItemKind item);
/* From 1 to MAP_STONE_LOOKS, or 0 for the look of its site. False unless the cell is stone. */
bool map_set_look(Map *map, Cell cell, int look);
/* Any set of cells can be path. */
void map_set_path(Map *map, Cell cell, bool is_path);

/* After the arrays have been written directly, as in a resize: drops the marks that are off the
 * board or on the wrong tile, and turns a pair's third pipe, or one with no pair, into floor. */
void map_tidy(Map *map);

#endif
