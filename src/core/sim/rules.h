/* Every number that a round depends on: the settings that players choose, and the tuning that we
 * do. Replays embed all of it, so changing a default breaks none. Times are in ticks. */
#ifndef SOAK_SIM_RULES_H
#define SOAK_SIM_RULES_H

#include "core/base/error.h"
#include "core/sim/items/item_kind.h"

#include <stddef.h>
#include <stdint.h>

enum {
    FUSE_TICKS = 180,
    WATER_TICKS = 18,
    FOOT_OFFSET = 30,
    STAT_LIMIT = 10, /* no cap is higher */
    HELD_LIMIT = 3,
};

typedef enum { MODE_SURVIVAL, MODE_SCORE, MODE_CAPTAIN, MODE_COUNT } Mode;
typedef enum { START_NORMAL, START_FULL } StartPower;
typedef enum { ITEMS_ALL, ITEMS_BASIC, ITEMS_NONE } ItemSupply;

typedef enum {
    CHARACTER_FROG, /* the all-rounder */
    CHARACTER_DUCK,
    CHARACTER_CAT,
    CHARACTER_PENGUIN,
    CHARACTER_BUNNY,
    CHARACTER_BEAR,
    CHARACTER_FOX,
    CHARACTER_PANDA,
    CHARACTER_COUNT
} Character;

typedef struct {
    int16_t start[STAT_COUNT];
    int16_t cap[STAT_COUNT];
} CharacterStats;

typedef struct {
    int16_t corner_slide; /* units */
    int16_t touch_reach;  /* units */
    int16_t crate_item_percent;
    int16_t bubble_ticks;
    int16_t bubble_grace_ticks; /* before a touch counts */
    int16_t bubble_speed;       /* units a tick, as are the other speeds */
    int16_t freed_immune_ticks;
    int16_t scatter_percent;
    int16_t tide_warning_ticks;
    int16_t tide_calm_ticks; /* from the last flooded cell to the time limit */
    int16_t star_ticks;
    int16_t curse_ticks;
    int16_t shield_ticks;
    int16_t kick_speed;
    int16_t throw_cells;
    int16_t throw_ticks;
    int16_t slip_speed;
    int16_t belt_speed;
    int16_t push_ticks;
    int16_t gull_period_ticks;
    int16_t gull_flight_ticks;
    int16_t return_ticks;
    int16_t return_immune_ticks;
    int16_t overtime_ticks;
    int16_t turtle_level; /* speed levels */
    int16_t owl_level;
    int16_t saucer_level;
    int16_t item_weights[ITEM_COUNT];
    CharacterStats characters[CHARACTER_COUNT];
} Tuning;

typedef struct {
    int16_t mode; /* Mode */
    int16_t tide; /* 0 or 1 */
    int16_t round_seconds;
    int16_t rounds_to_win;
    int16_t start;   /* StartPower */
    int16_t items;   /* ItemSupply */
    int16_t bubbles; /* 0 or 1 */
    Tuning tuning;
} Rules;

/* One row of the settings table, which serves the lobby, the settings file and `--set`. */
typedef struct {
    const char *key;
    size_t offset;
    int low, high;
    int step;                          /* a handy stride for a menu */
    const char *(*name_of)(int value); /* NULL for a plain number */
} RuleSetting;

enum { RULE_SETTING_COUNT = 7, RULE_VALUE_COUNT = sizeof(Rules) / sizeof(int16_t) };

extern const RuleSetting RULE_SETTINGS[RULE_SETTING_COUNT];

Rules rules_default(void);
int rules_get(const Rules *rules, const RuleSetting *setting);
void rules_put(Rules *rules, const RuleSetting *setting, int value);
/* Applies one `key = value` given in words. */
bool rules_set(Rules *rules, const char *key, const char *value, Error *error);

/* The flat form that replays embed. Reading checks the range of every value. */
void rules_to_values(const Rules *rules, int16_t values[RULE_VALUE_COUNT]);
bool rules_from_values(Rules *rules, const int16_t values[RULE_VALUE_COUNT], Error *error);

const char *rule_setting_key(int index);
const char *mode_name(int mode);
const char *character_name(int character);

#endif
