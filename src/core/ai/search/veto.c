#include "core/ai/search/veto.h"

#include "core/ai/search/rehearsal.h"
#include "core/ai/tactics/race.h"
#include "core/ai/tactics/tactics.h"

enum {
    NEAR_CELLS = 6,
    RASH_RISK = 300, /* a catch, or a pocket alone */
};

static bool is_rash(const Tactics *tactics, const Situation *situation, Cell step)
{
    if (tactics->caution.is_out_of_patience || race_is_on(situation) ||
        !situation_has_enemy_within(situation, NEAR_CELLS)) {
        return false;
    }
    Line line =
        line_of_opening(situation->cell, opening_of(cell_direction(situation->cell, step), true));
    Outcome outcome;
    int ticks = 0;
    if (!rehearse_opening(situation, &line, situation->now + 1, &outcome, &ticks)) {
        return true;
    }
    Dangers dangers;
    risk_survey(&dangers, situation, &tactics->threats);
    return risk_of(&dangers, &outcome, RASH_RISK) >= RASH_RISK;
}

void veto_add_hooks(Hooks *hooks, const Traits *traits)
{
    if (traits->vets_drops) {
        hooks->is_rash = is_rash;
    }
}
