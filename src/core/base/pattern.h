/* Fills values into a text that has {1} to {9} in their places. Unlike a printf format, such a text
 * is safe to take from a file, and a translation can put the values in any order. */
#ifndef SOAK_BASE_PATTERN_H
#define SOAK_BASE_PATTERN_H

#include <stddef.h>

/* `values` ends with a NULL. They are copied as they are, braces and all. What does not fit in
 * `size` bytes is cut between two characters. */
void pattern_fill(char *out, size_t size, const char *pattern, const char *const values[]);

#endif
