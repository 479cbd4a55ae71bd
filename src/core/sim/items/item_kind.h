/* The items. Their numbers reach replays, so none may change. item_effects.c has a row for each. */
#ifndef SOAK_ITEMS_ITEM_KIND_H
#define SOAK_ITEMS_ITEM_KIND_H

typedef enum {
    ITEM_NONE = 0,
    ITEM_BALLOON = 1,
    ITEM_RANGE = 2,
    ITEM_SPEED = 3,
    ITEM_MAX_RANGE = 4,
    ITEM_MAX_SPEED = 5,
    ITEM_STAR = 6,
    ITEM_KICK = 7,
    ITEM_GLOVE = 8,
    ITEM_CURSE = 9,
    ITEM_NEEDLE = 10,
    ITEM_SHIELD = 11,
    ITEM_DART = 12,
    ITEM_BANANA = 13,
    ITEM_TURTLE = 14,
    ITEM_OWL = 15,
    ITEM_SAUCER = 16,
    ITEM_COUNT
} ItemKind;

/* The three numbers that basic items raise, in the order of those items. */
typedef enum { STAT_BALLOONS, STAT_RANGE, STAT_SPEED, STAT_COUNT } Stat;

typedef enum { ITEM_IS_POWER, ITEM_IS_HELD, ITEM_IS_MOUNT } ItemClass;

/* "none" for ITEM_NONE. */
const char *item_name(int kind);
ItemClass item_class(ItemKind kind);
/* How often crates hold it, against the others, unless the rules say otherwise. */
int item_usual_weight(ItemKind kind);

#endif
