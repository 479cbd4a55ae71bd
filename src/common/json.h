/* Writes JSON, one object a line. Every value takes its key, or NULL inside an array; the commas
 * look after themselves. */
#ifndef SOAK_COMMON_JSON_H
#define SOAK_COMMON_JSON_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { JSON_MAX_DEPTH = 8 };

typedef struct {
    FILE *stream;
    int depth;
    char closers[JSON_MAX_DEPTH];
    bool needs_comma;
} Json;

/* Opens a line's object; the json_close that matches it ends the line. */
Json json_begin(FILE *stream);
void json_object(Json *json, const char *key);
void json_array(Json *json, const char *key);
void json_close(Json *json);

/* NULL gives null. Bytes that are not UTF-8 become U+FFFD. */
void json_text(Json *json, const char *key, const char *text);
void json_int(Json *json, const char *key, long long value);
void json_int_or_null(Json *json, const char *key, bool is_known, int value);
void json_seed(Json *json, const char *key, uint64_t seed);
/* As 16 hexadecimal digits. */
void json_hash(Json *json, const char *key, uint64_t hash);
void json_real(Json *json, const char *key, double value);
void json_bool(Json *json, const char *key, bool value);
void json_null(Json *json, const char *key);
/* Opens an object that starts with the cell's x and y. */
void json_cell(Json *json, const char *key, int cell);

#endif
