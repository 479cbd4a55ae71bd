#include "core/base/words.h"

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

int word_find(const char *word, NameOf *name_of, int count)
{
    for (int index = 0; index < count; index++) {
        if (word_equals(word, name_of(index))) {
            return index;
        }
    }
    return -1;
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
    const char *first = word + (*word == '-' || *word == '+');
    const char *digit = first;
    int64_t number = 0;
    for (; *digit >= '0' && *digit <= '9' && number <= INT32_MAX; digit++) {
        number = number * 10 + (*digit - '0');
    }
    number = *word == '-' ? -number : number;
    if (digit == first || *digit != '\0' || number < low || number > high) {
        return error_set(error, ERROR_BAD_NUMBER, what, ERROR_NUMBER(low), ERROR_NUMBER(high),
                         ERROR_QUOTE(word));
    }
    *value = (int)number;
    return true;
}
