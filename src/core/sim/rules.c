#include "core/sim/rules.h"

#include "core/base/words.h"
#include "core/sim/board/grid.h"

#include <string.h>

static const struct {
    const char *name;
    CharacterStats stats; /* balloons, range, speed: at the start, then at most */
} CHARACTERS[CHARACTER_COUNT] = {
    [CHARACTER_FROG] = {"frog", {{1, 1, 5}, {6, 7, 9}}},
    [CHARACTER_DUCK] = {"duck", {{1, 1, 5}, {10, 7, 8}}},
    [CHARACTER_CAT] = {"cat", {{1, 1, 6}, {5, 6, 9}}},
    [CHARACTER_PENGUIN] = {"penguin", {{2, 1, 4}, {9, 6, 8}}},
    [CHARACTER_BUNNY] = {"bunny", {{1, 1, 5}, {5, 6, 10}}},
    [CHARACTER_BEAR] = {"bear", {{1, 2, 5}, {6, 10, 7}}},
    [CHARACTER_FOX] = {"fox", {{1, 2, 5}, {4, 8, 9}}},
    [CHARACTER_PANDA] = {"panda", {{2, 2, 4}, {7, 8, 8}}},
};

/* Out of 400: three quarters go to the basic items. */
static const int16_t ITEM_WEIGHTS[ITEM_COUNT] = {
    [ITEM_BALLOON] = 110, [ITEM_RANGE] = 100, [ITEM_SPEED] = 90, [ITEM_MAX_RANGE] = 7,
    [ITEM_MAX_SPEED] = 6, [ITEM_STAR] = 7,    [ITEM_KICK] = 10,  [ITEM_GLOVE] = 8,
    [ITEM_CURSE] = 10,    [ITEM_NEEDLE] = 10, [ITEM_SHIELD] = 8, [ITEM_DART] = 8,
    [ITEM_BANANA] = 8,    [ITEM_TURTLE] = 7,  [ITEM_OWL] = 7,    [ITEM_SAUCER] = 4,
};

#define FIELD(name) #name, offsetof(Rules, tuning.name)

static const struct {
    const char *name;
    size_t offset;
    int usual, low, high;
} TUNED_NUMBERS[] = {
    {FIELD(corner_slide), HALF_CELL, HALF_CELL, 250},
    {FIELD(touch_reach), 180, 30, 300},
    {FIELD(crate_item_percent), 40, 0, 100},
    {FIELD(bubble_ticks), 360, 30, 1800},
    {FIELD(bubble_grace_ticks), 30, 0, 600},
    {FIELD(bubble_speed), 3, 0, 20},
    {FIELD(freed_immune_ticks), 60, 1, 600},
    {FIELD(scatter_percent), 50, 0, 100},
    {FIELD(tide_warning_ticks), 60, 1, 300},
    {FIELD(tide_calm_ticks), 900, 0, 3600},
    {FIELD(star_ticks), 600, 1, 3600},
    {FIELD(curse_ticks), 480, 1, 3600},
    {FIELD(shield_ticks), 180, 1, 3600},
    {FIELD(kick_speed), 50, 5, 140},
    {FIELD(throw_cells), 3, 1, 14},
    {FIELD(throw_ticks), 24, 1, 120},
    {FIELD(slip_speed), 40, 10, 140},
    {FIELD(belt_speed), 6, 1, 20},
    {FIELD(push_ticks), 12, 1, 240},
    {FIELD(gull_period_ticks), 1800, 600, 7200},
    {FIELD(gull_flight_ticks), 210, 30, 590},
    {FIELD(return_ticks), 180, 1, 1800},
    {FIELD(return_immune_ticks), 120, 1, 600},
    {FIELD(overtime_ticks), 1800, 0, 3600},
    {FIELD(turtle_level), 3, 0, 15},
    {FIELD(owl_level), 8, 0, 15},
    {FIELD(saucer_level), 10, 0, 15},
};

const char *mode_name(int mode)
{
    static const char *const NAMES[] = {"survival", "score", "captain"};
    return NAMES[mode];
}

static const char *switch_name(int value)
{
    return value ? "on" : "off";
}

static const char *start_name(int value)
{
    return value == START_FULL ? "full" : "normal";
}

static const char *supply_name(int value)
{
    static const char *const NAMES[] = {"all", "basic", "none"};
    return NAMES[value];
}

const RuleSetting RULE_SETTINGS[RULE_SETTING_COUNT] = {
    {"mode", offsetof(Rules, mode), 0, MODE_COUNT - 1, 1, mode_name},
    {"tide", offsetof(Rules, tide), 0, 1, 1, switch_name},
    {"round_seconds", offsetof(Rules, round_seconds), 1, 900, 30, NULL},
    {"rounds_to_win", offsetof(Rules, rounds_to_win), 1, 9, 1, NULL},
    {"start", offsetof(Rules, start), 0, START_FULL, 1, start_name},
    {"items", offsetof(Rules, items), 0, ITEMS_NONE, 1, supply_name},
    {"bubbles", offsetof(Rules, bubbles), 0, 1, 1, switch_name},
};

const char *rule_setting_key(int index)
{
    return RULE_SETTINGS[index].key;
}

const char *character_name(int character)
{
    return CHARACTERS[character].name;
}

static int read_field(const Rules *rules, size_t offset)
{
    int16_t value = 0;
    memcpy(&value, (const char *)rules + offset, sizeof value);
    return value;
}

static void write_field(Rules *rules, size_t offset, int value)
{
    int16_t narrow = (int16_t)value;
    memcpy((char *)rules + offset, &narrow, sizeof narrow);
}

Rules rules_default(void)
{
    Rules rules = {.tide = 1, .round_seconds = 180, .rounds_to_win = 3, .bubbles = 1};
    for (int i = 0; i < COUNT_OF(TUNED_NUMBERS); i++) {
        write_field(&rules, TUNED_NUMBERS[i].offset, TUNED_NUMBERS[i].usual);
    }
    memcpy(rules.tuning.item_weights, ITEM_WEIGHTS, sizeof ITEM_WEIGHTS);
    for (int i = 0; i < CHARACTER_COUNT; i++) {
        rules.tuning.characters[i] = CHARACTERS[i].stats;
    }
    return rules;
}

int rules_get(const Rules *rules, const RuleSetting *setting)
{
    return read_field(rules, setting->offset);
}

void rules_put(Rules *rules, const RuleSetting *setting, int value)
{
    write_field(rules, setting->offset, int_clamp(value, setting->low, setting->high));
}

bool rules_set(Rules *rules, const char *key, const char *value, Error *error)
{
    int index = 0;
    if (!word_choose(key, "setting", rule_setting_key, RULE_SETTING_COUNT, &index, error)) {
        return false;
    }
    const RuleSetting *setting = &RULE_SETTINGS[index];
    int number = 0;
    bool is_valid =
        setting->name_of
            ? word_choose(value, setting->key, setting->name_of, setting->high + 1, &number, error)
            : word_to_int(value, setting->key, setting->low, setting->high, &number, error);
    if (is_valid) {
        rules_put(rules, setting, number);
    }
    return is_valid;
}

void rules_to_values(const Rules *rules, int16_t values[RULE_VALUE_COUNT])
{
    memcpy(values, rules, sizeof *rules);
}

static bool check_range(const char *name, int value, int low, int high, Error *error)
{
    return (value >= low && value <= high) ||
           error_set(error, ERROR_RULE_OUT_OF_RANGE, name, ERROR_NUMBER(value), ERROR_NUMBER(low),
                     ERROR_NUMBER(high));
}

static bool check_tables(const Tuning *tuning, Error *error)
{
    bool is_valid = true;
    for (int kind = 0; kind < ITEM_COUNT && is_valid; kind++) {
        int most = kind == ITEM_NONE ? 0 : 1000;
        is_valid = check_range("an item's weight", tuning->item_weights[kind], 0, most, error);
    }
    for (int i = 0; i < CHARACTER_COUNT * STAT_COUNT && is_valid; i++) {
        const CharacterStats *stats = &tuning->characters[i / STAT_COUNT];
        int cap = stats->cap[i % STAT_COUNT];
        is_valid = check_range("a character's cap", cap, 1, STAT_LIMIT, error) &&
                   check_range("a character's start", stats->start[i % STAT_COUNT], 1, cap, error);
    }
    return is_valid;
}

bool rules_from_values(Rules *rules, const int16_t values[RULE_VALUE_COUNT], Error *error)
{
    memcpy(rules, values, sizeof *rules);
    bool is_valid = check_tables(&rules->tuning, error);
    for (int i = 0; i < RULE_SETTING_COUNT && is_valid; i++) {
        const RuleSetting *row = &RULE_SETTINGS[i];
        is_valid = check_range(row->key, rules_get(rules, row), row->low, row->high, error);
    }
    for (int i = 0; i < COUNT_OF(TUNED_NUMBERS) && is_valid; i++) {
        is_valid = check_range(TUNED_NUMBERS[i].name, read_field(rules, TUNED_NUMBERS[i].offset),
                               TUNED_NUMBERS[i].low, TUNED_NUMBERS[i].high, error);
    }
    return is_valid;
}
