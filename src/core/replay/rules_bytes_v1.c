/* Frozen: this is what version 1 wrote, and nothing added to the rules since can change it. */
#include "core/replay/rules_bytes.h"

enum { V1_VALUE_COUNT = 99, V1_MODE_COUNT = 3 };

/* Its values in the order of the file, as runs of today's ids. */
static const struct {
    int first_id, count;
} RUNS[] = {
    {1, 7},     /* settings */
    {100, 27},  /* tuned numbers */
    {1000, 17}, /* item weights */
    {2000, 6},  {2010, 6}, {2020, 6}, {2030, 6}, {2040, 6}, {2050, 6}, {2060, 6}, {2070, 6},
};

bool rules_read_v1(Rules *rules, ByteReader *reader, Error *error)
{
    if (bytes_take(reader, 2) != V1_VALUE_COUNT) {
        return error_set(error, ERROR_REPLAY_DAMAGED, "it has the wrong number of rule values");
    }
    *rules = rules_absent();
    for (int run = 0; run < COUNT_OF(RUNS); run++) {
        for (int i = 0; i < RUNS[run].count; i++) {
            RuleValue value;
            (void)rule_value_find(RUNS[run].first_id + i, &value);
            value.high = value.offset == offsetof(Rules, mode) ? V1_MODE_COUNT - 1 : value.high;
            if (!rules_accept(rules, &value, (int16_t)bytes_take(reader, 2), error)) {
                return false;
            }
        }
    }
    return rules_check(rules, error);
}
