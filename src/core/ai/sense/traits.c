#include "core/ai/sense/traits.h"

static const Traits LEVELS[LEVEL_COUNT] = {
    [LEVEL_EASY] = {.reaction_ticks = 30,
                    .pause_percent = 35,
                    .attack_rest_ticks = 200,
                    .tide_lead_ticks = 180},
    [LEVEL_NORMAL] = {.reaction_ticks = 15, .tide_lead_ticks = 420},
    [LEVEL_HARD] = {.reaction_ticks = 12,
                    .tide_lead_ticks = 600,
                    .knows_intervals = true,
                    .caution_cells = 2,
                    .uses_items = true,
                    .forages = true,
                    .trap_balloons = 1,
                    .trap_effort = 1,
                    .races = true},
    [LEVEL_EXPERT] = {.reaction_ticks = 6,
                      .tide_lead_ticks = 720,
                      .knows_intervals = true,
                      .caution_cells = 2,
                      .fears_chains = true,
                      .uses_items = true,
                      .forages = true,
                      .trap_balloons = 2,
                      .trap_effort = 2,
                      .stays_wary = true,
                      .times_chains = true,
                      .plays_as_team = true,
                      .races = true,
                      .watches_clock = true},
};

const Traits *traits_of(Level level)
{
    return &LEVELS[level];
}
