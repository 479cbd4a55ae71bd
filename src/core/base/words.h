/* Reads single words: a name out of a table, or a whole number. Case never matters, nor does
 * what plain_word takes away, and an unknown name is answered with the valid ones. */
#ifndef SOAK_BASE_WORDS_H
#define SOAK_BASE_WORDS_H

#include "core/base/error.h"

/* Gives the name in one row of a table. */
typedef const char *NameOf(int index);

char letter_lower(char letter);
bool word_equals(const char *a, const char *b);
/* The row with that name, or -1. A table of "off" and "on" also takes true, no, 1 and the like. */
int word_find(const char *word, NameOf *name_of, int count);
/* As word_find, but fails with `unknown <what> "<word>"; choose from: a, b, c`. */
bool word_choose(const char *word, const char *what, NameOf *name_of, int count, int *index,
                 Error *error);
/* Takes a spreadsheet's 180.0, but not 1.000, which is a thousand to some. */
bool word_to_int(const char *word, const char *what, int low, int high, int *value, Error *error);

#endif
