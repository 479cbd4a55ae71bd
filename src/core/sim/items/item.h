/* Items: how they come onto the board, and what taking or using each one does. */
#ifndef SOAK_ITEMS_ITEM_H
#define SOAK_ITEMS_ITEM_H

#include "core/sim/world.h"

/* Whether the settings let it appear, and whether they let any. */
bool item_is_supplied(const Rules *rules, ItemKind kind);
bool items_are_supplied(const Rules *rules);
int item_percent_of_crates(const Rules *rules);

/* Draws one by weight from those that the settings allow; ITEM_NONE if they allow none. */
ItemKind item_draw(World *world);
/* Gives a player the item's effect. */
void item_apply(World *world, Player *player, ItemKind kind);
/* Whether a loose item may land there. */
bool item_may_land(const World *world, Cell cell);
void item_put(World *world, Cell cell, ItemKind kind, Cell source, Events *events);
/* The cell where a dart thrown from `from` stops: on a balloon, or before a block. */
Cell dart_stop(const World *world, Cell from, Direction dir);

/* Removes the item and the peel on a cell. */
void items_destroy(World *world, Cell cell, Events *events);
/* Takes some of what a player has picked up and throws it about the board. */
void items_scatter(World *world, int seat, Events *events);

void items_use(World *world, SeatMask users, Events *events);
void items_collect(World *world, Events *events);
/* Shows what broken crates held, once their cells are dry. */
void items_reveal(World *world, Events *events);

#endif
