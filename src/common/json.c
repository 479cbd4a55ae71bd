#include "common/json.h"

#include "core/base/utf8.h"
#include "core/sim/board/grid.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

/* Returns the stream, ready for the value. Keys are our own words, so they need no escaping. */
static FILE *start_value(Json *json, const char *key)
{
    if (json->needs_comma) {
        (void)fputc(',', json->stream);
    }
    if (key) {
        (void)fprintf(json->stream, "\"%s\":", key);
    }
    json->needs_comma = true;
    return json->stream;
}

static void open_brackets(Json *json, const char *key, const char pair[2])
{
    assert(json->depth < JSON_MAX_DEPTH);
    (void)fputc(pair[0], start_value(json, key));
    json->closers[json->depth++] = pair[1];
    json->needs_comma = false;
}

Json json_begin(FILE *stream)
{
    Json json = {.stream = stream};
    json_object(&json, NULL);
    return json;
}

void json_object(Json *json, const char *key)
{
    open_brackets(json, key, "{}");
}

void json_array(Json *json, const char *key)
{
    open_brackets(json, key, "[]");
}

void json_close(Json *json)
{
    assert(json->depth > 0);
    (void)fputc(json->closers[--json->depth], json->stream);
    json->needs_comma = true;
    if (json->depth == 0) {
        (void)fputc('\n', json->stream);
    }
}

static void write_escaped(FILE *stream, const char *text)
{
    const uint8_t *at = (const uint8_t *)text;
    const uint8_t *end = at + strlen(text);
    while (at < end) {
        const uint8_t *start = at;
        int32_t code = utf8_decode(&at, end);
        if (code == '"' || code == '\\') {
            (void)fprintf(stream, "\\%c", (char)code);
        } else if (code < ' ') {
            (void)fprintf(stream, "\\u%04x", code == UTF8_INVALID ? 0xfffdU : (unsigned)code);
        } else {
            (void)fwrite(start, 1, (size_t)(at - start), stream);
        }
    }
}

void json_text(Json *json, const char *key, const char *text)
{
    if (!text) {
        json_null(json, key);
        return;
    }
    (void)fputc('"', start_value(json, key));
    write_escaped(json->stream, text);
    (void)fputc('"', json->stream);
}

void json_int(Json *json, const char *key, long long value)
{
    (void)fprintf(start_value(json, key), "%lld", value);
}

void json_int_or_null(Json *json, const char *key, bool is_known, int value)
{
    if (is_known) {
        json_int(json, key, value);
    } else {
        json_null(json, key);
    }
}

void json_seed(Json *json, const char *key, uint64_t seed)
{
    (void)fprintf(start_value(json, key), "%" PRIu64, seed);
}

void json_hash(Json *json, const char *key, uint64_t hash)
{
    (void)fprintf(start_value(json, key), "\"%016" PRIx64 "\"", hash);
}

void json_real(Json *json, const char *key, double value)
{
    (void)fprintf(start_value(json, key), "%.4f", value);
}

void json_bool(Json *json, const char *key, bool value)
{
    (void)fputs(value ? "true" : "false", start_value(json, key));
}

void json_null(Json *json, const char *key)
{
    (void)fputs("null", start_value(json, key));
}

void json_cell(Json *json, const char *key, int cell)
{
    json_object(json, key);
    json_int(json, "x", cell_x(cell));
    json_int(json, "y", cell_y(cell));
}
