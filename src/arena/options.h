/* The flags of the simpler commands: --json, and perhaps one that says how much work to do. */
#ifndef SOAK_ARENA_OPTIONS_H
#define SOAK_ARENA_OPTIONS_H

#include "common/flags.h"

#define JSON_HELP "Print JSON instead of text for people"

typedef struct {
    bool is_json;
    int amount;
    int most;
    Flag flags[2];
} Options;

FlagGroup options_json(Options *options);
/* `flag` sets `amount`, which is `usual` without it. */
FlagGroup options_with_amount(Options *options, Flag flag, int usual, int most);

#endif
