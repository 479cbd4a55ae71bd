#include "game/text/cause.h"

#include <errno.h>
#include <string.h>

/* The file functions end a cause with the system's own words for one of these. */
static const struct {
    int number;
    const char *name;
} SYSTEM_CAUSES[] = {
    {ENOSPC, "disk_full"}, {EACCES, "not_allowed"}, {EPERM, "not_allowed"},
    {EROFS, "read_only"},  {ENOENT, "absent"},      {ENOTDIR, "in_the_way"},
};

static const struct {
    const char *opening;
    const char *name;
} OWN_CAUSES[] = {
    {"cannot make the folder: a file is in the way", "in_the_way"},
    {"cannot write it: it is not an ordinary file", "not_a_file"},
    {"this is a folder", "not_a_file"},
    {"the file is too large", "too_large"},
    {"this line is not plain text", "not_text"},
    {"the map has no rows", "no_rows"},
    {"too many rows", "too_many_rows"},
    {"this row is too long", "long_row"},
    {"this row has", "uneven_row"},
    {"unknown sign", "unknown_sign"},
    {"unknown theme", "unknown_theme"},
};

static const char *find_name(const char *cause)
{
    for (int i = 0; i < COUNT_OF(OWN_CAUSES); i++) {
        if (strncmp(cause, OWN_CAUSES[i].opening, strlen(OWN_CAUSES[i].opening)) == 0) {
            return OWN_CAUSES[i].name;
        }
    }
    const char *colon = strrchr(cause, ':');
    for (int i = 0; colon && colon[1] == ' ' && i < COUNT_OF(SYSTEM_CAUSES); i++) {
        if (strcmp(colon + 2, strerror(SYSTEM_CAUSES[i].number)) == 0) {
            return SYSTEM_CAUSES[i].name;
        }
    }
    return NULL;
}

Phrase cause_phrase(const Lang *lang, const Error *error)
{
    const char *name = find_name(error->cause);
    const char *words = name ? lang_name(lang, "cause", name) : error->cause;
    Phrase line = phrase_number(error->line);
    if (error->column > 0) {
        return LANG_FILL(lang, "cause.at_column", line.text, phrase_number(error->column).text,
                         words);
    }
    return error->line > 0 ? LANG_FILL(lang, "cause.at_line", line.text, words) : phrase_of(words);
}
