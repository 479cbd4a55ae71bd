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
    return error_set(error, "unknown %s \"%.60s\"; choose from: %s", what, word, names);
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
        return error_set(error, "%s must be a whole number from %d to %d, not \"%.60s\"", what, low,
                         high, word);
    }
    *value = (int)number;
    return true;
}
