/* The modes, a row each: what the rest of the game may ask of one, and the three places where it
 * steps into a round. Each has a file of its own in this folder. */
#ifndef SOAK_MODES_MODE_H
#define SOAK_MODES_MODE_H

#include "core/sim/world.h"

typedef struct {
    const char *name;
    int fewest_teams;
    bool has_tide;
    bool has_points; /* in World.scores */
    /* Once everyone is placed. May be NULL. */
    void (*start)(World *world, uint64_t seed);
    /* A player has just gone out, for good unless this sets their `state_until`. May be NULL. */
    void (*went_out)(World *world, int seat, OutCause cause, Events *events);
    /* Last in every tick: ends the round if it is decided. */
    void (*decide)(World *world, Events *events);
} ModeRules;

extern const ModeRules SURVIVAL_MODE, SCORE_MODE, CAPTAIN_MODE;
extern const ModeRules *const MODES[MODE_COUNT];

static inline const ModeRules *mode_of(const Rules *rules)
{
    return MODES[rules->mode];
}

/* For `decide`. The winner may be NO_TEAM. */
void round_finish(World *world, int winner, Events *events);
/* Finishes once at most one of the teams, a bit each, is left, or in a draw at the time limit. */
void round_finish_if_last_standing(World *world, unsigned standing_teams, Events *events);

#endif
