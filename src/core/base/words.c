#include "core/base/words.h"

#include "core/base/plain.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

char letter_lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

bool word_equals(const char *a, const char *b)
{
    while (*a != '\0' && letter_lower(*a) == letter_lower(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

static int switch_find(const char *word)
{
    static const char *const WORDS[][2] = {
        {"false", "true"}, {"no", "yes"},    {"0", "1"},   {"disabled", "enabled"},
        {"关", "开"},      {"关闭", "开启"}, {"否", "是"},
    };
    for (int i = 0; i < 2 * COUNT_OF(WORDS); i++) {
        if (word_equals(word, WORDS[i / 2][i % 2])) {
            return i % 2;
        }
    }
    return -1;
}

int word_find(const char *word, NameOf *name_of, int count)
{
    Plain plain = plain_word(word);
    for (int index = 0; index < count; index++) {
        if (word_equals(word, name_of(index)) || word_equals(plain.text, name_of(index))) {
            return index;
        }
    }
    bool is_switch = count == 2 && word_equals(name_of(0), "off") && word_equals(name_of(1), "on");
    return is_switch ? switch_find(plain.text) : -1;
}

bool word_choose(const char *word, const char *what, NameOf *name_of, int count, int *index,
                 Error *error)
{
    int found = word_find(word, name_of, count);
    if (found >= 0) {
        *index = found;
        return true;
    }
    char names[ERROR_CAUSE_SIZE] = "";
    for (int row = 0; row < count; row++) {
        size_t used = strlen(names);
        (void)snprintf(names + used, sizeof names - used, "%s%s", row ? ", " : "", name_of(row));
    }
    return error_set(error, ERROR_UNKNOWN_WORD, what, ERROR_QUOTE(word), names);
}

bool word_to_int(const char *word, const char *what, int low, int high, int *value, Error *error)
{
    Plain plain = plain_word(word);
    bool is_negative = plain.text[0] == '-';
    const char *first = plain.text + (is_negative || plain.text[0] == '+');
    const char *digit = first;
    int64_t number = 0;
    for (; *digit >= '0' && *digit <= '9' && number <= INT32_MAX; digit++) {
        number = number * 10 + (*digit - '0');
    }
    number = is_negative ? -number : number;
    bool is_whole = *digit == '\0' || strcmp(digit, ".0") == 0 || strcmp(digit, ".00") == 0;
    if (digit == first || !is_whole || number < low || number > high) {
        return error_set(error, ERROR_BAD_NUMBER, what, ERROR_NUMBER(low), ERROR_NUMBER(high),
                         ERROR_QUOTE(word));
    }
    *value = (int)number;
    return true;
}
