/* Makes a person's words, from a file or from the network, safe to show and to print. */
#ifndef SOAK_BASE_HARMLESS_H
#define SOAK_BASE_HARMLESS_H

#include <stddef.h>

/* Copies one line of valid UTF-8, cut between two characters. Whatever could steer a terminal or
 * turn the text round it becomes '?'. `out` may be `text` itself. */
void words_copy_harmless(char *out, size_t size, const char *text);

#endif
