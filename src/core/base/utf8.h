/* Turns code points into UTF-8 and back. */
#ifndef SOAK_BASE_UTF8_H
#define SOAK_BASE_UTF8_H

#include <stdint.h>

enum { UTF8_INVALID = -1, UTF8_LONGEST = 4 };

/* Reads one code point and moves `*at` past it; for bad bytes, moves one byte and gives
 * UTF8_INVALID. `*at` must be before `end`. */
int32_t utf8_decode(const uint8_t **at, const uint8_t *end);
/* The same for a string that ends with a zero, and is not empty. */
int32_t utf8_take(const char **text);
/* Returns how many bytes it wrote. */
int utf8_encode(int32_t code, char out[UTF8_LONGEST]);

#endif
