/* The flags that set up a match in both programs: --teams, --map, --seed and --set. */
#ifndef SOAK_COMMON_MATCH_FLAGS_H
#define SOAK_COMMON_MATCH_FLAGS_H

#include "common/flags.h"
#include "core/match/lineup.h"

typedef struct {
    SeatKind outsider; /* the caller's to set: SEAT_HUMAN or SEAT_REMOTE */
    bool has_teams;
    Lineup lineup;
    const char *map; /* NULL if not given; see catalog_choose */
    bool has_seed;
    uint64_t seed;
    bool is_set[RULE_SETTING_COUNT];
    Rules settings; /* only the rows that are set mean anything */
} MatchFlags;

/* Start from `MatchFlags flags = {.outsider = ...}`. */
FlagGroup match_flags_group(MatchFlags *flags);
/* The same without --teams, for a command that seats the players itself. */
FlagGroup match_flags_group_without_teams(MatchFlags *flags);
FlagGroup match_flags_group_seed_only(MatchFlags *flags);
/* `rules` with every --set applied. */
Rules match_flags_rules(const MatchFlags *flags, Rules rules);

#endif
