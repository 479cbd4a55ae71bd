#include "core/ai/tactics/tactics.h"

#include "core/ai/tactics/growth.h"
#include "core/ai/tactics/teamwork.h"
#include "core/sim/modes/showdown.h"

enum { NEEDLE_TICKS = 40 };

static void prepare(Tactics *tactics, const Situation *situation, const StuckDetector *stuck)
{
    caution_set_outlook(&tactics->caution, situation, stuck);
    if (situation->traits->caution_cells > 0) {
        threats_watch(&tactics->threats, situation);
    }
    if (teamwork_owes_rescue(situation)) {
        trap_give_up(&tactics->traps, situation->now);
    }
    if (situation->traits->trap_balloons > 0 && situation_self(situation)->state == PLAYER_FREE) {
        trap_plan(&tactics->traps, &tactics->threats, situation);
    }
}

/* Puts the intent's step through the safety filter. True if that replaced it. */
static bool keep_safe(Tactics *tactics, const Situation *situation, Intent *intent)
{
    bool has_trap = tactics->traps.chosen.kind != TRAP_NONE;
    if (intent->is_checked || has_trap) {
        tactics->caution.leads_until = 0;
    }
    if (intent->is_checked) {
        return false;
    }
    Cell step = caution_filter(&tactics->caution, &tactics->threats, situation, intent);
    if (step == NO_CELL) {
        if (situation->traits->uses_items) {
            item_use_to_survive(&tactics->items, situation, intent);
        }
        return false;
    }
    intent->drop = false; /* a last stand: there is a way out after all */
    if (step == intent->step) {
        return false;
    }
    intent->step = step;
    intent->use = false;
    if (has_trap && step != situation->cell) {
        trap_give_up(&tactics->traps, situation->now);
    }
    return true;
}

static bool review(Tactics *tactics, const Situation *situation, Intent *intent)
{
    if (situation->traits->uses_items) {
        item_use_to_attack(&tactics->items, situation, intent);
    }
    spacing_review(&tactics->spacing, situation, intent);
    return situation->traits->knows_intervals && keep_safe(tactics, situation, intent);
}

static Cell confirm_drop(const Tactics *tactics, const Situation *situation,
                         const Forecast *with_drop, Cell step)
{
    Survival table;
    caution_foresee(&tactics->threats, situation, with_drop, tactics->caution.outlook, &table);
    return caution_pick_step(situation, &table, step);
}

static bool has_trap_for(const Tactics *tactics, int enemy)
{
    return tactics->traps.chosen.kind != TRAP_NONE && tactics->traps.chosen.victim == enemy;
}

static Intent spring_trap(Tactics *tactics, const Situation *situation)
{
    return trap_spring(&tactics->traps, &tactics->threats, situation);
}

static int attack_penalty(const Situation *situation, int enemy)
{
    return teamwork_attack_penalty(situation, enemy) + growth_attack_penalty(situation, enemy);
}

/* A search has better uses for a balloon, until the showdown makes attacks count. */
static bool saves_balloons(const Situation *situation)
{
    const World *world = situation_world(situation);
    return tide_is_on(world) && !showdown_has_started(world);
}

/* Whoever means to use a needle at once has done so by then. */
static bool is_bait(const Situation *situation, int enemy)
{
    return situation_is_shamming(situation, enemy) &&
           situation->now > situation_player(situation, enemy)->state_since + NEEDLE_TICKS;
}

Hooks tactics_hooks(Tactics *tactics, const Traits *traits)
{
    Hooks hooks = {.tactics = tactics};
    if (traits->knows_intervals || traits->trap_balloons > 0) {
        hooks.prepare = prepare;
    }
    if (traits->knows_intervals || traits->uses_items) {
        hooks.review = review;
    }
    if (traits->knows_intervals) {
        hooks.confirm_drop = confirm_drop;
    }
    if (traits->trap_balloons > 0) {
        hooks.has_trap_for = has_trap_for;
        hooks.spring_trap = spring_trap;
    }
    if (traits->keeps_clear) {
        hooks.taken_lanes = teamwork_taken_lanes;
        hooks.leaves_to_teammate = teamwork_leaves_it;
    }
    if (traits->stays_wary) {
        hooks.leaves_in_bubble = situation_is_shamming;
        hooks.is_bait = is_bait;
    }
    if (traits->looks_ahead) {
        hooks.saves_balloons = saves_balloons;
    }
    if (traits->watches_clock) {
        hooks.is_stranded = caution_is_stranded;
    }
    if (traits->plays_as_team) {
        hooks.attack_penalty = attack_penalty;
        hooks.should_guard = teamwork_should_guard;
    }
    return hooks;
}
