#include "core/replay/rules_bytes.h"

void rules_write(ByteWriter *writer, const Rules *rules)
{
    bytes_put(writer, RULE_VALUE_COUNT, 2);
    for (int index = 0; index < RULE_VALUE_COUNT; index++) {
        RuleValue value = rule_value_at(index);
        bytes_put(writer, (uint64_t)value.id, 2);
        bytes_put(writer, (uint16_t)rules_get(rules, &value), 2);
    }
}

static bool read_pair(Rules *rules, ByteReader *reader, Error *error)
{
    int id = (int)bytes_take(reader, 2);
    int number = (int16_t)bytes_take(reader, 2);
    RuleValue value;
    if (!rule_value_find(id, &value)) {
        return error_set(error, ERROR_REPLAY_UNKNOWN_PART, "rule", ERROR_NUMBER(id));
    }
    bool may_have_grown = value.name_of || value.offset == offsetof(Rules, revision);
    if (may_have_grown && number > value.high) {
        return error_set(error, ERROR_REPLAY_UNKNOWN_PART, value.key, ERROR_NUMBER(number));
    }
    return rules_accept(rules, &value, number, error);
}

bool rules_read_v2(Rules *rules, ByteReader *reader, Error *error)
{
    *rules = rules_absent();
    for (uint64_t left = bytes_take(reader, 2); left > 0; left--) {
        if (!read_pair(rules, reader, error)) {
            return false;
        }
    }
    return rules_check(rules, error);
}
