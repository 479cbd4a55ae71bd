/* The sixteen items. Their numbers are part of the replay format: add new ones at the end. */
#ifndef SOAK_ITEMS_ITEM_KIND_H
#define SOAK_ITEMS_ITEM_KIND_H

typedef enum {
    ITEM_NONE,
    ITEM_BALLOON,
    ITEM_RANGE,
    ITEM_SPEED,
    ITEM_MAX_RANGE,
    ITEM_MAX_SPEED,
    ITEM_STAR,
    ITEM_KICK,
    ITEM_GLOVE,
    ITEM_CURSE,
    ITEM_NEEDLE,
    ITEM_SHIELD,
    ITEM_DART,
    ITEM_BANANA,
    ITEM_TURTLE,
    ITEM_OWL,
    ITEM_SAUCER,
    ITEM_COUNT
} ItemKind;

/* The three numbers that basic items raise, in the order of those items. */
typedef enum { STAT_BALLOONS, STAT_RANGE, STAT_SPEED, STAT_COUNT } Stat;

/* "none" for ITEM_NONE. */
const char *item_name(int kind);

#endif
