#include "arena/options.h"

#include "core/base/words.h"

#include <stddef.h>

enum { FLAG_JSON };

static bool read_flag(void *context, int index, const char *value, Error *error)
{
    Options *options = context;
    options->is_json |= index == FLAG_JSON;
    return index == FLAG_JSON || word_to_int(value, options->flags[index].name, 1, options->most,
                                             &options->amount, error);
}

FlagGroup options_json(Options *options)
{
    *options = (Options){.flags = {[FLAG_JSON] = {"--json", NULL, JSON_HELP}}};
    return (FlagGroup){options->flags, FLAG_JSON + 1, read_flag, options};
}

FlagGroup options_with_amount(Options *options, Flag flag, int usual, int most)
{
    FlagGroup group = options_json(options);
    options->flags[group.count++] = flag;
    options->amount = usual;
    options->most = most;
    return group;
}
